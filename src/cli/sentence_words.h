/* Finding the sentences among a command's arguments, with or without quotes. */
#ifndef MENTAT_CLI_SENTENCE_WORDS_H
#define MENTAT_CLI_SENTENCE_WORDS_H

#include "cli/case_options.h"

/* Adds the sentences to the overrides, and gives the other arguments. */
Words take_sentences(CaseOptions *options);

bool is_file(const char *word);

/* Whether it is KEY=VALUE, and neither a file nor a sentence with an equals sign in it. */
bool is_term(const char *word);

/* Whether it could be a word of a sentence: it is no KEY=VALUE, and does not look like a file's name. */
bool is_loose(const char *word);

bool is_action(const char *word);

/* Whether the name ends, in any case, in one of the `extensions`, such as ".json .jsonl". */
bool has_extension(const char *name, const char *extensions);

#endif
