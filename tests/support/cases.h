/* Cases that several tests of the command line share. */
#ifndef MENTAT_TESTS_SUPPORT_CASES_H
#define MENTAT_TESTS_SUPPORT_CASES_H

/* Five forces into a stronghold cost 5 spice. */
#define SHIPMENT_WITH(spice)                               \
    "storm: 4\nfactions: {emperor: {spice: " #spice "}}\n" \
    "action: {do: ship, by: emperor, to: carthag, forces: 5}\n"
#define LEGAL_CASE SHIPMENT_WITH(12)
#define ILLEGAL_CASE SHIPMENT_WITH(4)

/* Moritani is asked first, then Ecaz. */
#define TOKENS_CASE(ambassador, terror)                                            \
    "storm: 4\norder: [moritani, ecaz, harkonnen]\n"                               \
    "factions: {harkonnen: {spice: 12}, ecaz: {spice: 3}, moritani: {spice: 1}}\n" \
    "board: {carthag: {ambassador: " ambassador ", terror: [" terror "]}}\n"       \
    "action: {do: ship, by: harkonnen, to: carthag, forces: 5}\n"
#define ROBBERY_CASE TOKENS_CASE("atreides", "robbery")

/* Atomics removes the Ambassador, so Ecaz gets its 5 spice only by going first. */
#define ATOMICS_CASE TOKENS_CASE("emperor", "atomics")
#define BOTH_REACT "--choose", "moritani.terror=reveal", "--choose", "ecaz.ambassador=trigger"

#endif
