#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/text.h"
#include "faults/rigged.h"
#include "mentat/mentat.h"
#include "support/cases.h"
#include "support/run.h"

static char *verdicts;

static MentatStatus judged(const char *text, const MentatOptions *options)
{
    mentat_free(verdicts);
    return mentat_judge(text, strlen(text), options, &verdicts);
}

static void release(void)
{
    mentat_free(verdicts);
}

TestSuite(library, .fini = release);

Test(library, it_gives_what_the_command_prints)
{
    const char *cases = LEGAL_CASE "---\n" ROBBERY_CASE "---\n" ILLEGAL_CASE;
    cr_assert_eq(judged(cases, NULL), MENTAT_PENDING);
    cr_assert_str_eq(verdicts, MENTAT(cases, "judge", "--json", "-").out);
    cr_assert_eq(judged(ROBBERY_CASE, &(MentatOptions){.view = "public", .pass = true}), MENTAT_LEGAL);
    cr_assert_str_eq(verdicts,
                     MENTAT(ROBBERY_CASE, "judge", "--json", "-", "--pass", "--view", "public").out);
}

Test(library, it_names_its_version)
{
    cr_assert_str_eq(mentat_version(), MENTAT_VERSION);
}

Test(library, bad_input_is_an_error_verdict)
{
    cr_assert_eq(judged("strom: 4\n---\n" ROBBERY_CASE, &(MentatOptions){.name = "post 12"}), MENTAT_ERROR);
    assert_has(verdicts, "\"file\":\"post 12\",\"line\":1,\"column\":1");
    cr_assert_eq(judged("", NULL), MENTAT_ERROR);
    cr_assert_eq(judged(LEGAL_CASE, &(MentatOptions){.view = "nobody"}), MENTAT_ERROR);
    assert_lacks(verdicts, "position");
}

static rlim_t address_space_used(void)
{
    return strtoul(file_contents("/proc/self/statm"), NULL, 10) * (rlim_t)sysconf(_SC_PAGESIZE);
}

Test(library, running_out_of_memory_gives_no_answer_and_does_no_harm)
{
    /* The address sanitiser needs more address space than any limit leaves it. */
    need_rig();
    Text many = {0};
    for (int i = 0; i < 1000; i++)
        text_format(&many, "---\ntitle: %0*d\n" LEGAL_CASE, 1 << 16, i);
    struct rlimit before;
    cr_assert_eq(getrlimit(RLIMIT_AS, &before), 0);
    cr_assert_eq(setrlimit(RLIMIT_AS, &(struct rlimit){address_space_used() + (4 << 20), before.rlim_max}),
                 0);
    const MentatStatus status = judged(text_chars(&many), NULL);
    setrlimit(RLIMIT_AS, &before);
    text_free(&many);
    cr_assert_eq(status, MENTAT_OUT_OF_MEMORY);
    cr_assert_null(verdicts);
    cr_assert_eq(judged(LEGAL_CASE, NULL), MENTAT_LEGAL);
}

static long hosts_blocks;

static void *hosts_allocate(size_t size)
{
    hosts_blocks++;
    return malloc(size);
}

Test(library, uses_its_hosts_jansson_allocator_and_leaves_it_in_place)
{
    static const char CASE[] =
        "{\"action\": {\"do\": \"ship\", \"by\": \"emperor\", \"to\": \"carthag\", \"forces\": 1}}";
    json_set_alloc_funcs(hosts_allocate, free);
    char *printed = NULL;
    cr_assert_eq(mentat_judge(CASE, strlen(CASE), NULL, &printed), MENTAT_LEGAL);
    mentat_free(printed);
    json_malloc_t allocate = NULL;
    json_get_alloc_funcs(&allocate, NULL);
    cr_assert(allocate == hosts_allocate && hosts_blocks > 0);
}
