/* A session's program, run on a list of boards. */
#ifndef JUDGE_SESSION_BATCH_H
#define JUDGE_SESSION_BATCH_H

#include "judge/session/session.h"

typedef struct batch {
    session *trial;
    size_t count;
    const trial_board *boards; /* NULL for the session's cases */
    size_t skipped;            /* the session's cases that come before these */
    double seconds;            /* for each run; 0 for the session's limit */
    double deadline;           /* on system_seconds, for them all; 0 for none */
    bool sanitized;
    const char *board_file; /* if set, the board is also in a file of this name; for one board */
    /* What batch_find looks for. NULL means any failure. */
    bool (*is_sought)(const session *trial, const outcome *seen);
} batch;

const trial_board *batch_board(const batch *runs, size_t index);

/* Gives the first board whose outcome is sought, and that outcome. It gives the count if there is
 * none, if the deadline has passed or if the session has failed. */
size_t batch_find(const batch *runs, outcome *found);

/* An observe_fn, whose context is a batch that has no boards yet. */
bool batch_observe(void *context, const trial_board *boards, size_t count, observation *seen);

observation observation_of(const outcome *seen);

/* For work of no known length. */
pool_watcher session_watcher(session *trial);

#endif
