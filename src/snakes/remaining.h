#ifndef SNAKES_REMAINING_H
#define SNAKES_REMAINING_H

#include "snakes/board.h"

/* Sets *rolls to the fewest that win for a token at rest on `square`, or to -1. */
fewest_code snakes_rolls_remaining(const snakes_board *board, int32_t square, int32_t *rolls,
                                   fewest_message *error);

#endif
