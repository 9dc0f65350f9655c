/* The search's index: every rule and ruling cut into passages, and the passages in which each term occurs. */
#include <math.h>
#include <string.h>

#include "base/postings.h"
#include "generate/c_source.h"
#include "generate/emit.h"
#include "generate/search_terms.h"

enum { FEWEST_QUESTIONS = 2, MOST_SUBJECTS = 32 };

typedef struct Cut {
    Passage passage;
    const Data *text;
    Terms terms;
} Cut;

typedef struct Usage {
    uint16_t *passages;
    size_t count;
    uint8_t weight, subject;
} Usage;

typedef struct Indexer {
    const Data *words;
    Data *texts, *headings; /* all that is indexed; and the ids, titles and names among it */
    Data *rules;            /* for each article, the rule that gives it its subjects */
    Cut *cuts;
    size_t count;
    Lexicon lexicon;
    Usage *usages; /* for each term */
} Indexer;

static void add_passage(Indexer *indexer, Zone zone, const Data *text)
{
    if (indexer->count == UINT16_MAX)
        data_refuse(text, "the search has too many passages for its 16-bit tables");
    *ARENA_APPEND(&data_arena, indexer->cuts, indexer->count) =
        (Cut){{(uint16_t)indexer->rules->count, 0, zone}, text, {0}};
    data_add(indexer->texts, NULL, text);
    if (zone == ZONE_ID || zone == ZONE_TITLE)
        data_add(indexer->headings, NULL, text);
}

static void add_sentences(Indexer *indexer, Zone zone, const Data *texts)
{
    for (size_t i = 0; i < texts->count; i++) {
        for (const char *at = texts->items[i]->text; *at;) {
            const char *stop = strstr(at, ". ");
            const size_t length = stop && zone == ZONE_TEXT ? (size_t)(stop - at) + 2 : strlen(at);
            add_passage(indexer, zone, data_scalar(texts->items[i], "%.*s", (int)length, at));
            at += length;
        }
    }
}

static void add_article(Indexer *indexer, const Data *entry, const Data *rule)
{
    if (data_list(entry, "asked")->count < FEWEST_QUESTIONS)
        data_refuse(entry, "`%s` needs, under `asked`, %d or more questions that players ask of it",
                    data_required(entry, "id"), FEWEST_QUESTIONS);
    add_sentences(indexer, ZONE_ID, data_list(entry, "id"));
    add_sentences(indexer, ZONE_TITLE, data_list(entry, "title"));
    add_sentences(indexer, ZONE_TEXT, data_list(entry, "text"));
    add_sentences(indexer, ZONE_TEXT, data_list(entry, "readings/text"));
    /* A rule's Karama effect answers "can Karama stop it?" whatever words it uses. */
    if (data_at(entry, "karama"))
        add_passage(indexer, ZONE_KARAMA,
                    data_scalar(entry, "Karama stops: %s", data_required(entry, "karama")));
    add_sentences(indexer, ZONE_ASKED, data_list(entry, "question"));
    add_sentences(indexer, ZONE_ASKED, data_list(entry, "asked"));
    data_add(indexer->rules, NULL, rule);
}

static void add_articles(Indexer *indexer, const Catalogue *catalogue)
{
    const Vocabulary *rules = vocabulary_named(catalogue, indexer->words, "rules");
    const Data *rulings = vocabulary_named(catalogue, indexer->words, "rulings")->rows;
    for (size_t i = 0; i < rules->rows->count; i++)
        add_article(indexer, rules->rows->items[i], rules->rows->items[i]);
    for (size_t i = 0; i < rulings->count; i++)
        add_article(indexer, rulings->items[i],
                    vocabulary_row(rules, data_list(rulings->items[i], "touches")->items[0]->text));
}

static void note_usages(Indexer *indexer)
{
    indexer->usages = arena_take(&data_arena, indexer->lexicon.count * sizeof(Usage));
    for (size_t i = 0; i < indexer->count; i++) {
        Cut *cut = &indexer->cuts[i];
        cut->terms = terms_in(&indexer->lexicon, cut->text, true);
        for (size_t k = 0; k < cut->terms.count; k++) {
            Usage *usage = &indexer->usages[cut->terms.items[k]];
            *ARENA_APPEND(&data_arena, usage->passages, usage->count) = (uint16_t)i;
        }
    }
}

