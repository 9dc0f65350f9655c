#include "rules/common/consent.h"

#include "rules/rules.h"

void seek_consent(Judgment *j, Faction who, const Say *text)
{
    if (!who || who == current_action(j)->terms.by ||
        (!is_awaited(j, who, QUESTION_CONSENT) && !peek_claim(j, who, QUESTION_CONSENT)))
        return;
    Ask *q = question(j, who, QUESTION_CONSENT, text);
    offer(q, REPLY_ACCEPT);
    offer(q, REPLY_REFUSE);
    if (ask(q)->word == REPLY_ACCEPT)
        return;
    Say *refusal = SAY(text->rules[0], "{0} [0:does|do] not agree, so nothing comes of it", FACTION(who));
    say(j, headlined(refusal));
    /* What was only proposed closes no earlier moment of the phase. */
    set_clock(j, before_action(j)->this_phase.moment);
    prevent(j, refusal);
}

void seek_consents(Judgment *j, const Action *action)
{
    const Terms *terms = &action->terms;
    const Faction friend = ally(j, terms->by);
    const Arg by = FACTION(terms->by);
    const Faction party = action->kind == DO_DEAL ? terms->with : terms->receiver;
    if (terms->deal_terms)
        seek_consent(j, party,
                     SAY(RULE_DEALS_BINDING, "[0:does|do] {0} agree with {1} to these terms: \"{2}\"?",
                         FACTION(party), by, WORDS(terms->deal_terms)));
    else if (action->kind == DO_ALLY)
        seek_consent(j, terms->with,
                     SAY(RULE_ALLIANCE_FORMATION, "[0:does|do] {0} agree to an alliance with {1}?",
                         FACTION(terms->with), by));
    else if (terms->ally_pays || group_size(terms->extra_forces) || action->kind == DO_TRADE)
        seek_consent(j, friend,
                     SAY(RULE_ALLIANCE_SHARING,
                         terms->ally_pays ? "[0:does|do] {0} agree to pay {2} spice for {1}?"
                         : action->kind == DO_TRADE
                             ? "[0:does|do] {0} agree to swap a card with {1}?"
                             : "[0:does|do] {0} agree to pay for {1's} extra revivals?",
                         FACTION(friend), by, NUMBER(terms->ally_pays)));
    if (terms->karama && !(terms->ally_pays && terms->karama == friend))
        seek_consent(
            j, terms->karama,
            SAY(RULE_CARD_KARAMA, "[0:does|do] {0} play a Karama for {1}?", FACTION(terms->karama), by));
    if (action->kind == DO_REVIVE && terms->price_known && is_playing(now(j), TLEILAXU))
        seek_consent(j, TLEILAXU,
                     SAY(RULE_TLEILAXU_EARLY_REVIVAL,
                         "do the Tleilaxu agree to this revival of {0's}, for {1} spice?", by,
                         NUMBER(terms->price)));
}
