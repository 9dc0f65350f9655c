/* Fuzzes case files. The length picks the viewer and the flags, so that an input is a plain case file. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Overrides overrides = {.pass = size % 3 == 0, .seeded = size % 5 == 0, .seed = size};
    const Viewer viewer = size % 7 == 0 ? (Viewer){true, (Faction)(size / 7 % FACTION_COUNT)} : ALL_SEEING;
    judge_and_inspect(case_reader_of_bytes("case.yaml", (const char *)data, size, &overrides), viewer);
    return 0;
}
