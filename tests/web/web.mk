# The checks of the page and the npm package.

WEB_NODE := NODE_PATH=$(abspath $(TOOLS)) BUILD=$(abspath $(BUILD)) VERSION=$(VERSION)
PRETTIER := $(TOOLS)/.bin/prettier --print-width 120 --log-level warn "{src,tests}/web/**/*.{ts,js,cjs}"

.PHONY: test-web test-page test-module lint-web format-web bench-web

# One after another, since each fills the machine.
test-web: web ## lint and test the page and the npm package
	@$(MAKE) lint-web
	@$(MAKE) test-page
	@$(MAKE) test-module

lint-web: $(TOOLS)/stamp
	@$(PRETTIER) --check
	@$(WEB_NODE) $(TOOLS)/.bin/eslint --config src/web/eslint.config.cjs src/web tests/web
	@$(TOOLS)/.bin/tsc --project src/web --typeRoots $(TOOLS)/@types

format-web: $(TOOLS)/stamp
	@$(PRETTIER) --write

test-page: $(BUILD)/mentat.html $(BUILD)/mentat
	@$(WEB_NODE) node --test --test-concurrency=1 --test-reporter=spec $(WEB_TEST_FLAGS) tests/web/page/*.test.cjs

# The suites that run the program, but for those that rig its allocator or measure its memory.
COMMAND_TESTS  := tests/cli/*.c tests/check/*.c tests/limits/output_test.c tests/variant/commands_test.c
COMMAND_SUITES  = $(shell sed -n 's/^Test.\([a-z_]*\),.*/\1/p' $(COMMAND_TESTS) | sort -u | paste -sd '|')

test-module: $(NPM_TARBALL) $(BUILD)/mentat $(BUILD)/run-tests
	@$(WEB_NODE) node --test-reporter=spec tests/web/module.test.cjs
	MENTAT=$(WEB)/package/mentat.js MENTAT_STARTS_SLOWLY=1 \
	    $(BUILD)/run-tests --jobs $(JOBS) --filter '@($(COMMAND_SUITES))/*'

bench-web: $(BUILD)/mentat.html $(BUILD)/mentat ## time the page, and fail if over budget
	@$(WEB_NODE) node tests/web/bench.cjs $(BENCH_ROUNDS)
