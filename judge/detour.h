/* Where a path leaves every shortest solution. */
#ifndef JUDGE_DETOUR_H
#define JUDGE_DETOUR_H

#include <fewest/solve.h>

/* Sets *move to the first of the path's `played` moves after which the board can no longer be won
 * in `fewest` moves in all, or to 0 if there is none. A search that reaches a limit fails. */
fewest_code detour_find(const fewest_board *board, const char *path, int32_t played, int32_t fewest,
                        const fewest_limits *limits, int32_t *move, fewest_message *error);

#endif
