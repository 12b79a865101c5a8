/* The `jumps` format: pairs with no count, to the end of the text. */
#ifndef SNAKES_READ_JUMPS_H
#define SNAKES_READ_JUMPS_H

#include "read/scanner.h"

/* Claims a line that only this format could start with. */
line_kind jumps_claim(scanner *scan, size_t at);

/* Once the format is known, pairs need nothing to join them. */
line_kind jumps_claim_bare(scanner *scan, size_t at);

bool jumps_recognize(const scanner *scan, const opening *start);
fewest_code jumps_read(scanner *scan, const opening *start, fewest_board **board);

#endif
