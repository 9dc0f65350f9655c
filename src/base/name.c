#include "base/name.h"

#include <stdint.h>
#include <string.h>
#include <strings.h>

/* How many bytes of punctuation or space start `at`. Word processors put in dashes and curly quotes. */
static size_t punctuation_length(const unsigned char *at)
{
    if (at[0] < 0x80) {
        const unsigned char lower = at[0] | 0x20;
        return (lower >= 'a' && lower <= 'z') || (at[0] >= '0' && at[0] <= '9') ? 0 : 1;
    }
    if (at[0] == 0xC2 && (at[1] == 0xA0 || at[1] == 0xB4))
        return 2;
    return at[0] == 0xE2 && at[1] == 0x80 && at[2] ? 3 : 0;
}

NameKey name_key(const char *name)
{
    NameKey key = {{0}};
    const unsigned char *at = (const unsigned char *)name;
    if ((at[0] | 0x20) == 't' && strncasecmp(name, "the", 3) == 0 && at[3] && punctuation_length(at + 3))
        at += 3;
    for (size_t length = 0; *at && length < NAME_KEY_SIZE - 1;) {
        const size_t skipped = *at >= 'a' && *at <= 'z' ? 0 : punctuation_length(at);
        if (!skipped)
            key.chars[length++] = (char)(*at >= 'A' && *at <= 'Z' ? *at | 0x20 : *at);
        at += skipped ? skipped : 1;
    }
    return key;
}

/* Settles most comparisons without a key. A `t` may start "the", which does not count. */
static bool start_differently(const char *a, const char *b)
{
    const int first_a = a[0] | 0x20, first_b = b[0] | 0x20;
    return first_a != first_b && first_a >= 'a' && first_a <= 'z' && first_a != 't' && first_b >= 'a' &&
           first_b <= 'z' && first_b != 't';
}

bool name_equal(const char *a, const char *b)
{
    if (strcmp(a, b) == 0)
        return true;
    if (start_differently(a, b))
        return false;
    const NameKey key_a = name_key(a), key_b = name_key(b);
    return strcmp(key_a.chars, key_b.chars) == 0;
}

static unsigned char least(int a, int b)
{
    return (unsigned char)(a < b ? a : b);
}

size_t name_distance(const char *key_a, const char *key_b)
{
    const size_t rows = strnlen(key_a, NAME_KEY_SIZE - 1), columns = strnlen(key_b, NAME_KEY_SIZE - 1);
    unsigned char cost[NAME_KEY_SIZE][NAME_KEY_SIZE] = {{0}};
    for (size_t a = 0; a <= rows; a++) {
        for (size_t b = 0; b <= columns; b++) {
            if (a == 0 || b == 0) {
                cost[a][b] = (unsigned char)(a + b);
                continue;
            }
            const int changed = cost[a - 1][b - 1] + (key_a[a - 1] != key_b[b - 1]);
            cost[a][b] = least(changed, least(cost[a - 1][b], cost[a][b - 1]) + 1);
            if (a > 1 && b > 1 && key_a[a - 1] == key_b[b - 2] && key_a[a - 2] == key_b[b - 1])
                cost[a][b] = least(cost[a][b], cost[a - 2][b - 2] + 1);
        }
    }
    return cost[rows][columns];
}

/* Without its vowels after the first letter, and with no letter doubled: `emporer` and `emperor` are `emprr`.
 */
static NameKey skeleton_of(const char *key)
{
    NameKey skeleton = {{0}};
    for (size_t at = 0, length = 0; key[at] && length < NAME_KEY_SIZE - 1; at++)
        if (!at || (!strchr("aeiouy", key[at]) && key[at] != key[at - 1]))
            skeleton.chars[length++] = key[at];
    return skeleton;
}

size_t slips_between(const char *typed, const char *known)
{
    enum { SHORTEST_WITH_ONE = 4, SHORTEST_BY_SOUND = 6, SHORTEST_WITH_TWO = 8 };
    const size_t length = strlen(typed), known_length = strlen(known);
    if (length < SHORTEST_WITH_ONE || *typed != *known || length > known_length + 2 ||
        known_length > length + 2)
        return SIZE_MAX;
    const size_t slips = name_distance(typed, known);
    const bool by_sound = slips <= 3 && length >= SHORTEST_BY_SOUND &&
                          strcmp(skeleton_of(typed).chars, skeleton_of(known).chars) == 0;
    return slips <= 1 + (size_t)(length >= SHORTEST_WITH_TWO) || by_sound ? slips : SIZE_MAX;
}
