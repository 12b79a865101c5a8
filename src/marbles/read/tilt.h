/* The `tilt` format: N, then N rows of N cells with no border. */
#ifndef MARBLES_READ_TILT_H
#define MARBLES_READ_TILT_H

#include "read/scanner.h"

/* Claims only a size with the whole board after it on the line. */
line_kind tilt_claim_one_line(scanner *scan, size_t at);

line_kind tilt_claim(scanner *scan, size_t at);
bool tilt_recognize(const scanner *scan, const opening *start);
fewest_code tilt_read(scanner *scan, const opening *start, fewest_board **board);

#endif
