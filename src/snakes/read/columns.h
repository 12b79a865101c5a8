/* The header row of a table of jumps, and the fields under it. */
#ifndef SNAKES_READ_COLUMNS_H
#define SNAKES_READ_COLUMNS_H

#include "read/scanner.h"

typedef struct columns {
    char delimiter;      /* a space if the names have no other between them */
    size_t from, to;     /* counted from 0 */
    size_t count, named; /* all the columns, and those with any name */
    bool has_repeats;    /* more than one column is named as the start, or as the end */
} columns;

/* Whether the line from `at` on names a column of starts and a column of ends. */
bool columns_find(text_line *line, size_t at, columns *found);

/* Whether it is two single words as a spreadsheet would save them, whatever they mean. */
bool columns_may_be_named(const text_line *line, size_t at);

/* Field number `index` of the row that starts at `at`, without quotes or padding. */
span columns_field(const text_line *line, size_t at, char delimiter, size_t index);

#endif
