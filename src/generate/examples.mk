# Compiles cases from positions/ into the program, for `mentat example` and `mentat rulings`.

CASE_FILES := $(sort $(shell find positions -name '*.yaml'))
EXAMPLES   := $(BUILD)/generated/examples.inc

# Depending on the folders notices a file that was removed.
$(EXAMPLES): $(BUILD)/generate $(CASE_FILES) $(sort $(dir $(CASE_FILES)))
	@mkdir -p $(@D)
	@echo "  generate the examples"
	@$< --examples $(@D) $(CASE_FILES)
	@touch $@

$(BUILD)/objects/src/cli/ruling_example.o tidy/src/cli/ruling_example.c types/src/cli/ruling_example.c: $(EXAMPLES)
