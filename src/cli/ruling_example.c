#include "cli/ruling_example.h"

static const char *const EXAMPLES[RULING_COUNT] = {
    [RULING_AMBASSADOR_TERROR_ORDER] = "title: Atomics destroys an Ambassador unless Ecaz goes first\n"
                                       "storm: 4\n"
                                       "order: [moritani, ecaz, harkonnen]\n"
                                       "factions: {harkonnen: {spice: 10}, ecaz: {spice: 3}}\n"
                                       "board:\n"
                                       "  carthag: {ambassador: emperor, terror: [atomics]}\n"
                                       "action:\n"
                                       "  do: ship\n"
                                       "  by: harkonnen\n"
                                       "  to: carthag\n"
                                       "  forces: 2\n"
                                       "  choices: {ecaz.ambassador: trigger, moritani.terror: reveal}\n",
};

const char *ruling_example(Ruling ruling)
{
    return EXAMPLES[ruling];
}
