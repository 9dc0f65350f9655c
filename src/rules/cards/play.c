/* The action `play`: finds the rule that the card is played under. */
#include "rules/rules.h"

#define BY_PLAY(id, function) [id] = (function),

static void (*const JUDGED_BY[PLAY_COUNT])(Judgment *, const Terms *) = {PLAY_JUDGED_BY(BY_PLAY)};

static Play find_play(Card card, Faction special_karama, Rule rule)
{
    EACH_ID (play, VOCABULARY_PLAY) {
        const PlayInfo *info = play_info(play);
        if (rule ? info->rule == rule : info->card == card && info->special_karama == special_karama)
            return play;
    }
    return NO_PLAY;
}

static Play nexus_play(Judgment *j, const Terms *terms)
{
    const Rule effect = nexus_effect(j, terms->by, terms->nexus_card);
    const Play play = find_play(NO_CARD, NO_FACTION, effect);
    if (!play)
        refuse(j, SAY(RULES(effect, RULE_NEXUS_ROLE),
                      "in {0's} hands the card is \"{1}\", which is not played on its own: claim it on the "
                      "action that it answers, as a choice",
                      FACTION(terms->by), WORDS(prose(rule_info(effect)->title))));
    return play;
}

static Play card_play(Judgment *j, const Terms *terms)
{
    if (is_played_for_special_karama(j, terms)) {
        const Play play = find_play(NO_CARD, terms->by, NO_RULE);
        if (!play)
            refuse(j, SAY(RULE_CARD_KARAMA_SPECIAL,
                          "{0} [0:has|have] no special Karama power that is played on its own",
                          FACTION(terms->by)));
        return play;
    }
    const Play play = find_play(terms->cancels ? CARD_KARAMA : terms->card, NO_FACTION, NO_RULE);
    if (!play && terms->card == CARD_JUBBA_CLOAK && terms->by == CHOAM)
        bad_case(j, &terms->card, NOTE("Jubba Cloak is played as the storm moves"),
                 "add the choice `choam.jubba_cloak: TERRITORY` to the `storm` action");
    if (!play)
        refuse(j,
               SAY(RULE_CARD_PLAY,
                   "{0} is not played on its own, but as part of the battle or other action that it affects",
                   CARD(terms->card)));
    return play;
}

void judge_play(Judgment *j, const Terms *terms)
{
    if (!terms->card == !terms->nexus_card)
        bad_case(j, NULL, NOTE("`play` takes either a `card` or a `nexus_card`"), NULL);
    const Play play = terms->card ? card_play(j, terms) : nexus_play(j, terms);
    time_deed(j, (Deed){DEED_PLAY, play}, play_info(play)->rule);
    JUDGED_BY[play](j, terms);
}
