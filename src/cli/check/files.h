/* The case files under a path. */
#ifndef MENTAT_CLI_CHECK_FILES_H
#define MENTAT_CLI_CHECK_FILES_H

#include "base/diagnostic.h"

/* `fault` is NULL, or says why the folder at `path` cannot be read. */
typedef void (*FileVisitor)(const char *path, const Diagnostic *fault, void *context);

/*
 * Visits `path` itself unless it is a folder; otherwise each .yaml, .yml, .json and .jsonl file in and below
 * it, in order of name. Hidden entries and links to folders are passed over.
 */
void visit_case_files(const char *path, FileVisitor visit, void *context);

#endif
