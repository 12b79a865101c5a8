/* The search for boards on which two programs part ways. */
#ifndef JUDGE_MISTAKES_EXPOSE_H
#define JUDGE_MISTAKES_EXPOSE_H

#include "judge/mistakes/catalogue.h"

typedef bool board_test_fn(const void *context, const trial_board *board);

/* Tries boards of the shape that suits the mistake, which may be NULL, until one passes. */
bool sift_boards(const problem *task, const mistake *kind, board_test_fn *passes,
                 const void *context, rng *random, trial_board *board);

/* Whether the program is sure to be wrong there. */
bool board_exposes(const problem *task, const habits *program, const trial_board *board);

#endif
