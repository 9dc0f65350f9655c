# The command line as WebAssembly: one module, with one loader for a page and another for node.

EMCC         ?= NODE_PATH=/usr/share/nodejs emcc
GNULIB       ?= /usr/share/gnulib/lib
MODULE_FLAGS ?= -Os
FETCHED      := $(WEB)/sources

ARGP    := argp-ba argp-eexst argp-fmtstream argp-fs-xinl argp-help argp-parse argp-pvh argp-xinl \
           basename-lgpl getopt getopt1
LIBYAML := api dumper emitter loader parser reader scanner writer
JANSSON := dump error hashtable hashtable_seed load memory pack_unpack strbuffer strconv utf value

MODULE_OBJECTS := $(patsubst %.c,$(WEB)/objects/%.o,$(CLI_SOURCES) $(LIBRARY_SOURCES) catalogue.c \
                    $(ARGP:%=argp/%.c) $(LIBYAML:%=libyaml/%.c) $(JANSSON:%=jansson/%.c))
MODULE_HEADERS := $(WEB)/include/jansson_config.h $(WEB)/include/argp.h
MODULE_INCLUDES := -I$(WEB)/include -I$(FETCHED)/libyaml/include -I$(FETCHED)/jansson/src

$(FETCHED)/stamp: | $(SETUP_FIRST)
	@echo "  fetch the sources of libyaml and jansson"
	@sh src/web/module/fetch-sources $(@D)
	@touch $@

$(WEB)/include/jansson_config.h: $(FETCHED)/stamp
	@mkdir -p $(@D)
	@sed 's/@json_inline@/inline/; s/@json_have_long_long@/1/; s/@json_have_[a-z_]*@/0/' \
	    $(FETCHED)/jansson/src/$(@F).in >$@
	@echo '#define HAVE_STDINT_H 1' >$(@D)/jansson_private_config.h

# Copied, since the rest of gnulib's folder would hide the C library's headers.
$(WEB)/include/argp.h: src/web/module/config.h | $(SETUP_FIRST)
	@mkdir -p $(@D)
	@cp $< $(GNULIB)/getopt_int.h $(@D)
	@{ echo '#include <config.h>'; cat $(GNULIB)/argp.h; } >$@

define compile_module
@mkdir -p $(@D)
@echo "  compile $(@:$(WEB)/objects/%.o=%.c) for WebAssembly"
@$(EMCC) $(MODULE_FLAGS) $(MODULE_INCLUDES) $(1) -MMD -MP -c -o $@
endef

# Emscripten only pretends to make these calls, so they go to host.js instead.
OWN_MODULE_FLAGS = $(filter-out -DHAVE_LIBEDIT -I/% -W%,$(PROJECT_FLAGS)) \
                   $(foreach call,flock fsync link poll umask,-D$(call)=host_$(call))

$(WEB)/objects/src/%.o: src/%.c $(MODULE_HEADERS) $(BUILD)/watched/module | $(GENERATED)
	$(call compile_module,$(OWN_MODULE_FLAGS) $<)
$(WEB)/objects/src/cli/main.o: src/cli/commands
$(WEB)/objects/src/cli/ruling_example.o: $(EXAMPLES)

$(WEB)/objects/catalogue.o: $(BUILD)/generated/catalogue/tables.c $(MODULE_HEADERS) $(BUILD)/watched/module
	$(call compile_module,$(OWN_MODULE_FLAGS) $<)

$(ARGP:%=$(WEB)/objects/argp/%.o): $(WEB)/objects/argp/%.o: $(MODULE_HEADERS) $(BUILD)/watched/module
	$(call compile_module,-w -D_GNU_SOURCE -include config.h $(GNULIB)/$*.c)

$(LIBYAML:%=$(WEB)/objects/libyaml/%.o): $(WEB)/objects/libyaml/%.o: $(MODULE_HEADERS) $(BUILD)/watched/module
	$(call compile_module,-w -DYAML_VERSION_STRING='"0.2"' -DYAML_VERSION_MAJOR=0 -DYAML_VERSION_MINOR=2 \
	    -DYAML_VERSION_PATCH=0 $(FETCHED)/libyaml/src/$*.c)

$(JANSSON:%=$(WEB)/objects/jansson/%.o): $(WEB)/objects/jansson/%.o: $(MODULE_HEADERS) $(BUILD)/watched/module
	$(call compile_module,-w -DHAVE_CONFIG_H $(FETCHED)/jansson/src/$*.c)

$(BUILD)/watched/module: WORDS = $(VERSION) $(MODULE_FLAGS)

# At -Os the link would rename what the module imports, and differently for each loader.
$(WEB)/for-page/module.js: private HOST_FLAGS := -sENVIRONMENT=worker
$(WEB)/for-node/module.js: private HOST_FLAGS := -sENVIRONMENT=node -sNODERAWFS -sNODEJS_CATCH_EXIT=0 -sNODEJS_CATCH_REJECTION=0
$(WEB)/for-page/module.js $(WEB)/for-node/module.js: $(MODULE_OBJECTS) src/web/module/host.js $(BUILD)/watched/linker
	@mkdir -p $(@D)
	@echo "  link $@"
	@$(EMCC) -O2 $(HOST_FLAGS) -sMODULARIZE -sEXIT_RUNTIME -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB \
	    -sINITIAL_MEMORY=32MB -sDYNAMIC_EXECUTION=0 -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=FS,ENV,callMain \
	    --js-library src/web/module/host.js -o $@ $(MODULE_OBJECTS)

-include $(shell find $(WEB)/objects -name '*.d' 2>/dev/null)
