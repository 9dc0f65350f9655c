# The direction of includes, between the folders of src/ and within rules/.

.PHONY: test-layers

test: test-layers

test-layers:
	$(PYTHON) tests/layers/includes.py src
	$(PYTHON) tests/layers/includes_test.py --quiet
