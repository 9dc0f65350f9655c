#include "rules/factions/fremen/worms.h"

#include "rules/modules/nexus/playing.h"
#include "rules/phases/spice_blow/worm.h"
#include "rules/rules.h"
#include "rules/variant/variant.h"

static bool protects_ally(Judgment *j, Faction faction, Territory territory)
{
    const Rule rule = RULE_FREMEN_ALLIANCE_WORMS;
    if (withheld(j, FREMEN, QUESTION_PROTECT)) {
        say(j, SAY(rule, "the Fremen choose not to protect {0}", FACTION(faction)));
        waive(j, rule);
        return false;
    }
    if (!advantage(j, FREMEN, rule))
        return false;
    say(j, SAY(rule, "the Fremen protect their ally: the worm spares {0's} forces in {1}", FACTION(faction),
               TERRITORY(territory)));
    return true;
}

bool survives_worm(Judgment *j, Faction faction, Territory territory)
{
    if (allied(j, faction, FREMEN))
        return protects_ally(j, faction, territory);
    const Rule rule = faction == FREMEN ? RULE_FREMEN_SHAI_HULUD : RULE_NEXUS_FREMEN_SECRET_ALLY;
    const bool survives =
        faction == FREMEN ? advantage(j, FREMEN, rule) : nexus_played(j, faction, rule) != NULL;
    if (survives)
        say(j, SAY(rule, "the worm does not devour {0's} forces in {1}", FACTION(faction),
                   TERRITORY(territory)));
    return survives;
}

static Territory sand_territory(Judgment *j, Place place, Rule rule)
{
    if (place == PLACE_RESERVES || terrain_of(territory_of(place)) != TERRAIN_SAND)
        refuse(j, SAY(rule, "a worm can be put only in a sand territory, which {0} is not", PLACE(place)));
    return territory_of(place);
}

static const Answer *ask_worm_site(Judgment *j)
{
    Ask *q = question(j, FREMEN, QUESTION_WORM,
                      SAY(RULE_FREMEN_EXTRA_WORMS, "in which sand territory do the Fremen put this worm?"));
    EACH_TERRITORY (territory) {
        if (terrain_of(territory) == TERRAIN_SAND)
            offer_value(q, whole_of(territory));
    }
    offer(q, REPLY_PASS);
    accept_any(q);
    return ask(q);
}

/* A Karama that has stopped one placement is remembered under both readings, and heeded under one. */
static bool placing_is_stopped(Judgment *j)
{
    const Rule rule = RULE_FREMEN_EXTRA_WORMS;
    if (!now(j)->this_phase.worm_placement_stopped ||
        reading(j, RULING_KARAMA_ON_EXTRA_WORMS) != READING_WHOLE_TURN)
        return false;
    decline(j, FREMEN, QUESTION_WORM, NO_FACTION,
            SAY(RULES(rule, RULE_CARD_KARAMA),
                "after the earlier Karama, the Fremen place no more worms this turn"));
    waive(j, rule);
    return true;
}

bool fremen_place_worm(Judgment *j)
{
    const Rule rule = RULE_FREMEN_EXTRA_WORMS;
    if (!playing(j, fremen_player(j)) || !advanced(j) || !inherits(j, rule) || placing_is_stopped(j))
        return false;
    if (!advantage(j, fremen_player(j), rule)) {
        amend(j, SAY(rule, "the Fremen do not place this worm, which appears where the first did"))
            ->this_phase.worm_placement_stopped = true;
        moot(j, FREMEN, QUESTION_WORM);
        return false;
    }
    const Answer *answer = ask_worm_site(j);
    if (answer->word == REPLY_PASS)
        return false;
    const Territory territory = sand_territory(j, answer->terms.in, rule);
    say(j, SAY(rule, "the Fremen put this worm in {0}", TERRITORY(territory)));
    worm_appears(j, territory, rule);
    return true;
}

void fremen_summon_claimed(Judgment *j)
{
    const Rule rule = RULE_FREMEN_SPECIAL_KARAMA;
    const Answer *answer = peek_claim(j, fremen_player(j), QUESTION_SPECIAL_KARAMA);
    if (!answer)
        return;
    const Place site = answer->terms.in ? answer->terms.in : answer->terms.to;
    if (!site)
        bad_case(j, answer, NOTE("the Fremen's special Karama needs a territory for the worm"),
                 "answer `fremen.special_karama: {in: TERRITORY}`");
    require(j, !is_first_turn(j), SAY(rule, "no worm can be summoned on the first turn"));
    const Territory territory = sand_territory(j, site, rule);
    if (!special_karama(j, fremen_player(j), rule))
        return;
    say(j, SAY(rule, "the Fremen summon a worm to {0}", TERRITORY(territory)));
    headline(j, NOTE("the Fremen summon a worm to {0}", TERRITORY(territory)));
    worm_appears(j, territory, rule);
    PhaseFacts *phase = &amend(j, SAY(RULES(rule, RULE_NEXUS_OCCURS), "the worm brings a Nexus"))->this_phase;
    phase->nexus = phase->nexus_known = phase->worms_known = true;
}

void play_fremen_karama(Judgment *j, const Terms *terms)
{
    require_phase(j, PHASE_SPICE_BLOW, RULE_FREMEN_SPECIAL_KARAMA);
    fremen_summon_claimed(j);
    if (!facts_of(j, terms->by)->special_karama_used)
        prevent(j, NOTE("the Fremen's Karama is itself stopped"));
}
