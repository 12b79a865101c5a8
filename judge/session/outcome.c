#include "judge/session/outcome.h"

#include "judge/answer.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>

static bool starts_token(const char *output, size_t at) {
    return !isspace((unsigned char)output[at]) && (!at || isspace((unsigned char)output[at - 1]));
}

/* An answer has one or two tokens, so only so many at each end are worth a look. */
static bool has_answer_at_an_end(const problem *task, const trial_board *board, const char *output,
                                 size_t length) {
    for (size_t at = length, tokens = 0; at > 0 && tokens < 2; at--) {
        if (!starts_token(output, at - 1)) continue;
        if (answer_is_right(task, board, output + at - 1, length - at + 1)) return true;
        tokens++;
    }
    for (size_t at = 0, tokens = 0; at < length && tokens < 3; at++)
        if (starts_token(output, at) && tokens++ && answer_is_right(task, board, output, at))
            return true;
    return false;
}

static long as_distance(long moves) {
    return moves == -1 ? LONG_MAX : moves;
}

static flaw find_flaw(const problem *task, const trial_board *board, const char *output,
                      size_t length) {
    size_t tokens = 0;
    for (size_t at = 0; at < length; at++) tokens += starts_token(output, at);
    if (!tokens) return FLAW_SILENT;
    if (has_answer_at_an_end(task, board, output, length)) return FLAW_CHATTER;
    bool has_path = task->style == ANSWER_MOVES_THEN_PATH;
    char *end = NULL;
    long got = as_distance(strtol(output, &end, 10));
    long right = as_distance(answer_number(task, trial_board_moves(board)));
    if (end == output || tokens > 1U + has_path) return FLAW_OTHER;
    if (got == right) return has_path ? FLAW_PATH : FLAW_OTHER;
    return got < right ? FLAW_TOO_FEW : FLAW_TOO_MANY;
}

static grade grade_of_ending(const run_result *run) {
    if (run->over_memory) return GRADE_MLE;
    if (run->over_output) return GRADE_OLE;
    if (run->over_time) return GRADE_TLE;
    return run_ended_well(run) ? GRADE_AC : GRADE_RE;
}

void outcome_grade(outcome *seen, const problem *task, const trial_board *board, const char *output,
                   size_t length) {
    seen->mark = grade_of_ending(&seen->run);
    seen->wrong = FLAW_OTHER;
    if (seen->mark != GRADE_AC || answer_is_right(task, board, output, length)) return;
    seen->mark = GRADE_WA;
    seen->wrong = find_flaw(task, board, output, length);
}

static bool exhausts_a_limit(const outcome *seen) {
    return seen->mark == GRADE_TLE || seen->mark == GRADE_MLE;
}

bool outcome_is_like(const outcome *one, const outcome *other) {
    /* A queue that grows for ever meets whichever of the two limits it happens to reach first. */
    if (exhausts_a_limit(one) && exhausts_a_limit(other)) return true;
    return one->mark == other->mark && one->wrong == other->wrong &&
           (one->mark != GRADE_RE || one->run.signal == other->run.signal);
}
