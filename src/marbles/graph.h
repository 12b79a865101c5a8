/* The engine for any marble board: breadth-first search over lists of marbles. */
#ifndef MARBLES_GRAPH_H
#define MARBLES_GRAPH_H

#include "marbles/board.h"
#include "solve/search.h"

search_answer graph_solve(const marbles_board *board, const search_task *task);

#endif
