/* The `leetcode` format: a square matrix, numbered in a zigzag from the bottom left. */
#ifndef SNAKES_READ_LEETCODE_H
#define SNAKES_READ_LEETCODE_H

#include "read/scanner.h"

line_kind leetcode_claim(scanner *scan, size_t at);
bool leetcode_recognize(const scanner *scan, const opening *start);
fewest_code leetcode_read(scanner *scan, const opening *start, fewest_board **board);

#endif
