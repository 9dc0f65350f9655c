# Any typo satisfies a position that expects an error and does not say which.

.PHONY: test-causes

test: test-causes

test-causes:
	@! grep -rn 'verdict: error' positions | grep -v ', error: ' || \
	    { echo 'Name the cause of each, as in {verdict: error, error: "some of its words"}'; exit 1; }
