/* The choice of engine. */
#include "marbles/solve.h"

#include "marbles/graph.h"
#include "marbles/small.h"

static search_answer solve_small(const small_board *board, const search_task *task) {
    small_search search;
    uint32_t queue[SMALL_QUEUE];
    uint16_t parents[SMALL_QUEUE];
    small_search_init(&search, queue, task->want_path ? parents : NULL);
    char path[SMALL_PATH_BYTES];
    int16_t tilts = 0;
    small_solver(task->spent->limits.kernel)(&search, board, 1, &tilts, path);
    return answer_with_path(task, tilts, path);
}

search_answer marbles_solve(const fewest_board *board, const search_task *task) {
    small_board small;
    if (small_board_from(&board->marbles, &small)) return solve_small(&small, task);
    return graph_solve(&board->marbles, task);
}
