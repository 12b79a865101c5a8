/* Judging one program, from its source to the reason why it fails. */
#ifndef JUDGE_SESSION_SESSION_H
#define JUDGE_SESSION_SESSION_H

#include "judge/cases/cases.h"
#include "judge/mistakes/mistakes.h"
#include "judge/run/program.h"
#include "judge/session/outcome.h"

typedef enum stage { STAGE_BUILD, STAGE_RUN, STAGE_SHRINK, STAGE_EXPLAIN, STAGE_SANITIZE } stage;

enum { MOST_WARNINGS = 8 };

typedef struct session {
    /* The caller sets these, and zeroes the rest. */
    const problem *task;
    program subject; /* opened */
    run_limits limits;
    int jobs;
    uint64_t seed;
    test_case *cases;
    size_t case_count;
    size_t cases_made; /* the session makes the rest of them when it needs them */
    /* `total` is 0 where it is not known. False cancels the session. */
    bool (*on_progress)(stage now, size_t done, size_t total);

    size_t cases_run; /* up to and with the one that failed */
    outcome result;
    trial_board board; /* of a failure, or else of a sanitizer's warning */
    bool has_board;
    const mistake *diagnosis;
    size_t warning_count;
    fewest_message warnings[MOST_WARNINGS];

    stage now;
    fewest_code code; /* once this is a failure, nothing more runs */
    fewest_message error;
} session;

/* Builds and judges the program. A fault in the program is no failure of this. */
fewest_code session_judge(session *trial);

#define WARN(trial, ...) NOTE(session_next_warning(trial), NOWHERE, __VA_ARGS__)

static inline fewest_message *session_next_warning(session *trial) {
    return trial->warning_count < MOST_WARNINGS ? &trial->warnings[trial->warning_count++] : NULL;
}

#endif
