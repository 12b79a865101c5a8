/* The `snakes` format: LADDERS SNAKES, then that many FROM TO pairs. */
#ifndef SNAKES_READ_SNAKES_H
#define SNAKES_READ_SNAKES_H

#include "snakes/read/list.h"

line_kind snakes_claim(scanner *scan, size_t at);
bool snakes_recognize(const scanner *scan, const opening *start);
fewest_code snakes_read(scanner *scan, const opening *start, fewest_board **board);

/* Adds the `count` pairs that the line at `promise` calls for. */
fewest_code snakes_read_pairs(scanner *scan, place promise, size_t count, jump_list *list);

/* Whether the scanner's next token is a number that ends its line. */
bool snakes_at_lone_number(scanner *scan);

/* Reads the pairs of a board whose two counts have been read. */
fewest_code snakes_read_counted(scanner *scan, const opening *counts, fewest_board **board);

/* For numbers that could be HackerRank cases as well. */
fewest_code snakes_refuse_two_ways(scanner *scan, place at);

#endif
