# The page and the npm package. docs/phone.md says how they are made.

WEB   := $(BUILD)/web
TOOLS := $(WEB)/tools/node_modules

PAGE_SOURCES := $(wildcard src/web/page/*.ts src/web/page/*/*.ts)
NPM_TARBALL  := $(BUILD)/mentat-$(VERSION).tgz
BUNDLE       := $(TOOLS)/.bin/esbuild --bundle --log-level=warning

.PHONY: setup-web web

setup-web: $(filter setup,$(MAKECMDGOALS)) ## install what the page, the npm package and their tests need
	@sh .ci/setup --web

web: $(BUILD)/mentat.html $(NPM_TARBALL) ## build the page and the npm package

include src/web/module/module.mk

$(TOOLS)/stamp: src/web/package.json src/web/package-lock.json | $(SETUP_FIRST)
	@echo "  install the tools of src/web/package.json"
	@mkdir -p $(WEB)/tools
	@cp $^ $(WEB)/tools
	@cd $(WEB)/tools && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >/dev/null
	@touch $@

$(WEB)/NOTICES: src/web/notices $(FETCHED)/stamp
	@sh $< $(FETCHED) $(GNULIB) >$@

$(WEB)/main.js $(WEB)/worker.js: $(WEB)/%.js: $(PAGE_SOURCES) $(WEB)/for-page/module.js $(TOOLS)/stamp
	@$(BUNDLE) --minify --target=es2022 --alias:mentat-module=$(abspath $(WEB)/for-page/module.js) \
	    --outfile=$@ src/web/page/$*.ts

$(WEB)/style.css: $(wildcard src/web/page/style/*.css) $(TOOLS)/stamp
	@$(BUNDLE) --minify --outfile=$@ src/web/page/style/style.css

# Zopfli writes ordinary gzip, a sixteenth smaller than zlib's.
$(WEB)/module.gz: $(WEB)/for-page/module.js
	@zopfli --i5 -c $(WEB)/for-page/module.wasm >$@

$(BUILD)/mentat.html: src/web/assemble.ts src/web/page/page.html \
    $(addprefix $(WEB)/,main.js worker.js style.css module.gz NOTICES)
	@$(BUNDLE) --platform=node --outfile=$(WEB)/assemble.cjs $<
	@node $(WEB)/assemble.cjs $(WEB) $(WEB)/module.gz $(VERSION) >$@
	@echo "  made $@"

$(WEB)/package/mentat.js: $(wildcard src/web/launcher/*) $(WEB)/for-node/module.js $(WEB)/NOTICES $(TOOLS)/stamp
	@$(BUNDLE) --platform=node --target=node18 --alias:mentat-module=$(abspath $(WEB)/for-node/module.js) \
	    --banner:js='#!/usr/bin/env node' --outfile=$@ src/web/launcher/main.ts
	@chmod +x $@
	@cp $(WEB)/for-node/module.wasm $(@D)/mentat.wasm
	@cp $(WEB)/NOTICES README.md $(@D)
	@sed 's/@VERSION@/$(VERSION)/' src/web/launcher/package.json.in >$(@D)/package.json

$(NPM_TARBALL): $(WEB)/package/mentat.js
	@tar -czf $@ --sort=name --owner=0 --group=0 --numeric-owner -C $(WEB) package
	@echo "  made $@"
