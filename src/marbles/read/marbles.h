/* The `marbles` format: ROWS COLS and then the rows, or the rows alone. */
#ifndef MARBLES_READ_MARBLES_H
#define MARBLES_READ_MARBLES_H

#include "read/scanner.h"

bool marbles_recognize(const scanner *scan, const opening *start);
fewest_code marbles_read(scanner *scan, const opening *start, fewest_board **board);

/* Fails if a field with nothing in it lies between the scanner and the token. */
fewest_code marbles_refuse_blank_cell(scanner *scan, span token);

fewest_code marbles_refuse_size(scanner *scan, place at);

#endif
