# The explanations of every position. The transcript detects change; `expect` says what is right.

TRANSCRIBE = $(PYTHON) tests/transcript/transcribe.py $(BUILD)/mentat positions tests/transcript

.PHONY: transcript test-transcript

test: test-transcript

transcript: $(BUILD)/mentat ## rewrite the transcript of every position's verdict
	@$(TRANSCRIBE)

test-transcript: $(BUILD)/mentat
	$(TRANSCRIBE) --check
