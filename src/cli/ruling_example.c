#include "cli/ruling_example.h"

#include "model/vocabulary.h"

#define TOPIC(name, text) {name, text},
#define RULING(name, text)
const Example TOPIC_EXAMPLES[] = {
#include "examples.inc"
    {0},
};
#undef TOPIC
#undef RULING

#define TOPIC(name, text)
#define RULING(name, text) {name, text},
static const Example RULING_EXAMPLES[] = {
#include "examples.inc"
    {0},
};

const char *ruling_example(Ruling ruling)
{
    for (const Example *example = RULING_EXAMPLES; example->name; example++)
        if (vocabulary_find(VOCABULARY_RULING, example->name) == ruling)
            return example->text;
    return NULL;
}
