# Self-play at length. `make soak SOAK_FIRST=417 SOAK_GAMES=1` plays one game again.

SOAK_GAMES ?= 20000
SOAK_FIRST ?= 1

SOAK_OBJECTS := $(call objects_of,$(filter-out %_test.c,$(call sources_in,tests/soak tests/selfplay)))

.PHONY: soak

soak: $(BUILD)/soak ## play SOAK_GAMES random games, and check each action
	$(BUILD)/soak --first $(SOAK_FIRST) --games $(SOAK_GAMES) --jobs $(JOBS) $(SOAK_FLAGS)

$(call objects_of,$(call sources_in,tests/soak)): PROJECT_FLAGS += -Itests

$(BUILD)/soak: private LIBRARIES += -pthread
$(BUILD)/soak: $(SOAK_OBJECTS) $(ENGINE)
	$(link)
