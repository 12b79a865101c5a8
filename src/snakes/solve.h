#ifndef SNAKES_SOLVE_H
#define SNAKES_SOLVE_H

#include "snakes/board.h"
#include "solve/lane.h"
#include "solve/search.h"

search_answer snakes_solve(const fewest_board *board, const search_task *task);

extern const lane SNAKES_LANE;

#endif
