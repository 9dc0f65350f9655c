#include "output/manual/syntax.h"

#include <ctype.h>
#include <limits.h>

static void gather(const struct argp *syntax, Flags *flags)
{
    for (const struct argp_option *flag = syntax->options; flag && (flag->name || flag->key || flag->doc);
         flag++) {
        if (flag->name && !(flag->flags & (OPTION_HIDDEN | OPTION_DOC)) && flags->count < MOST_FLAGS)
            flags->items[flags->count++] = flag;
    }
    for (const struct argp_child *child = syntax->children; child && child->argp; child++)
        gather(child->argp, flags);
}

Flags flags_of(const struct argp *syntax)
{
    Flags flags = {0};
    gather(syntax, &flags);
    return flags;
}

char flag_letter(const struct argp_option *flag)
{
    return flag->key > 0 && flag->key <= SCHAR_MAX && isalnum(flag->key) ? (char)flag->key : '\0';
}
