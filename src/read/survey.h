/* What a line outside a board is: the start of one, harmless text, or perhaps a damaged one. */
#ifndef READ_SURVEY_H
#define READ_SURVEY_H

#include "read/line.h"

/* The cell that a character stands for, or 0. */
static inline char cell_of(char character) {
    switch (character) {
    case '#':
    case '.': return character;
    case 'R':
    case 'r': return 'R';
    case 'B':
    case 'b': return 'B';
    case 'O':
    case 'o':
    case '0': return 'O';
    default: return 0;
    }
}

typedef enum line_kind {
    LINE_BLANK,
    LINE_TEXT,
    LINE_ONE_NUMBER,
    LINE_NUMBERS, /* it starts with two or more */
    LINE_CELLS,
    LINE_DAMAGED_NUMBERS,
    LINE_DAMAGED_CELLS,
    LINE_BOARD_IN_TEXT,
    LINE_BINARY,
    /* No survey gives these: a format claims the line as one. */
    LINE_MATRIX,
    LINE_PAIRS,
    LINE_COLUMN_NAMES,
    LINE_UNKNOWN_NAMES,
    LINE_TWO_WAYS
} line_kind;

typedef struct survey {
    line_kind kind;
    span fault;      /* of a damaged line */
    size_t width;    /* characters other than separators */
    size_t foreign;  /* how many of them are not cells */
    size_t numerals; /* how many of them are digits */
    size_t first_foreign;
} survey;

/* Looks at the line from `at` on. */
survey survey_line(const text_line *line, size_t at);

/* Whether the first two tokens from `at` on are numbers, and not the holes of a row. */
bool starts_with_numbers(const text_line *line, size_t at);

#endif
