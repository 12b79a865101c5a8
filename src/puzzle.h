/* The table through which the rest of the library reaches either puzzle. */
#ifndef PUZZLE_H
#define PUZZLE_H

#include <fewest/check.h>

/* Each member keeps the contract of the public function that calls it. */
typedef struct puzzle_functions {
    fewest_code (*legal)(const fewest_board *board, bool *legal, fewest_message *reason);
    fewest_code (*replay)(const fewest_board *board, const char *path, fewest_replay_result *result,
                          fewest_message *error);
} puzzle_functions;

const puzzle_functions *puzzle_of(const fewest_board *board);

#endif
