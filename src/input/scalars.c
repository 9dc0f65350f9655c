#include "input/scalars.h"

#include <string.h>
#include <strings.h>

enum { BEYOND_ANY_LIMIT = 1000000 };

typedef enum Fraction { FRACTION_NONE, FRACTION_HALF, FRACTION_OTHER, NOT_A_NUMBER } Fraction;

typedef struct Amount {
    int whole;
    Fraction fraction;
    bool negative;
} Amount;

bool says(const Node *node, const char *word)
{
    return (node->text[0] | 0x20) == word[0] && strcasecmp(node->text, word) == 0;
}

bool says_none(const Node *node)
{
    return says(node, "none") || says(node, "false") || says(node, "no");
}

bool read_flag(Intake *in, Entry entry, bool *flag)
{
    *flag = says(entry.value, "true") || says(entry.value, "yes");
    return *flag || says(entry.value, "false") || says(entry.value, "no") ||
           wrong_kind(in, entry, "`true` or `false`");
}

/* Three places, as in `1,000`, may be a thousand or may be one, so they are neither. */
static Fraction fraction_of(const char *rest)
{
    const char *sign = rest + (*rest == ' ');
    if (strcmp(sign, "½") == 0 || strcmp(rest, " 1/2") == 0)
        return FRACTION_HALF;
    if ((*rest != '.' && *rest != ',') || !is_digits(rest + 1))
        return NOT_A_NUMBER;
    if (strcmp(rest + 1, "0") == 0 || strcmp(rest + 1, "00") == 0)
        return FRACTION_NONE;
    return strcmp(rest + 1, "5") == 0 || strcmp(rest + 1, "50") == 0 ? FRACTION_HALF : FRACTION_OTHER;
}

static Amount amount_of(const char *text)
{
    Amount amount = {.negative = *text == '-'};
    text += *text == '-' || *text == '+';
    if (!*text)
        amount.fraction = NOT_A_NUMBER;
    for (; *text >= '0' && *text <= '9'; text++)
        if (amount.whole < BEYOND_ANY_LIMIT)
            amount.whole = amount.whole * 10 + (*text - '0');
    if (*text)
        amount.fraction = fraction_of(text);
    return amount;
}

static bool check_range(Intake *in, Entry entry, int halves, int min, int max)
{
    if (halves >= 2 * min && halves <= 2 * max)
        return true;
    if (halves < 0 && min == 0)
        return node_fault(entry.value, in->error, "`%.80s` cannot be negative, and is %.40s", entry.key->text,
                          entry.value->text);
    return node_fault(entry.value, in->error, "`%.80s` must be from %d to %d, not %.40s", entry.key->text,
                      min, max, entry.value->text);
}

static int halves_in(Amount amount)
{
    return (amount.negative ? -1 : 1) * (2 * amount.whole + (amount.fraction == FRACTION_HALF));
}

bool read_number(Intake *in, Entry entry, int min, int max, int *number)
{
    const Amount amount = amount_of(entry.value->text);
    *number = halves_in(amount) / 2;
    if (amount.fraction != FRACTION_NONE)
        return wrong_kind(in, entry, "a whole number");
    return check_range(in, entry, halves_in(amount), min, max);
}

bool read_halves(Intake *in, Entry entry, int min, int max, int *halves)
{
    const Amount amount = amount_of(entry.value->text);
    *halves = halves_in(amount);
    if (amount.fraction > FRACTION_HALF)
        return wrong_kind(in, entry, "a whole number or a half, such as 2.5");
    return check_range(in, entry, *halves, min, max);
}
