/* One variant of one mistake, held against what the real program does. */
#ifndef JUDGE_MISTAKES_SUSPECT_H
#define JUDGE_MISTAKES_SUSPECT_H

#include "judge/mistakes/catalogue.h"

typedef struct suspect {
    const mistake *kind;
    habits program;
    uint64_t odd_ending; /* a hash of what it does when it finds no route, if not the usual; or 0 */
    int wrong_as_forecast; /* boards so far */
} suspect;

/* Whether the model could have done this. It learns from the observation. */
bool suspect_fits(suspect *held, const problem *task, const trial_board *board,
                  const observation *seen);

/* As suspect_fits, and the mistake is why the program failed. */
bool suspect_explains(suspect *held, const problem *task, const trial_board *board,
                      const observation *failure);

/* Whether the output is what the problem asks for when `moves` are needed, whatever its path. */
bool observation_claims(const observation *seen, const problem *task, int moves);

#endif
