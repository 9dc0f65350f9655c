# Builds mentat. `make help` lists the targets.

VERSION  := 2.0.0
RELEASED := 2027-01-04

BUILD   ?= build
# Hardened as Debian does. Fortifying needs the optimiser, and so goes with it.
CFLAGS  ?= -O2 -g -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2
# The catalogue's tables hold thousands of pointers, whose relocations are otherwise 24 bytes each to read at start.
LDFLAGS ?= -Wl,-z,relro,-z,now,-z,pack-relative-relocs
PYTHON  ?= /usr/bin/python3
WORD_LIST ?= /usr/share/dict/american-english-large
JOBS    ?= $(shell nproc 2>/dev/null || echo 2)
MAKEFLAGS += $(if $(filter 0,$(MAKELEVEL)),-j$(JOBS)) --no-print-directory

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 \
            -Wwrite-strings -Wcast-qual -Wvla -Wundef
PACKAGES := yaml-0.1 jansson
# `make LIBEDIT=` builds without line editing, as does a machine without libedit.
LIBEDIT  ?= $(shell pkg-config --exists libedit && echo libedit)

# Expanded late, so that `make setup test` finds what `setup` has just installed.
PROJECT_FLAGS = -std=c11 -D_GNU_SOURCE -DMENTAT_VERSION='"$(VERSION)"' -DMENTAT_RELEASED='"$(RELEASED)"' \
                -DWORD_LIST='"$(WORD_LIST)"' \
                -Isrc -Iinclude -I$(BUILD)/generated \
                $(shell pkg-config --cflags $(PACKAGES) $(LIBEDIT) 2>/dev/null) $(WARNINGS) \
                $(if $(LIBEDIT),-DHAVE_LIBEDIT)
# One set of objects serves the program and both kinds of library.
CODE_FLAGS := -fPIC -fno-plt -fno-semantic-interposition -fstack-protector-strong -Werror=format-security
LIBRARIES = $(shell pkg-config --libs $(PACKAGES)) -lm $(LDLIBS)
PROGRAM_LIBRARIES = $(if $(LIBEDIT),$(shell pkg-config --libs $(LIBEDIT)))

sources_in = $(sort $(shell find $(1) -name '*.c' 2>/dev/null))
objects_of = $(patsubst %.c,$(BUILD)/objects/%.o,$(1))

GENERATOR_SOURCES := $(call sources_in,src/generate src/base)
CLI_SOURCES       := $(call sources_in,src/cli)
LIBRARY_SOURCES   := $(filter-out src/generate/% src/cli/%,$(call sources_in,src))
STANDALONE        := tests/bench/% tests/fuzz/% tests/soak/% tests/install/% tests/faults/rig/%
TEST_SOURCES      := $(filter-out $(STANDALONE),$(call sources_in,tests))
FIRST_FIELDS      := src/model/fields/vocabularies.yaml src/model/fields/position.yaml src/model/fields/terms.yaml
CATALOGUE         := $(FIRST_FIELDS) \
                     $(filter-out $(FIRST_FIELDS),$(sort $(shell find rulings src/model/fields -name "*.yaml")))

ENGINE          := $(BUILD)/engine.a
GENERATED       := $(BUILD)/generated/stamp
LIBRARY_OBJECTS := $(call objects_of,$(LIBRARY_SOURCES)) $(BUILD)/objects/catalogue.o
SETUP_FIRST     := $(filter setup setup-web,$(MAKECMDGOALS))

.DELETE_ON_ERROR:
.PHONY: all help setup demo test clean FORCE

all: $(BUILD)/mentat ## build the program

help: ## list these targets
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/\1\t\2/p' $(MAKEFILE_LIST) | expand -t 20

setup: ## install whatever the build and the tests need and do not find
	@sh .ci/setup

demo: $(BUILD)/mentat ## judge an example position
	@$(BUILD)/mentat judge positions/demo.yaml

test: $(BUILD)/mentat $(BUILD)/run-tests ## run the tests and judge every position
	MENTAT=$(BUILD)/mentat MENTAT_GENERATOR=$(BUILD)/generate $(BUILD)/run-tests --jobs $(JOBS) $(TEST_FLAGS)
	$(BUILD)/mentat check positions

