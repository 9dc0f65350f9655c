#include "cli/ruling_example.h"

#include "model/vocabulary.h"

#include "examples.inc"

const char *ruling_example(Ruling ruling)
{
    for (const Example *example = RULING_EXAMPLES; example->name; example++)
        if (vocabulary_find(VOCABULARY_RULING, example->name) == ruling)
            return example->text;
    return NULL;
}
