#include "puzzle.h"

#include "marbles/legal.h"
#include "marbles/replay.h"
#include "snakes/legal.h"
#include "snakes/replay.h"

static const puzzle_functions SNAKES = {
    .legal = snakes_check_legal,
    .replay = snakes_replay,
};

static const puzzle_functions MARBLES = {
    .legal = marbles_check_legal,
    .replay = marbles_replay,
};

const puzzle_functions *puzzle_of(const fewest_board *board) {
    return board->puzzle == FEWEST_SNAKES ? &SNAKES : &MARBLES;
}