clean: ## remove everything built
	rm -rf $(BUILD)

# Each of these files holds some words and changes only when they do, so that what depends on it is made
# again after a change of flags or the deletion of a source.
$(BUILD)/watched/compiler:  WORDS = $(VERSION) $(RELEASED) $(CC) $(CPPFLAGS) $(CFLAGS) $(CODE_FLAGS) $(LIBEDIT)
$(BUILD)/watched/linker:    WORDS = $(LDFLAGS) $(LDLIBS) $(LIBRARY_SOURCES) $(CLI_SOURCES)
$(BUILD)/watched/tests:     WORDS = $(TEST_SOURCES)
$(BUILD)/watched/catalogue: WORDS = $(GENERATOR_SOURCES) $(CATALOGUE) $(WORD_LIST)
$(addprefix $(BUILD)/watched/,compiler linker tests catalogue module): FORCE
	@mkdir -p $(@D)
	@words='$(subst ','\'',$(WORDS))'; [ "$$words" = "$$(cat $@ 2>/dev/null)" ] || printf '%s\n' "$$words" >$@

$(BUILD)/generate: $(GENERATOR_SOURCES) $(wildcard src/generate/*.h src/base/*.h) $(BUILD)/watched/catalogue \
    | $(SETUP_FIRST)
	@mkdir -p $(@D)
	@echo "  link $@"
	@$(CC) $(PROJECT_FLAGS) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) -o $@ $(GENERATOR_SOURCES) $(LIBRARIES)

# The generator rewrites only the files that change, so a corrected sentence recompiles one file.
$(GENERATED): $(BUILD)/generate $(CATALOGUE)
	@mkdir -p $(@D)/catalogue
	@echo "  generate the catalogue"
	@$(BUILD)/generate $(@D)/catalogue $(CATALOGUE)
	@touch $@

$(addprefix $(BUILD)/generated/catalogue/,ids.h records.h tables.h tables.c): $(GENERATED) ;

define compile
@mkdir -p $(@D)
@echo "  compile $<"
@$(CC) $(PROJECT_FLAGS) $(CODE_FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<
endef

define link
@mkdir -p $(@D)
@echo "  link $@"
@$(CC) $(CFLAGS) $(LINK_FLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^) $(filter %.a,$^) $(LIBRARIES)
endef

$(BUILD)/objects/catalogue.o: $(BUILD)/generated/catalogue/tables.c $(BUILD)/watched/compiler
	$(compile)

$(BUILD)/objects/%.o: %.c $(BUILD)/watched/compiler | $(GENERATED)
	$(compile)

# The subcommands are the files of src/cli/commands.
COMMANDS := $(sort $(basename $(notdir $(wildcard src/cli/commands/*.c))))
$(BUILD)/objects/src/cli/main.o $(BUILD)/web/objects/src/cli/main.o tidy/src/cli/main.c types/src/cli/main.c: \
    private PROJECT_FLAGS += -D'EACH_COMMAND(X)=$(foreach name,$(COMMANDS),X($(name)))'
$(BUILD)/objects/src/cli/main.o: src/cli/commands

$(ENGINE): $(LIBRARY_OBJECTS) $(BUILD)/watched/linker
	@rm -f $@
	@$(AR) qcs $@ $(LIBRARY_OBJECTS)

$(BUILD)/mentat: private LINK_FLAGS := -pie
$(BUILD)/mentat: private LIBRARIES += $(PROGRAM_LIBRARIES)
$(BUILD)/mentat: $(call objects_of,$(CLI_SOURCES)) $(ENGINE)
	$(link)

$(call objects_of,$(TEST_SOURCES)): private PROJECT_FLAGS += -Itests $(shell pkg-config --cflags criterion)

$(BUILD)/run-tests: private LIBRARIES += $(shell pkg-config --libs criterion)
$(BUILD)/run-tests: $(call objects_of,$(TEST_SOURCES)) $(ENGINE) $(BUILD)/watched/tests
	$(link)

include src/generate/examples.mk
include .ci/lint.mk src/web/web.mk src/package/package.mk
-include $(wildcard tests/*/*.mk) $(shell find $(BUILD)/objects -name '*.d' 2>/dev/null)
