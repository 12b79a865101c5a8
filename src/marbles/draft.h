/* Making and changing the cells of a board that is walled all round. */
#ifndef MARBLES_DRAFT_H
#define MARBLES_DRAFT_H

#include "base/budget.h"
#include "base/random.h"
#include "marbles/board.h"

enum { SYMMETRIES = 8 };

/* Fills in the cells for the size and the counts of `shape`, which must fit inside the border. */
void marbles_scatter(const marbles_board *shape, char *cells, rng *random);

/* Adds, removes or moves a wall, or moves a marble or a hole. */
void marbles_nudge(int rows, int cols, char *cells, rng *random);

/* Where a cell comes from in one of a board's turns and mirror images. 0 is the board itself, and
 * from 4 up, rows and columns change places. `row` and `col` are those of the image. */
static inline int marbles_mirror_source(int rows, int cols, int symmetry, int row, int col) {
    int source_row = symmetry & 4 ? col : row;
    int source_col = symmetry & 4 ? row : col;
    return (symmetry & 2 ? rows - 1 - source_row : source_row) * cols +
           (symmetry & 1 ? cols - 1 - source_col : source_col);
}

/* The fewest tilts on a legal board, or -1. */
int marbles_quick_tilts(int rows, int cols, const char *cells);

/* The fewest tilts on any draft, whose cells end in a NUL, found on this thread. It is -1 if there
 * is no solution within `max_moves`, if the search passes `most_states`, or if the budget stops it.
 * Adds to *effort a count that is near the microseconds it took, but is the same everywhere. */
int marbles_draft_tilts(const marbles_board *draft, int32_t max_moves, uint64_t most_states,
                        budget *spent, uint64_t *effort);

#endif
