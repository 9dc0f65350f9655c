#include "cli/interactive/telling.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/memory.h"
#include "output/catalogue/search_results.h"
#include "output/diagnostic.h"
#include "output/sentence.h"
#include "output/verdict_page.h"

enum { HITS = 3, HELP_LABEL_WIDTH = 12 };

static Page begin_page(Text *out)
{
    return (Page){.out = out, .colour = wants_colour(STDERR_FILENO), .spoken = true};
}

static void tell_page(Page *page)
{
    fputs(text_chars(page->out), stderr);
    text_free(page->out);
    page_free(page);
}

void tell(const char *label, const char *words)
{
    Page page = begin_page(&(Text){0});
    text_add(&page.words, words);
    page_item(&page, (Item){.label = label, .ink = INK_YELLOW});
    tell_page(&page);
}

void tell_help(void)
{
    static const char *const LINES[][2] = {
        {"a dispute", "Hark attacks with Feyd, dial 3; Atreides has Duncan, 7 and a shield"},
        {"a change", "what if it's the Advanced game · Atreides dials 8 · storm is in 11"},
        {"an answer", "its number, or in words: Moritani reveals it · no thanks"},
        {"a rule", "can karama stop a terror token? · rule lasgun"},
        {"back", "undoes the last line that changed the case"},
        {"new", "forgets all that was said, for another dispute"},
        {"full", "shows every step and source of the verdict"},
        {"stop", "ends, saves if --save was given, and tells how to repeat the case"},
    };
    Page page = begin_page(&(Text){0});
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        text_add(&page.words, LINES[i][1]);
        page_item(&page, (Item){.label = LINES[i][0], .label_width = HELP_LABEL_WIDTH});
    }
    tell_page(&page);
}

void tell_understood(const Case *proposal, Viewer viewer)
{
    Page page = begin_page(&(Text){0});
    page_understood(&page, proposal, viewer);
    tell_page(&page);
}

void tell_verdict(Report *report, bool full)
{
    Page page = begin_page(&(Text){0});
    report->full = full;
    (full ? page_verdict : page_short_verdict)(&page, report);
    tell_page(&page);
}

void tell_refusal(const Report *report)
{
    Text words = {0};
    word_summary(&report->outcome, 1, report->viewer, &words);
    tell("Refused:", text_chars(&words));
    text_free(&words);
}

void diagnose_in_words(const Report *report, Diagnostic *error)
{
    const Case *proposal = report->proposal;
    const char *example = example_sentence(proposal->actions[proposal->action_count - 1].kind);
    diagnose_fault(&report->outcome.fault, error);
    if (proposal->understood && *example && strchr(error->help, '`'))
        diagnostic_help(error, "a form that works: %s", example);
}

/* A line that was typed is quoted without a place. An answer is not quoted, as its key would show. */
void tell_error(Diagnostic error)
{
    if (*error.file == '<') {
        *error.file = '\0';
        error.line = 0;
        if (strchr(error.excerpt, '='))
            *error.excerpt = '\0';
    }
    print_diagnostic(&error);
}

static bool opens_with(const char *line, const char *const *openings)
{
    for (; *openings; openings++)
        if (strncasecmp(line, *openings, strlen(*openings)) == 0)
            return true;
    return false;
}

bool asks_about_rules(const char *line, Likeness most)
{
    static const char *const SUPPOSING[] = {"what if ", "what about ", "how about ", "and ", "but ", NULL};
    static const char *const ASKING[] = {"can ",   "could ", "may ", "must ", "do ",   "does ",
                                         "is ",    "are ",   "who ", "what",  "when ", "where ",
                                         "which ", "why ",   "how ", NULL};
    if (opens_with(line, SUPPOSING) ||
        !(opens_with(line, ASKING) || (strchr(line, '?') && strchr(line, ' '))))
        return false;
    Arena arena = {0};
    const bool asks = strlen(line) <= LONGEST_SENTENCE && likeness_to_a_case(line, &arena) <= most;
    arena_free(&arena);
    return asks;
}

bool tell_rule(const char *question)
{
    Arena arena = {0};
    const Search search = search_catalogue(question, HITS, &arena);
    if (search.count) {
        Page page = begin_page(&(Text){0});
        text_add(&page.words, "Looked up in the rules; the case is unchanged.");
        page_item(&page, (Item){.faint = true});
        page_search(&page, &search, 0);
        tell_page(&page);
    }
    arena_free(&arena);
    return search.count > 0;
}
