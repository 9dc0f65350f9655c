#include "rules/factions/emperor/revival.h"

#include "rules/phases/revival/forces.h"
#include "rules/phases/revival/free_return.h"
#include "rules/phases/revival/returns.h"
#include "rules/rules.h"

enum { EXTRAS_FOR_ALLY = 3, KARAMA_FORCES = 3 };

int emperor_extras_cost(const Revival *revival)
{
    return price_of_forces(revival->by, revival->terms->extra_forces, USUAL_FORCE_PRICE);
}

void check_emperor_extras(Judgment *j, const Revival *revival)
{
    const Rule rule = RULE_EMPEROR_ALLIANCE_REVIVAL;
    const int wanted = group_size(revival->terms->extra_forces);
    const int total = wanted + facts_of(j, revival->by)->this_turn.revived_by_emperor;
    if (!wanted ||
        !require(j, allied(j, revival->by, EMPEROR),
                 SAY(rule, "the Emperor pays for extra revivals only for its ally, which {0} [0:is|are] not",
                     FACTION(revival->by))))
        return;
    require(j, total <= EXTRAS_FOR_ALLY,
            SAY(rule, "the Emperor may pay for {0} extra revivals in a turn, and this would make {1}",
                NUMBER(EXTRAS_FOR_ALLY), NUMBER(total)));
    require_spice(j, EMPEROR, emperor_extras_cost(revival), rule);
}

void karama_on_emperor_extras(Judgment *j, const Revival *revival)
{
    if (group_size(revival->terms->extra_forces))
        advantage_required(j, EMPEROR, RULE_EMPEROR_ALLIANCE_REVIVAL);
}

void revive_emperor_extras(Judgment *j, const Revival *revival)
{
    const Rule rule = RULE_EMPEROR_ALLIANCE_REVIVAL;
    const Faction by = revival->by;
    const Group extra = revival->terms->extra_forces;
    if (!group_size(extra))
        return;
    const bool cyborgs = by == IXIANS && extra.elite;
    revive_extra_forces(j, by, extra,
                        SAY(RULES(rule, cyborgs ? RULE_IXIANS_REVIVAL : NO_RULE),
                            "the Emperor has {1} revived beyond {0's} own limit, at {2} spice a force{3}",
                            FACTION(by), FORCES(by, extra), NUMBER(USUAL_FORCE_PRICE),
                            WORDS(cyborgs ? " (3 for a Cyborg)" : "")));
    TurnFacts *turn = &amend(j, UNDER(NO_RULE))->factions[by].this_turn;
    turn->revived_by_emperor = (int16_t)(turn->revived_by_emperor + group_size(extra));
    pay_for_revival(j, revival, EMPEROR, emperor_extras_cost(revival), rule);
}

static bool names_something(const Terms *terms)
{
    return group_size(terms->forces) || terms->leader;
}

static void revive_by_karama(Judgment *j, const Terms *wanted)
{
    const Rule rule = RULE_EMPEROR_SPECIAL_KARAMA;
    const FreeReturn offer = {EMPEROR, wanted, rule, "with its special Karama power", KARAMA_FORCES};
    if (wanted->price_known || wanted->free_forces_known || group_size(wanted->extra_forces))
        bad_case(j, NULL, NOTE("the Emperor's special Karama power takes only `forces` or a `leader`"),
                 "make the ordinary revival a separate action");
    check_free_return(j, &offer);
    if (!special_karama(j, EMPEROR, rule))
        prevent(j, NOTE("the Emperor's Karama is stopped, and nothing is revived"));
    make_free_return(j, &offer);
}

/* A claim that names its own forces or leader comes on top of the ordinary revival in the action. */
bool emperor_revives_by_karama(Judgment *j, const Terms *terms)
{
    const Answer *claim = terms->by == EMPEROR ? peek_claim(j, EMPEROR, QUESTION_SPECIAL_KARAMA) : NULL;
    if (!claim)
        return false;
    if (!claim->word && !names_something(&claim->terms))
        bad_case(j, &claim->terms,
                 NOTE("the Emperor's special Karama power takes only `forces` or a `leader`"),
                 "name one of them, or answer `use`");
    revive_by_karama(j, names_something(&claim->terms) ? &claim->terms : terms);
    return !names_something(&claim->terms);
}

void play_emperor_karama(Judgment *j, const Terms *terms)
{
    require_phase(j, PHASE_REVIVAL, RULE_EMPEROR_SPECIAL_KARAMA);
    if (!emperor_revives_by_karama(j, terms) && names_something(terms))
        bad_case(j, NULL, NOTE("both the action and the choice say what the Emperor revives"),
                 "say it in one of them");
}
