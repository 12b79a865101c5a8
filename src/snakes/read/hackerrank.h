/* The `hackerrank` format: a number of cases, then the ladders and the snakes of each. */
#ifndef SNAKES_READ_HACKERRANK_H
#define SNAKES_READ_HACKERRANK_H

#include "read/scanner.h"

line_kind hackerrank_claim(scanner *scan, size_t at);

/* For a file of unknown format: LINE_TWO_WAYS if the line could be `snakes` too. */
line_kind hackerrank_claim_if_clear(scanner *scan, size_t at);

bool hackerrank_recognize(const scanner *scan, const opening *start);
fewest_code hackerrank_read(scanner *scan, const opening *start, fewest_board **board);

/* For text that ends with cases still promised. */
fewest_code hackerrank_refuse_early_end(scanner *scan);

#endif
