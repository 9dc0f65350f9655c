#include "selfplay/checks/checks.h"

static bool pile_is_accounted_for(Finding *finding, const Case *proposal, const Outcome *outcome,
                                  const int16_t *pile)
{
    const size_t offset = (size_t)((const char *)pile - (const char *)&outcome->position);
    int expected = *(const int16_t *)(const void *)((const char *)&proposal->position + offset);
    for (size_t i = 0; i < outcome->ledger_count; i++)
        expected += outcome->ledger[i].offset == offset ? outcome->ledger[i].amount : 0;
    if (*pile == expected && *pile >= 0)
        return true;
    Text path = {0};
    record_path(&POSITION_RECORD, offset, &path);
    found(finding, PROPERTY_SPICE, proposal, "%s is %d, and the steps make it %d", text_chars(&path), *pile,
          expected);
    text_free(&path);
    return false;
}

bool check_spice(Inspector *inspector, const Case *proposal, const Outcome *outcome)
{
    Finding *finding = &inspector->finding;
    for (size_t i = 0; i < outcome->ledger_count; i++) {
        const LedgerEntry *entry = &outcome->ledger[i];
        if (!entry->steps || !outcome->steps.items[entry->steps - 1].say.rules[0])
            return found(finding, PROPERTY_SPICE, proposal, "%d spice moves with no rule cited",
                         entry->amount);
    }
    EACH_FACTION (faction) {
        const FactionFacts *facts = &outcome->position.factions[faction];
        if (!pile_is_accounted_for(finding, proposal, outcome, &facts->spice) ||
            !pile_is_accounted_for(finding, proposal, outcome, &facts->spice_pending))
            return false;
    }
    EACH_PLACE (place) {
        if (!pile_is_accounted_for(finding, proposal, outcome, &outcome->position.board[place].spice))
            return false;
    }
    return true;
}
