#include <stdio.h>

#include "model/case.h"
#include "support/run.h"

Test(example, every_action_has_one_that_is_legal_or_pending)
{
    EACH_ID (kind, VOCABULARY_ACTION_KIND) {
        const char *name = id_text(VOCABULARY_ACTION_KIND, kind);
        const Run example = MENTAT(NULL, "example", name);
        char doing[64];
        snprintf(doing, sizeof doing, "do: %s", name);
        cr_expect(strstr(example.out, doing), "write positions/examples/%s.yaml", name);
        cr_expect(strchr(example.out, '#') && !strstr(example.out, "expect:"), "%s: %s", name, example.out);
        const Run verdict = MENTAT(example.out, "judge", "-");
        cr_expect(verdict.status == 0 || verdict.status == 3, "%s: %s%s", name, verdict.out, verdict.err);
    }
}

Test(example, topics_are_listed_and_a_slip_is_named)
{
    assert_has(MENTAT(NULL, "example").out, "The Emperor ships 5 forces to Carthag");
    assert_has(MENTAT(NULL, "example", "batle").err, "did you mean `battle`?");
    const Run json = MENTAT(NULL, "example", "ship", "--json");
    cr_assert_str_eq(json_string_value(json_at(run_json(&json, 0), "yaml")),
                     MENTAT(NULL, "example", "ship").out);
}

static bool is_decisive_in(json_t *verdict, const char *ruling)
{
    json_t *consulted = json_at(verdict, "rulings");
    for (size_t i = 0; i < json_array_size(consulted); i++)
        if (strcmp(json_string_value(json_at(json_array_get(consulted, i), "id")), ruling) == 0)
            return json_is_true(json_at(json_array_get(consulted, i), "decisive"));
    return false;
}

Test(example, every_ruling_has_one_that_it_decides)
{
    const Run rulings = MENTAT(NULL, "rulings", "--json");
    EACH_ID (ruling, VOCABULARY_RULING) {
        const char *id = id_text(VOCABULARY_RULING, ruling);
        const char *example = json_string_value(json_at(run_json(&rulings, ruling - 1), "example"));
        cr_expect(example, "no case in positions/ expects `decisive: {%s: true}`", id);
        if (!example)
            continue;
        const Run verdict = MENTAT(example, "judge", "-", "--json");
        cr_expect(is_decisive_in(run_json(&verdict, 0), id), "%s decides nothing in:\n%s", id, example);
    }
}
