# The manual's examples are run, and its generated pages must be current.

GENERATED_PAGES := rulings reference

page_rulings   = $(BUILD)/mentat rulings --format markdown
page_reference = cat tests/docs/reference-head.md; \
    for table in Actions Questions Keys Secrets; do \
        printf '\n\#\# %s\n\n' $$table; $(BUILD)/mentat list $$table --format markdown; \
    done

.PHONY: docs test-docs

test: test-docs

docs: $(BUILD)/mentat ## regenerate docs/rulings.md and docs/reference.md
	@$(foreach page,$(GENERATED_PAGES),{ $(page_$(page)); } > docs/$(page).md;)

test-docs: $(BUILD)/mentat
	@$(foreach page,$(GENERATED_PAGES),{ $(page_$(page)); } | cmp -s - docs/$(page).md || \
	    { echo "docs/$(page).md is stale: run make docs"; exit 1; };)
	MENTAT=$(BUILD)/mentat tests/docs/run_examples.py README.md docs/*.md
