# Games on record, played from outside through the commands. The seed picks one of seven line-ups.

RECORDED_GAMES ?= 14

.PHONY: test-games soak-games

test: test-games

test-games: $(BUILD)/mentat
	MENTAT=$(BUILD)/mentat $(PYTHON) -B tests/game/selfplay.py 1 0 3

soak-games: $(BUILD)/mentat ## play RECORDED_GAMES whole games through `mentat game`
	MENTAT=$(BUILD)/mentat $(PYTHON) -B tests/game/selfplay.py 10 0 $(RECORDED_GAMES)