/*
 * A term tells more the fewer articles have it, and the more often a question that uses it is answered by an
 * article that uses it again: `lasgun` nearly always is, and `stuck` seldom.
 */
static uint8_t weight_of(const Indexer *indexer, const Usage *usage)
{
    double articles = 0, asked = 0, echoed = 0;
    for (size_t i = 0; i < usage->count; i++) {
        const Passage *here = &indexer->cuts[usage->passages[i]].passage;
        const bool follows = i && indexer->cuts[usage->passages[i - 1]].passage.article == here->article;
        const bool precedes =
            i + 1 < usage->count && indexer->cuts[usage->passages[i + 1]].passage.article == here->article;
        articles += !follows;
        asked += here->zone == ZONE_ASKED;
        echoed += here->zone == ZONE_ASKED && (follows || precedes);
    }
    const double rarity = log(1 + ((double)indexer->rules->count - articles + 0.5) / (articles + 0.5));
    return usage->count ? (uint8_t)ceil(WEIGHT_UNIT * rarity * sqrt((echoed + 1) / (asked + 3))) : 0;
}

static void emit_postings(Indexer *indexer, Text *out)
{
    size_t start = 0;
    text_add(out, "const TermInfo TERMS[] = {\n");
    for (Usage *usage = indexer->usages; usage < indexer->usages + indexer->lexicon.count; usage++) {
        usage->weight = weight_of(indexer, usage);
        text_format(out, "{%zu, %d, %d},\n", start, usage->weight, usage->subject);
        start += usage->count;
    }
    text_format(out, "{%zu, 0, 0}};\n\nconst uint16_t POSTINGS[] = {\n", start);
    for (const Usage *usage = indexer->usages; usage < indexer->usages + indexer->lexicon.count; usage++)
        for (size_t i = 0; i < usage->count; i++)
            text_format(out, "%d,%s", usage->passages[i], i + 1 == usage->count ? "\n" : "");
    text_add(out, "};\n\nconst Passage PASSAGES[] = {\n");
    for (const Cut *cut = indexer->cuts; cut < indexer->cuts + indexer->count; cut++) {
        int weight = 0;
        for (size_t i = 0; i < cut->terms.count; i++)
            weight += indexer->usages[cut->terms.items[i]].weight;
        text_format(out, "{%d, %d, %d},\n", cut->passage.article, weight, cut->passage.zone);
    }
    text_format(out, "};\nconst size_t PASSAGE_COUNT = %zu;\n\n", indexer->count);
}

static void emit_subjects(Indexer *indexer, const Data *subjects, Text *out)
{
    Subjects modules = 0, reserved = 0;
    if (subjects->count > MOST_SUBJECTS)
        data_refuse(subjects, "there may be at most %d subjects", MOST_SUBJECTS);
    for (size_t i = 0; i < subjects->count; i++) {
        const Data *subject = subjects->items[i], *names = data_list(subject, "named_by");
        data_allow_keys(subject, "rules needs only_if_named named_by");
        modules |= data_at(subject, "needs") ? 1U << i : 0;
        reserved |= data_flag(subject, "only_if_named") ? 1U << i : 0;
        for (size_t k = 0; k < names->count; k++) {
            const Terms terms = terms_in(&indexer->lexicon, names->items[k], false);
            if (terms.count != 1)
                data_refuse(subject, "`%s` is not one term", names->items[k]->text);
            indexer->usages[terms.items[0]].subject = (uint8_t)(i + 1);
        }
    }
    text_format(out, "const Subjects MODULE_SUBJECTS = %u, RESERVED_SUBJECTS = %u;\n\n", modules, reserved);
}

static bool is_of_subject(const Data *rule, const Data *subject)
{
    const char *id = data_required(rule, "id"), *family = data_text(subject, "rules", "");
    if (data_has(data_list(rule, "needs"), data_text(subject, "needs", "")))
        return true;
    const size_t length = strlen(family);
    return length && strncmp(id, family, length) == 0 && (!id[length] || id[length] == '.');
}

