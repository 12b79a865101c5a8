/* What one run on one board comes to. */
#ifndef JUDGE_SESSION_OUTCOME_H
#define JUDGE_SESSION_OUTCOME_H

#include "judge/run/process.h"
#include "judge/trial_board.h"

typedef enum grade {
    GRADE_AC,
    GRADE_WA,
    GRADE_TLE,
    GRADE_MLE,
    GRADE_OLE,
    GRADE_RE,
    GRADE_CE
} grade;

/* How an answer is wrong. */
typedef enum flaw {
    FLAW_OTHER,
    FLAW_SILENT,
    FLAW_CHATTER, /* the right answer, with more before or after it */
    FLAW_TOO_FEW,
    FLAW_TOO_MANY, /* which includes -1 where there is a solution */
    FLAW_PATH      /* the number is right */
} flaw;

typedef struct outcome {
    grade mark;
    flaw wrong;
    run_result run;
} outcome;

/* Grades seen->run, whose whole output is given with a NUL after it. */
void outcome_grade(outcome *seen, const problem *task, const trial_board *board, const char *output,
                   size_t length);

bool outcome_is_like(const outcome *one, const outcome *other);

static inline bool outcome_is_runaway(const outcome *seen) {
    return seen->mark == GRADE_TLE || seen->mark == GRADE_MLE || seen->mark == GRADE_OLE;
}

#endif
