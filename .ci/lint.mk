# The linters and type checks. FILES narrows those of C: `make lint FILES="src/a.c src/a.h"`.

FILES ?= $(sort $(shell find src include tests -name "*.[ch]" 2>/dev/null))
PYTHON_FILES := $(sort $(shell find src tests -name node_modules -prune -o -name '*.py' -print))
SHELL_FILES  := $(sort $(shell grep -rlE --exclude-dir=node_modules '^.!/.*[/ ](ba)?sh$$' .ci src tests))
TIDIED := $(addprefix tidy/,$(filter %.c,$(FILES)))
TYPE_CHECKED := $(addprefix types/,$(filter src/%.c,$(FILES)))

.PHONY: format lint lint-scripts types $(TIDIED) $(TYPE_CHECKED)

format: ## lay out the C files
	@clang-format -i $(FILES)

lint-scripts:
	@$(PYTHON) -m flake8 --max-line-length 120 $(PYTHON_FILES)
	@shellcheck $(SHELL_FILES)

lint: $(TIDIED) lint-scripts ## run clang-format, clang-tidy, flake8 and shellcheck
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
