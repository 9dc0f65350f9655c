.PHONY: test-install test-install-quick

INSTALL_TEST = MAKE='$(MAKE)' CC='$(CC)' sh tests/install/run $(VERSION) $(abspath $(BUILD))

test-install: deb dist ## install from the build, the package, the tarball and a clone, and use each
	+@$(INSTALL_TEST) prefix package static tarball clone

test-install-quick: deb dist ## the same, without the two builds from scratch
	+@$(INSTALL_TEST) prefix package static tarball_is_whole
