# The fuzz targets, and the one instrumented build that they share with the sanitized tests.
# For a long run, FUZZ_LEVEL=-O1 repays its slower build.

FUZZ_SECONDS ?= 20
FUZZ_TARGETS ?= cases words sentences games
FUZZ_CC      ?= clang
FUZZ_LEVEL   ?= -O0
SANITIZERS   := $(FUZZ_LEVEL) -g1 -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all \
                -fno-sanitize-coverage=trace-cmp
INSTRUMENTED  = BUILD=$(BUILD)/sanitized CC='$(FUZZ_CC)' CFLAGS='$(SANITIZERS)'

FUZZ_RUNS := $(addprefix fuzz/,$(FUZZ_TARGETS))

.PHONY: test-sanitized fuzz $(FUZZ_RUNS)

test-sanitized: ## run the tests under AddressSanitizer and UndefinedBehaviorSanitizer
	@$(MAKE) $(INSTRUMENTED) test

fuzz: ## fuzz case files, command lines, sentences and games, for FUZZ_SECONDS each
	@$(MAKE) $(INSTRUMENTED) $(FUZZ_RUNS)

$(BUILD)/fuzz/seeds: tests/fuzz/seeds.py tests/talk/sentences.txt $(BUILD)/mentat $(shell find positions -name '*.yaml')
	@rm -rf $@
	@$(PYTHON) $< positions $(BUILD)/generated/catalogue/tables.c tests/talk/sentences.txt $@
	@sh tests/fuzz/game-seeds $(BUILD)/mentat $@/games

# An archive, so that a target takes only the parts of the command line that it calls.
$(BUILD)/fuzz/cli.a: $(call objects_of,$(filter-out src/cli/main.c,$(CLI_SOURCES))) $(BUILD)/watched/linker
	@mkdir -p $(@D)
	@rm -f $@
	@$(AR) qcs $@ $(filter %.o,$^)

# The words target gets control back from a refused call by standing in for exit().
$(BUILD)/fuzz/words: private LINK_FLAGS := -fsanitize=fuzzer -Wl,--wrap=exit
$(BUILD)/fuzz/cases $(BUILD)/fuzz/sentences $(BUILD)/fuzz/games: private LINK_FLAGS := -fsanitize=fuzzer
$(BUILD)/fuzz/words: private LIBRARIES += $(PROGRAM_LIBRARIES)

$(BUILD)/fuzz/cases $(BUILD)/fuzz/words $(BUILD)/fuzz/sentences $(BUILD)/fuzz/games: $(BUILD)/fuzz/%: \
    $(call objects_of,tests/fuzz/%.c tests/fuzz/verdicts.c tests/fuzz/mutator.c) $(BUILD)/fuzz/cli.a $(ENGINE)
	$(link)

# Every run starts by replaying tests/fuzz/findings. What it learns stays in the build folder for the next.
$(FUZZ_RUNS): fuzz/%: $(BUILD)/fuzz/% $(BUILD)/fuzz/seeds
	@mkdir -p $<-corpus
	@echo "  fuzz $* for $(FUZZ_SECONDS) s"
	@$< -max_total_time=$(FUZZ_SECONDS) -seed=1 -timeout=25 -max_len=8192 -len_control=0 -close_fd_mask=2 \
	    -dict=$(BUILD)/fuzz/seeds/dictionary -artifact_prefix=$<- $(FUZZ_FLAGS) \
	    $<-corpus $(BUILD)/fuzz/seeds/$* $(wildcard tests/fuzz/findings/$*) >$<.log 2>&1 || \
	    { grep -Ev '^(#[0-9]|0x|Base64)' $<.log | tail -n 80; echo "Run $< on that file to see more."; exit 1; }
	@grep -E '^#[0-9]+\s+DONE' $<.log
