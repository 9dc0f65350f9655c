/* What the catalogue must say of its sources, beyond what its columns require. */
#include "generate/emit.h"

#include <stdlib.h>
#include <string.h>

#include "generate/c_source.h"

static bool says(const Data *map, const char *key, const char *value)
{
    return strcmp(data_text(map, key, ""), value) == 0;
}

/* The emitters have already refused an unknown source. */
static const Data *source_of(const Data *sources, const Data *citation)
{
    size_t i = 0;
    while (!says(sources->items[i], "id", data_required(citation, "source")))
        i++;
    return sources->items[i];
}

static void check_first_hand(const Data *source, const Data *citation)
{
    const char *at = data_text(citation, "at", "");
    do {
        const size_t length = strcspn(at, ",");
        if (!data_has(data_list(source, "seen"), arena_text(&data_arena, at, length)))
            data_refuse(citation,
                        "`%s` was not seen at first hand here: say through what it is known, with `via`",
                        data_required(source, "id"));
        at += length + strspn(at + length, ", ");
    } while (*at);
}

static void check_pages(const Data *book, const Data *at)
{
    const char *numbers = at->text + strspn(at->text, "p");
    if (numbers == at->text || strncmp(numbers, ". ", 2) != 0 || !numbers[2])
        data_refuse(at,
                    "a book is cited by page, as `p. 9` or `pp. 9-10, 22`; leave `at` out if none is known");
    for (const char *next = numbers + 2; *next;) {
        char *end;
        const long page = strtol(next, &end, 10);
        if (page < 1 || page > c_number(data_at(book, "pages")))
            data_refuse(at, "`%s` has pages 1 to %s, and not `%s`", data_required(book, "id"),
                        data_required(book, "pages"), at->text);
        next = end + strspn(end, "-, ");
    }
}

static void check_places(const Data *sources, const Data *entry)
{
    const Data *citations = data_list(entry, "sources");
    for (size_t i = 0; i < citations->count; i++) {
        const Data *citation = citations->items[i], *source = source_of(sources, citation);
        if (says(source, "kind", "publisher") && !data_at(citation, "via"))
            check_first_hand(source, citation);
        if (data_at(source, "pages") && data_at(citation, "at"))
            check_pages(source, data_at(citation, "at"));
    }
}

/* Whether the entry cites a source of that kind, with the key `having`. */
static bool cites(const Data *sources, const Data *entry, const char *kind, const char *having)
{
    const Data *citations = data_list(entry, "sources");
    for (size_t i = 0; i < citations->count; i++)
        if (says(source_of(sources, citations->items[i]), "kind", kind) &&
            data_at(citations->items[i], having))
            return true;
    return false;
}

static void check_rule(const Data *sources, const Data *rule)
{
    check_places(sources, rule);
    if (!cites(sources, rule, "publisher", "at") && !cites(sources, rule, "variant", "at") &&
        !data_at(rule, "rests_on"))
        data_refuse(rule, "`%s` cites no page or card: say what it stands on, with `rests_on`",
                    data_required(rule, "id"));
}

static void check_ruling(const Data *sources, const Data *ruling)
{
    check_places(sources, ruling);
    if (says(ruling, "status", "print") && !cites(sources, ruling, "publisher", "at"))
        data_refuse(ruling, "`%s` is answered in print, but cites no page or card",
                    data_required(ruling, "id"));
    if (says(ruling, "status", "designer") && !cites(sources, ruling, "designer", "source"))
        data_refuse(ruling, "`%s` is answered by a designer, but cites none", data_required(ruling, "id"));
}

void check_citations(const Catalogue *catalogue)
{
    const Data *sources = data_list(catalogue->files, "sources");
    const Data *rules = data_list(catalogue->files, "rules"),
               *rulings = data_list(catalogue->files, "rulings");
    for (size_t i = 0; i < rules->count; i++)
        check_rule(sources, rules->items[i]);
    for (size_t i = 0; i < rulings->count; i++)
        check_ruling(sources, rulings->items[i]);
}
