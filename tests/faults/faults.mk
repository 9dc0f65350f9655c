# The rig that fails allocations and measures memory. A sanitizer has its own allocator, so those tests skip.

ifeq (,$(findstring -fsanitize,$(CFLAGS)))
test: $(BUILD)/rig/preload.so $(BUILD)/rig/starve-library
test: export MENTAT_RIG := $(abspath $(BUILD))/rig
endif

$(BUILD)/rig/preload.so: private LINK_FLAGS := -shared -Wl,--as-needed
$(BUILD)/rig/preload.so: $(call objects_of,tests/faults/rig/allocator.c tests/faults/rig/preload.c)
	$(link)

$(BUILD)/rig/starve-library: $(call objects_of,tests/faults/rig/allocator.c tests/faults/rig/starve_library.c) \
    $(ENGINE)
	$(link)
