#include "generate/english_words.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "generate/data.h"

enum { LONGEST_LINE = 256 };

void each_english_word(void (*take)(const Word *word, void *context), void *context)
{
    FILE *file = fopen(WORD_LIST, "r");
    if (!file)
        data_refuse(&(Data){.file = WORD_LIST},
                    "%s; run `make setup`, or set WORD_LIST to a file of English words", strerror(errno));
    for (char line[LONGEST_LINE]; fgets(line, sizeof line, file);) {
        const char *at = line;
        Word word;
        if (next_word(&at, &word) && (*at == '\n' || !*at))
            take(&word, context);
    }
    fclose(file);
}
