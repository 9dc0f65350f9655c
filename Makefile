# Builds mentat. `make help` lists the targets.

VERSION := 0.1.0

BUILD   ?= build
PREFIX  ?= /usr/local
CFLAGS  ?= -O2 -g
JOBS    ?= $(shell nproc 2>/dev/null || echo 2)
MAKEFLAGS += -j$(JOBS) --no-print-directory

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 \
            -Wwrite-strings -Wcast-qual -Wvla -Wundef
PACKAGES := yaml-0.1 jansson

# Expanded late, so that `make setup test` finds what `setup` has just installed.
PROJECT_FLAGS = -std=c11 -D_GNU_SOURCE -DMENTAT_VERSION='"$(VERSION)"' -Isrc -Iinclude -I$(BUILD)/generated \
                $(shell pkg-config --cflags $(PACKAGES) 2>/dev/null) $(WARNINGS)
LIBRARIES = $(shell pkg-config --libs $(PACKAGES)) -ldl

sources_in = $(sort $(shell find $(1) -name '*.c' 2>/dev/null))
objects_of = $(patsubst %.c,$(BUILD)/objects/%.o,$(1))

GENERATOR_SOURCES := $(call sources_in,src/generate src/base)
CLI_SOURCES       := $(call sources_in,src/cli)
LIBRARY_SOURCES   := $(filter-out src/generate/% src/cli/%,$(call sources_in,src))
TEST_SOURCES      := $(filter-out tests/bench/% tests/fuzz/% tests/soak/% tests/install/%,$(call sources_in,tests))
FIRST_FIELDS      := src/model/fields/vocabularies.yaml src/model/fields/position.yaml src/model/fields/terms.yaml
CATALOGUE         := $(FIRST_FIELDS) \
                     $(filter-out $(FIRST_FIELDS),$(sort $(shell find rulings src/model/fields -name "*.yaml")))

GENERATED       := $(BUILD)/generated/stamp
LIBRARY_OBJECTS := $(call objects_of,$(LIBRARY_SOURCES)) $(BUILD)/objects/catalogue.o
SETUP_FIRST     := $(filter setup,$(MAKECMDGOALS))

.DELETE_ON_ERROR:
.PHONY: all help setup demo test install uninstall clean

all: $(BUILD)/mentat ## build the program

help: ## list these targets
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/\1\t\2/p' $(MAKEFILE_LIST) | expand -t 14

setup: ## install whatever the build and the tests need and do not find
	@sh .ci/setup

demo: $(BUILD)/mentat ## judge an example position
	@$(BUILD)/mentat judge positions/demo.yaml

test: $(BUILD)/mentat $(BUILD)/run-tests ## run the tests and judge every position
	MENTAT=$(BUILD)/mentat MENTAT_GENERATOR=$(BUILD)/generate $(BUILD)/run-tests --jobs $(JOBS) $(TEST_FLAGS)
	$(BUILD)/mentat check positions

install: $(BUILD)/mentat ## install under PREFIX
	install -D -m 755 $(BUILD)/mentat $(DESTDIR)$(PREFIX)/bin/mentat

uninstall: ## remove what install put there
	rm -f $(DESTDIR)$(PREFIX)/bin/mentat

clean: ## remove everything built
	rm -rf $(BUILD)

$(BUILD)/generate: $(GENERATOR_SOURCES) $(wildcard src/generate/*.h src/base/*.h) | $(SETUP_FIRST)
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
@$(CC) $(PROJECT_FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<
endef

$(BUILD)/objects/catalogue.o: $(BUILD)/generated/catalogue/tables.c
	$(compile)

$(BUILD)/objects/%.o: %.c | $(GENERATED)
	$(compile)

# The subcommands are the files of src/cli/commands.
COMMANDS := $(sort $(basename $(notdir $(wildcard src/cli/commands/*.c))))
$(BUILD)/objects/src/cli/main.o tidy/src/cli/main.c types/src/cli/main.c: \
    PROJECT_FLAGS += -D'EACH_COMMAND(X)=$(foreach name,$(COMMANDS),X($(name)))'
$(BUILD)/objects/src/cli/main.o: src/cli/commands

$(BUILD)/libmentat.a: $(LIBRARY_OBJECTS)
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/mentat: $(call objects_of,$(CLI_SOURCES)) $(BUILD)/libmentat.a
	@echo "  link $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBRARIES)

$(call objects_of,$(TEST_SOURCES)): PROJECT_FLAGS += -Itests $(shell pkg-config --cflags criterion)

$(BUILD)/run-tests: $(call objects_of,$(TEST_SOURCES)) $(BUILD)/libmentat.a
	@echo "  link $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBRARIES) $(shell pkg-config --libs criterion)

include .ci/lint.mk
-include $(wildcard tests/*/*.mk) $(shell find $(BUILD)/objects -name '*.d' 2>/dev/null)
