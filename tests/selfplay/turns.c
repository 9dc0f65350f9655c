/* What the players try in each phase, and in what order. */
#include "model/variant.h"
#include "selfplay/match.h"
#include "selfplay/player/propose.h"

enum { TRIES = 3, BOLD_TRIES = 8, MOST_BIDS = 150, MOST_TRIES_TO_END = 400, MOST_PHASES = 200 };

/* Whose action it is, where it is one faction's alone. */
static const Faction OWNER[ACTION_KIND_COUNT] = {
    [DO_RIDE] = FREMEN,
    [DO_FLIP] = BENE_GESSERIT,
    [DO_PLACE_AMBASSADOR] = ECAZ,
    [DO_PLACE_TERROR] = MORITANI,
    [DO_REMOVE_TERROR] = MORITANI,
    [DO_ADD_TERROR] = MORITANI,
    [DO_SELL] = CHOAM,
    [DO_TRADE] = CHOAM,
    [DO_INFLATION] = CHOAM,
    [DO_QUESTION] = CHOAM,
    [DO_REVEAL_NO_FIELD] = RICHESE,
    [DO_MOVE_STRONGHOLD] = IXIANS,
    [DO_SWAP_FACE_DANCER] = TLEILAXU,
};

static const Position *table(const Match *match)
{
    return &match->table.position;
}

static Faction anyone(Match *match)
{
    return (Faction)pick_listed(&match->dice, &table(match)->players);
}

static bool try_kind(Match *match, ActionKind kind, Faction by, int tries)
{
    for (int i = 0; i < tries && is_playing(table(match), by); i++)
        if (try_action(match, propose_action(&(Player){&match->dice, table(match), by}, kind)))
            return true;
    return false;
}

static bool owner_tries(Match *match, ActionKind kind, int tries)
{
    return try_kind(match, kind, player_of(table(match), OWNER[kind]), tries);
}

/* A card, or any other action that might be taken now. */
static void interlude(Match *match)
{
    ActionKind kind = DO_PLAY;
    if (one_in(&match->dice, 2)) {
        do
            kind = (ActionKind)pick_id(&match->dice, VOCABULARY_ACTION_KIND);
        while (kind == DO_BATTLE || kind == DO_END_PHASE ||
               (action_kind_info(kind)->phase && action_kind_info(kind)->phase != table(match)->phase &&
                !one_in(&match->dice, 20)));
    }
    try_kind(match, kind, OWNER[kind] && !one_in(&match->dice, 10) ? OWNER[kind] : anyone(match), 1);
}

static void play_storm(Match *match)
{
    if (has_module(table(match), MODULE_DISCOVERIES))
        EACH_PLAYER (faction, table(match))
            try_kind(match, DO_ENTER, faction, 1);
    owner_tries(match, DO_MOVE_STRONGHOLD, 1);
    try_kind(match, DO_STORM, anyone(match), BOLD_TRIES);
}

static void play_spice_blow(Match *match)
{
    for (int pile = 0; pile < (table(match)->game == GAME_ADVANCED ? 2 : 1); pile++) {
        try_kind(match, DO_SPICE_BLOW, anyone(match), TRIES);
        if (table(match)->this_phase.nexus) {
            try_kind(match, DO_BREAK_ALLIANCE, anyone(match), 1);
            try_kind(match, DO_ALLY, anyone(match), TRIES);
        }
        if (table(match)->this_phase.worms.count)
            owner_tries(match, DO_RIDE, TRIES);
    }
}

static void play_charity(Match *match)
{
    EACH_PLAYER (faction, table(match)) {
        if (table(match)->factions[faction].spice < 2 || faction == BENE_GESSERIT)
            try_kind(match, DO_CHARITY, faction, 1);
    }
}

static Faction next_bidder(Match *match)
{
    const PhaseFacts *phase = &table(match)->this_phase;
    return phase->acting && !one_in(&match->dice, 20) ? phase->acting : anyone(match);
}

/* One step towards selling the cards. */
static bool bid_once(Match *match)
{
    Dice *dice = &match->dice;
    if (table(match)->this_phase.auction_known) {
        const Faction bidder = next_bidder(match);
        return (one_in(dice, 3) && try_kind(match, DO_BID, bidder, 1)) ||
               try_kind(match, DO_PASS_BID, bidder, 1);
    }
    return (!one_in(dice, 3) && try_kind(match, DO_BUY, anyone(match), 2)) ||
           try_kind(match, DO_AUCTION, is_playing(table(match), RICHESE) ? RICHESE : anyone(match), 2);
}

static void play_bidding(Match *match)
{
    for (int i = 0; i < MOST_BIDS && (bid_once(match) || table(match)->this_phase.auction_known); i++)
        if (one_in(&match->dice, 10))
            interlude(match);
}

