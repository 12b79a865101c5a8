/* The `snakes` format: LADDERS SNAKES, then that many FROM TO pairs. */
#ifndef SNAKES_READ_H
#define SNAKES_READ_H

#include "snakes/read_list.h"

bool snakes_recognize(const scanner *scan, const opening *start);
fewest_code snakes_read(scanner *scan, const opening *start, fewest_board **board);

/* Adds the `count` pairs that the line at `promise` calls for. */
fewest_code snakes_read_pairs(scanner *scan, place promise, size_t count, jump_list *list);

#endif
