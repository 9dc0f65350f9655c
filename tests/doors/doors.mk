# No rule goes round a door to the primitive behind it. Income from the Bank is no payment, and has no door.

.PHONY: test-doors

test: test-doors

DOORS := src/rules/entry/passage.c src/rules/common/payment.c src/rules/common/spending.c

test-doors:
	@! grep -rPzl '\b(move_forces|put_on_discard_pile)\(|\bpay(_in_front_of_shield)?\(\s*j,(?!\s*BANK,)' src/rules \
	    $(addprefix --exclude=,$(notdir $(DOORS))) || \
	    { echo 'Use pass_forces, make_payment or spend_card: see "Doors" in docs/architecture.md'; exit 1; }
