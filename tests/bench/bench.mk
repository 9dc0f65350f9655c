# The benchmarks and their floors. docs/performance.md has the method.

BENCH_ROUNDS ?= 21
BENCH_SEED   ?= 7
FLOORS := $(addprefix $(BUILD)/bench/,empty_floor jansson_floor yaml_floor)
DRIVERS := $(addprefix $(BUILD)/bench/,library rates)

.PHONY: bench

bench: $(BUILD)/mentat $(FLOORS) $(DRIVERS) $(BUILD)/rig/preload.so ## measure speed against its floors, and fail if over budget
	@status=0; $(PYTHON) -B tests/bench/bench.py $(BUILD) $(BENCH_ROUNDS) $(BENCH_SEED) || status=1; \
	if command -v emcc >/dev/null; then $(MAKE) bench-web || status=1; \
	else echo "The page is not timed: it needs make setup-web."; fi; exit $$status

# Otherwise the linker would drop the libraries that the empty program never calls.
$(BUILD)/bench/empty_floor $(BUILD)/bench/library: private LINK_FLAGS := -pie -Wl,--no-as-needed
$(BUILD)/bench/empty_floor $(BUILD)/bench/library: private LIBRARIES += $(PROGRAM_LIBRARIES)
$(DRIVERS): $(ENGINE)

$(FLOORS) $(DRIVERS): $(BUILD)/bench/%: $(BUILD)/objects/tests/bench/%.o $(BUILD)/watched/linker
	$(link)
