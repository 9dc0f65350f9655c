/* Turns the bytes of a file into UTF-8 whose lines end in LF, a piece at a time. */
#ifndef MENTAT_INPUT_SYNTAX_DECODER_H
#define MENTAT_INPUT_SYNTAX_DECODER_H

#include <stdbool.h>

#include "base/text.h"

enum { DECODER_PIECE = 8 * 1024 };

/* Under ENCODING_BYTES, each byte that is not part of a UTF-8 character is read as Windows-1252. */
typedef enum Encoding { ENCODING_UNKNOWN, ENCODING_BYTES, ENCODING_UTF16_LE, ENCODING_UTF16_BE } Encoding;

/* Set `descriptor`, or make it -1 and set `memory` and `memory_left`. The rest starts as zero. */
typedef struct Decoder {
    int descriptor;
    const char *memory;
    size_t memory_left;
    int failure; /* the errno of a failed read */
    bool ended, after_return, within_line;
    Encoding encoding;
    size_t held;
    unsigned char raw[DECODER_PIECE];
} Decoder;

/* Reads once, and adds what it can to `out`, perhaps nothing. Only until `ended`. */
void decoder_read(Decoder *decoder, Text *out);
bool decoder_would_wait(const Decoder *decoder);

#endif