static void play_revival(Match *match)
{
    EACH_PLAYER (faction, table(match)) {
        const Player player = {&match->dice, table(match), faction};
        if (group_size(own_facts(&player)->tanks) || guess_own_leader(&player, true))
            for (int times = 1 + roll(&match->dice, 2); times; times--)
                try_kind(match, DO_REVIVE, faction, 2);
    }
    while (owner_tries(match, DO_PLACE_AMBASSADOR, 2))
        continue;
}

static void play_shipment_and_movement(Match *match)
{
    for (int i = 0; i < table(match)->players.count; i++) {
        const Faction acting = table(match)->this_phase.acting;
        const Faction faction = acting ? acting : (Faction)table(match)->order.items[i];
        try_kind(match, DO_SHIP, faction, TRIES);
        if (one_in(&match->dice, 3))
            try_kind(match, DO_PLAY, faction, 1);
        if (try_kind(match, DO_MOVE, faction, TRIES) && one_in(&match->dice, 3))
            try_kind(match, DO_MOVE, faction, 1);
        if (one_in(&match->dice, 4))
            interlude(match);
        if (is_variant(table(match))) {
            try_kind(match, DO_MOVE, faction, 1);
            try_kind(match, DO_ASSIGN, faction, 2);
        }
        try_kind(match, DO_FINISH, faction, 1);
    }
}

static bool fight(Match *match, Faction faction, int tries)
{
    Action battle;
    for (int i = 0; i < tries; i++) {
        const bool timid = tries == 1 || i >= BOLD_TRIES;
        if (!propose_battle(&(Player){&match->dice, table(match), faction}, timid, &battle))
            return false;
        if (is_variant(table(match)) && one_in(&match->dice, 2) &&
            try_action(match, (Action){DO_KANLY, .terms.in = battle.terms.in}))
            continue;
        if (try_action(match, battle))
            return true;
    }
    return false;
}

static void play_battles(Match *match)
{
    for (int i = 0; i < table(match)->order.count; i++)
        while (fight(match, (Faction)table(match)->order.items[i], BOLD_TRIES + 2))
            continue;
}

static void play_collection(Match *match)
{
    try_kind(match, DO_COLLECT, anyone(match), 1);
    if (has_module(table(match), MODULE_HOMEWORLDS))
        owner_tries(match, one_in(&match->dice, 2) ? DO_ADD_TERROR : DO_REMOVE_TERROR, 2);
}

static void play_mentat_pause(Match *match)
{
    owner_tries(match, DO_PLACE_TERROR, TRIES);
}

static void (*const PLAY[PHASE_COUNT])(Match *) = {
    [PHASE_STORM] = play_storm,
    [PHASE_SPICE_BLOW] = play_spice_blow,
    [PHASE_CHARITY] = play_charity,
    [PHASE_BIDDING] = play_bidding,
    [PHASE_REVIVAL] = play_revival,
    [PHASE_SHIPMENT_AND_MOVEMENT] = play_shipment_and_movement,
    [PHASE_BATTLE] = play_battles,
    [PHASE_COLLECTION] = play_collection,
    [PHASE_MENTAT_PAUSE] = play_mentat_pause,
};

static bool goes_on(const Match *match)
{
    return !table(match)->winners.count && !match->inspector.finding.found;
}

/* Tries whatever the phase may be waiting for, until it ends. */
static void end_phase(Match *match)
{
    const Phase phase = table(match)->phase;
    match->tally->checked[PROPERTY_PROGRESS]++;
    for (int i = 0; i < MOST_TRIES_TO_END && goes_on(match); i++) {
        if (try_kind(match, DO_END_PHASE, anyone(match), 1))
            return;
        if (phase == PHASE_BATTLE)
            fight(match, anyone(match), 1);
        else
            PLAY[phase](match);
    }
    if (goes_on(match) && !try_action(match, (Action){.kind = DO_END_PHASE}) && goes_on(match)) {
        found(&match->inspector.finding, PROPERTY_PROGRESS, &match->plain.draft.proposal,
              "the game is stuck");
        found_in(&match->inspector.finding, &match->plain.outcome);
    }
}

void play_turns(Match *match)
{
    for (int phases = 0; goes_on(match); phases++) {
        if (phases == MOST_PHASES || table(match)->turn > table(match)->last_turn)
            found(&match->inspector.finding, PROPERTY_PROGRESS,
                  &(Case){.position = *table(match),
                          .actions = &(Action){.kind = DO_END_PHASE},
                          .action_count = 1},
                  "the game goes on past its last turn");
        interlude(match);
        PLAY[table(match)->phase](match);
        interlude(match);
        end_phase(match);
    }
}
