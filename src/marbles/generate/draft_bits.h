/* A breadth-first search with almost no fixed cost, for drafts with any marbles and holes within
 * 8 x 8 cells. Sets of cells are words, as in small.h. */
#ifndef MARBLES_GENERATE_DRAFT_BITS_H
#define MARBLES_GENERATE_DRAFT_BITS_H

#include "marbles/generate/draft.h"

/* The answer is unknown if the draft is too large, or has too many positions. */
draft_answer marbles_bits_search(const marbles_board *draft, const draft_task *task);

#endif
