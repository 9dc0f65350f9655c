# The libraries, installation, the source tarball and the Debian package.

PREFIX     ?= /usr/local
BINDIR     ?= $(PREFIX)/bin
LIBDIR     ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR    ?= $(PREFIX)/share
OBJCOPY    ?= objcopy

# Its number changes only when a program built against the header would break.
SONAME  := libmentat.so.1
SHARED  := libmentat.so.$(VERSION)
TARBALL := $(BUILD)/mentat-$(VERSION).tar.gz
STATIC  := $(BUILD)/static/mentat-$(VERSION)-linux-$(shell uname -m)

# What the program writes about itself, each under its installed name below DATADIR.
DATA := man/man1/mentat.1 bash-completion/completions/mentat zsh/site-functions/_mentat \
        fish/vendor_completions.d/mentat.fish mentat/case.schema.json mentat/verdict.schema.json
DATA_FILES := $(addprefix $(BUILD)/share/,$(DATA))

$(filter %.1,$(DATA_FILES)):        private ASKED := manual
$(filter %/mentat,$(DATA_FILES)):   private ASKED := completions bash
$(filter %/_mentat,$(DATA_FILES)):  private ASKED := completions zsh
$(filter %.fish,$(DATA_FILES)):     private ASKED := completions fish
$(filter %.json,$(DATA_FILES)):     private ASKED = schema $(basename $(basename $(@F)))

.PHONY: library installable install uninstall dist deb

library: $(BUILD)/libmentat.a $(BUILD)/$(SHARED) ## build libmentat, static and shared

installable: $(BUILD)/mentat library $(DATA_FILES)

$(DATA_FILES): $(BUILD)/mentat
	@mkdir -p $(@D)
	@$< $(ASKED) >$@

# Joined into one object first, so that every name but the public ones can be made local.
$(BUILD)/libmentat.a: $(ENGINE)
	@echo "  link $@"
	@$(CC) -r -nostdlib -Wl,-u,mentat_judge -o $(BUILD)/libmentat.o $<
	@$(OBJCOPY) --wildcard --keep-global-symbol='mentat_*' $(BUILD)/libmentat.o
	@rm -f $@
	@$(AR) qcs $@ $(BUILD)/libmentat.o

$(BUILD)/$(SHARED): private LINK_FLAGS := -shared -Wl,-soname,$(SONAME),-u,mentat_judge \
    -Wl,--version-script=src/package/exports.map
$(BUILD)/$(SHARED): $(ENGINE) src/package/exports.map
	$(link)

install: installable ## install the program, its manual, completions, schemas and library under PREFIX
	install -D -m 755 $(BUILD)/mentat "$(DESTDIR)$(BINDIR)/mentat"
	for file in $(DATA); do install -D -m 644 $(BUILD)/share/$$file "$(DESTDIR)$(DATADIR)/$$file" || exit; done
	install -D -m 644 include/mentat/mentat.h "$(DESTDIR)$(INCLUDEDIR)/mentat/mentat.h"
	install -D -m 644 -t "$(DESTDIR)$(LIBDIR)" $(BUILD)/libmentat.a $(BUILD)/$(SHARED)
	ln -sf $(SHARED) "$(DESTDIR)$(LIBDIR)/$(SONAME)"
	ln -sf $(SONAME) "$(DESTDIR)$(LIBDIR)/libmentat.so"
	sed -e 's|@PREFIX@|$(PREFIX)|; s|@LIBDIR@|$(LIBDIR)|; s|@INCLUDEDIR@|$(INCLUDEDIR)|' \
	    -e 's|@VERSION@|$(VERSION)|' src/package/mentat.pc.in | \
	    install -D -m 644 /dev/stdin "$(DESTDIR)$(LIBDIR)/pkgconfig/mentat.pc"
	@$(refresh_loader)

uninstall: ## remove what install put there
	rm -f "$(DESTDIR)$(BINDIR)/mentat" "$(DESTDIR)$(INCLUDEDIR)/mentat/mentat.h"
	for file in $(DATA); do rm -f "$(DESTDIR)$(DATADIR)/$$file"; done
	for file in libmentat.a libmentat.so $(SONAME) $(SHARED) pkgconfig/mentat.pc; do \
	    rm -f "$(DESTDIR)$(LIBDIR)/$$file"; done
	@rmdir "$(DESTDIR)$(INCLUDEDIR)/mentat" "$(DESTDIR)$(DATADIR)/mentat" 2>/dev/null || true
	@$(refresh_loader)

# The loader finds a library in a system folder only through its cache.
refresh_loader = $(if $(DESTDIR),,$(if $(filter /usr/%,$(LIBDIR)),ldconfig 2>/dev/null || true))

# Without line editing, which would need the terminal descriptions of the machine that it runs on.
$(BUILD)/static/line_editor.o: private PROJECT_FLAGS += -UHAVE_LIBEDIT
$(BUILD)/static/line_editor.o: src/cli/interactive/line_editor.c $(BUILD)/objects/src/cli/interactive/line_editor.o
	$(compile)

$(STATIC)/bin/mentat: private LINK_FLAGS := -static-pie -s
$(STATIC)/bin/mentat: $(filter-out %/line_editor.o,$(call objects_of,$(CLI_SOURCES))) \
    $(BUILD)/static/line_editor.o $(ENGINE)
	$(link)

$(BUILD)/$(notdir $(STATIC)).tar.gz: $(STATIC)/bin/mentat
	@cp README.md $(STATIC)
	@tail -n +1 $(wildcard $(foreach package,libyaml-dev libjansson-dev libc6-dev,/usr/share/doc/$(package)/copyright) \
	    /usr/share/common-licenses/LGPL-2.1) </dev/null >$(STATIC)/NOTICES
	@tar -czf $@ --sort=name --owner=0 --group=0 --numeric-owner -C $(BUILD)/static $(notdir $(STATIC))
	@echo "  made $@"

dist: $(BUILD)/$(notdir $(STATIC)).tar.gz ## make the source tarball, and one of a static program for any Linux
	@mkdir -p $(BUILD)
	@tar -czf $(TARBALL) --sort=name --owner=0 --group=0 --numeric-owner --exclude=__pycache__ \
	    --transform='s|^|mentat-$(VERSION)/|S' \
	    $(wildcard Makefile README* CHANGELOG* src include rulings positions tests docs .ci .clang-* .gitignore)
	@echo "  made $(TARBALL)"

deb: installable ## make the Debian packages
	@rm -rf $(BUILD)/deb
	@$(MAKE) -s install DESTDIR=$(BUILD)/deb/debian/mentat PREFIX=/usr BINDIR=/usr/bin INCLUDEDIR=/usr/include \
	    DATADIR=/usr/share LIBDIR=/usr/lib/$$(dpkg-architecture -qDEB_HOST_MULTIARCH)
	@sh src/package/make-deb $(VERSION) $(RELEASED) $(BUILD)/deb $(BUILD)
