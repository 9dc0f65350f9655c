# How well the positions test the rules: the lines that they reach, and the planted faults that they catch.

COVERAGE_FLOOR ?= 95
SEED           ?= 1
MUTANTS        ?= 150

.PHONY: coverage mutants

# Only the positions are run, so a line counts only if a case with an expectation reaches it.
coverage: ## measure the lines of src/rules that the positions reach; MISSED=1 lists the rest
	@$(MAKE) BUILD=$(BUILD)/coverage CFLAGS='-O0 --coverage' $(BUILD)/coverage/mentat
	@find $(BUILD)/coverage -name '*.gcda' -delete
	@$(BUILD)/coverage/mentat check positions
	@$(PYTHON) tests/coverage/lines.py --floor $(COVERAGE_FLOOR) $(if $(MISSED),--missed) \
	    $(BUILD)/coverage/objects src/rules

mutants: $(BUILD)/mentat ## plant MUTANTS faults chosen by SEED in a copy of src/rules, and count those caught
	@$(PYTHON) -B tests/coverage/mutants.py --seed $(SEED) --count $(MUTANTS) --scratch $(BUILD)/mutants \
	    --compile '$(subst ','\'',$(CC) $(PROJECT_FLAGS) $(CODE_FLAGS) $(CPPFLAGS))' \
	    --link '$(CC) $(CFLAGS) $(LDFLAGS)' \
	    --libraries '$(LIBRARIES) $(PROGRAM_LIBRARIES)' $(call objects_of,$(CLI_SOURCES)) $(ENGINE)
