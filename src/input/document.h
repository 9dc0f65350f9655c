/* One document as a case. */
#ifndef MENTAT_INPUT_DOCUMENT_H
#define MENTAT_INPUT_DOCUMENT_H

#include "input/intake.h"
#include "input/reader.h"

/* If `*root` is a verdict that was printed as JSON, replaces it by the case that it stands for. */
bool unwrap_verdict(Intake *in, Node **root);

/* Reads all but `expect`. The case is neither completed nor validated. */
bool read_document(Intake *in, const Node *root, const Overrides *overrides, Case *proposal);

#endif
