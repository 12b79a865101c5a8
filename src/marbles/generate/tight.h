/* A level is tight if it has one shortest path, and taking away any one marble or inner wall
 * changes its answer. */
#ifndef MARBLES_GENERATE_TIGHT_H
#define MARBLES_GENERATE_TIGHT_H

#include "marbles/generate/draft.h"

/* Takes the idle walls off a draft whose answer is `tilts`, and counts the flaws that are left. It
 * gives 0 only if the draft is now proved tight, and stops once the effort is `most_effort`. */
int marbles_tighten(const marbles_board *shape, char *cells, int tilts, const draft_task *task,
                    uint64_t most_effort);

#endif
