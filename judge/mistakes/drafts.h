/* Legal boards of the shapes that plain random ones seldom have. */
#ifndef JUDGE_MISTAKES_DRAFTS_H
#define JUDGE_MISTAKES_DRAFTS_H

#include "judge/trial_board.h"

typedef trial_board draft_fn(fewest_puzzle puzzle, rng *random);

/* A board whose answer with no cap is `moves`, or near it if the search has bad luck. */
trial_board draft_with_moves(fewest_puzzle puzzle, int moves, rng *random);

draft_fn draft_ten_tilts, draft_eleven_tilts;

/* Jumps start on that many squares in a row. */
draft_fn draft_five_in_a_row, draft_six_in_a_row;

/* For a search that walks every path. */
draft_fn draft_few_paths, draft_many_paths;

/* The one board that is not legal: its hole is walled in, and one tilt rolls red onto a digit 0. */
trial_board draft_digit_hole(int symmetry);

#endif
