/* The table of formats. A new one needs a value in fewest_format, a file and a row. */
#ifndef READ_FORMATS_H
#define READ_FORMATS_H

#include "read/scanner.h"

typedef struct text_format {
    fewest_format id;
    fewest_puzzle raw_puzzle; /* if the format is the judges' own form of a puzzle, else 0 */
    line_claim *claims;       /* NULL if only numbers and rows of cells open its boards */
    /* Whether a first board is in this format. The scanner is at the first token after the
     * opening's numbers, unless they promise that nothing follows. */
    bool (*recognizes)(const scanner *scan, const opening *start);
    fewest_code (*read)(scanner *scan, const opening *start, fewest_board **board);
} text_format;

/* NULL if there is no such format. */
const text_format *format_with_id(fewest_format id);

/* Finds the first board's opening and its format, or returns FEWEST_END. */
fewest_code format_detect(scanner *scan, opening *start, const text_format **format);

#endif
