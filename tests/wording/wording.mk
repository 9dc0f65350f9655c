# What is printed for people is in words, and short.

.PHONY: test-wording

test: test-wording

test-wording: $(BUILD)/mentat
	$(PYTHON) tests/wording/check_wording.py $(BUILD)/mentat positions