static void emit_articles(const Indexer *indexer, const Data *subjects, Text *out)
{
    size_t *lengths = arena_take(&data_arena, indexer->rules->count * sizeof *lengths), total = 0;
    for (const Cut *cut = indexer->cuts; cut < indexer->cuts + indexer->count; cut++) {
        lengths[cut->passage.article] += cut->terms.count;
        total += cut->terms.count;
    }
    text_add(out, "const Article ARTICLES[] = {\n");
    for (size_t i = 0; i < indexer->rules->count; i++) {
        Subjects of = 0;
        for (size_t k = 0; k < subjects->count; k++)
            of |= is_of_subject(indexer->rules->items[i], subjects->items[k]) ? 1U << k : 0;
        text_format(out, "{%u, %.2fF},\n", of, (double)(lengths[i] * indexer->rules->count) / (double)total);
    }
    text_add(out, "};\n\n");
}

static void emit_terms(const Indexer *indexer, const Data *text, Text *out)
{
    const Terms terms = terms_in(&indexer->lexicon, text, false);
    if (terms.count >= PATTERN_TERMS)
        data_refuse(text, "there may be at most %d terms here", PATTERN_TERMS - 1);
    text_add(out, ", {");
    for (size_t i = 0; i < terms.count; i++)
        text_format(out, "%d, ", terms.items[i]);
    text_add(out, "0}");
}

static void emit_patterns(const Indexer *indexer, const Data *overviews, Text *out)
{
    size_t count = 0;
    text_add(out, "const Pattern PATTERNS[] = {\n");
    for (size_t i = 0; i < overviews->count; i++) {
        const Data *overview = overviews->items[i], *forms = data_list(overview, "with");
        for (size_t k = 0; k < forms->count; k++, count++) {
            text_format(out, "{OVERVIEW_%s", c_upper(data_required(overview, "id")));
            emit_terms(indexer, forms->items[k], out);
            emit_terms(
                indexer,
                data_scalar(overview, "%s", *forms->items[k]->text ? data_required(overview, "words") : ""),
                out);
            text_add(out, "},\n");
        }
    }
    text_format(out, "};\nconst size_t PATTERN_COUNT = %zu;\n\n", count);
}

static void emit_term(const Indexer *indexer, const char *word, Text *out)
{
    const Terms terms = terms_in(&indexer->lexicon, data_scalar(indexer->words, "%s", word), false);
    text_format(out, "const Term TERM_FOR_%s = %d;\n", c_upper(word), terms.items[0]);
}

void emit_search(const Catalogue *catalogue, Generated *out)
{
    const Data *sections = data_list(catalogue->files, "search");
    if (!sections->count)
        return;
    const Data *words = sections->items[0], *names = search_names(catalogue, words);
    const Data *subjects = data_list(words, "subjects"), *overviews = data_list(words, "overviews");
    Indexer indexer = {.words = words,
                       .texts = data_new(DATA_LIST, words),
                       .headings = data_new(DATA_LIST, words),
                       .rules = data_new(DATA_LIST, words)};
    add_articles(&indexer, catalogue);
    data_gather(names, "spellings", indexer.headings);
    data_gather(subjects, "named_by", indexer.texts);
    data_gather(overviews, "with", indexer.texts);
    data_gather(overviews, "words", indexer.texts);
    indexer.lexicon = make_lexicon(words, names, indexer.texts);
    note_usages(&indexer);

    text_add(&out->source, "#include \"model/search_index.h\"\n\n");
    emit_lexicon(&indexer.lexicon, &out->source);
    emit_subjects(&indexer, subjects, &out->source);
    emit_postings(&indexer, &out->source);
    emit_articles(&indexer, subjects, &out->source);
    emit_patterns(&indexer, overviews, &out->source);
    emit_term(&indexer, "karama", &out->source);
    emit_term(&indexer, "elsewhere", &out->source);
    emit_spelling(&indexer.lexicon, indexer.headings, &out->source);
}
