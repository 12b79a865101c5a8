/* The `snakes` format: LADDERS SNAKES, then that many FROM TO pairs. */
#ifndef SNAKES_READ_H
#define SNAKES_READ_H

#include "read/scanner.h"

bool snakes_recognize(const scanner *scan, const opening *start);
fewest_code snakes_read(scanner *scan, const opening *start, fewest_board **board);

#endif
