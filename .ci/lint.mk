# The linters and type checks. FILES narrows any of them: `make lint FILES="src/a.c src/a.h"`.

FILES ?= $(sort $(shell find src include tests -name "*.[ch]" 2>/dev/null))
TIDIED := $(addprefix tidy/,$(filter %.c,$(FILES)))
TYPE_CHECKED := $(addprefix types/,$(filter src/%.c,$(FILES)))

.PHONY: format lint types $(TIDIED) $(TYPE_CHECKED)

format: ## lay out the C files
	@clang-format -i $(FILES)

lint: $(TIDIED) ## run clang-format and clang-tidy
	@clang-format --dry-run --Werror $(FILES)

types: $(TYPE_CHECKED) ## compile with gcc and clang, warnings as errors

# The analyser's shallow mode keeps a run over the whole tree within minutes.
$(TIDIED): tidy/%: | $(GENERATED)
	@clang-tidy --quiet $* -- $(PROJECT_FLAGS) -Itests -fno-caret-diagnostics \
	    -Xclang -analyzer-config -Xclang mode=shallow

# Only by optimising does gcc see a SAY() that is used after the end of its block.
$(TYPE_CHECKED): types/%: | $(GENERATED)
	@gcc $(PROJECT_FLAGS) -Werror -O1 -S -o /dev/null $*
	@clang $(PROJECT_FLAGS) -Werror -fsyntax-only $*
