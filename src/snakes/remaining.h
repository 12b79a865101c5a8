#ifndef SNAKES_REMAINING_H
#define SNAKES_REMAINING_H

#include "snakes/board.h"

/* `skip` leads past squares already landed on, so that the time does not grow with the die. */
static inline int32_t first_untried(int32_t *skip, int32_t square) {
    while (skip[square] != 0) {
        skip[square] += skip[square + skip[square]];
        square += skip[square];
    }
    return square;
}

/* Sets *rolls to the fewest that win for a token at rest on `square`, or to -1. */
fewest_code snakes_rolls_remaining(const snakes_board *board, int32_t square, int32_t *rolls,
                                   fewest_message *error);

#endif
