/* The pieces of a line in the `jumps` format, which may be code, prose or a table. */
#ifndef SNAKES_READ_PIECES_H
#define SNAKES_READ_PIECES_H

#include "read/scanner.h"

typedef enum piece_kind {
    PIECE_END,    /* of the line, or the start of a comment */
    PIECE_NUMBER, /* or anything else that starts like one */
    PIECE_WORD,
    PIECE_ARROW,
    PIECE_COLON,
    PIECE_MARK /* any other character */
} piece_kind;

typedef struct piece {
    piece_kind kind;
    span text;
} piece;

/* The first piece from `at` on. Separators and quotes are not pieces. */
piece piece_at(const text_line *line, size_t at);

#endif
