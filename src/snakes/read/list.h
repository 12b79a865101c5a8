/* The jumps of the board being read, each with its place. They lie in the scanner's room. */
#ifndef SNAKES_READ_LIST_H
#define SNAKES_READ_LIST_H

#include "read/scanner.h"

typedef struct jump_list {
    size_t count;
} jump_list;

/* `at` is the place to blame if the board refuses the jump. */
fewest_code jump_list_add(scanner *scan, jump_list *list, fewest_jump jump, place at);

/* Reads a token of the current line as a square of the board. */
fewest_code jump_list_read_square(scanner *scan, span token, int32_t *square);

/* Adds the jump whose squares are two tokens of the current line. */
fewest_code jump_list_read(scanner *scan, jump_list *list, span from, span to);

fewest_code jump_list_finish(scanner *scan, const jump_list *list, const fewest_rules *rules,
                             fewest_board **board);

#endif
