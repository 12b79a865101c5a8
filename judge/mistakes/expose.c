#include "judge/mistakes/expose.h"

enum { PLAIN_TRIES = 1500, DRAFT_TRIES = 150, PANEL_SIZE = 12, ROUNDS = 3, POLISH_STEPS = 30 };

/* Variants that stand for all those of a mistake. */
typedef struct panel {
    const problem *task;
    int count;
    habits programs[PANEL_SIZE];
} panel;

bool sift_boards(const problem *task, const mistake *kind, board_test_fn *passes,
                 const void *context, rng *random, trial_board *board) {
    draft_fn *draft = kind ? model_of(kind)->draft : NULL;
    for (int tries = draft ? DRAFT_TRIES : PLAIN_TRIES; tries > 0; tries--) {
        *board = (draft ? draft : trial_board_random)(task->puzzle, random);
        if (passes(context, board)) return true;
    }
    return false;
}

bool board_exposes(const problem *task, const habits *program, const trial_board *board) {
    return forecasts_conflict(task, forecast_of(task, program, board), forecast_right(task, board));
}

static panel panel_of(const problem *task, const mistake *kind, rng *random) {
    int variants = variant_count(kind);
    panel chosen = {task, variants < PANEL_SIZE ? variants : PANEL_SIZE};
    for (int i = 0; i < chosen.count; i++) {
        bool in_turn = variants <= PANEL_SIZE || i == 0;
        chosen.programs[i] = variant_habits(kind, in_turn ? i : rng_below(random, variants));
    }
    return chosen;
}

/* The first variant is the commonest, and so outweighs all the others. */
static int count_escapes(void *context, const trial_board *board) {
    const panel *judged = context;
    if (!board_exposes(judged->task, &judged->programs[0], board)) return judged->count;
    int escapes = 0;
    for (int i = 1; i < judged->count; i++)
        escapes += !board_exposes(judged->task, &judged->programs[i], board);
    return escapes;
}

static bool exposes_first(const void *context, const trial_board *board) {
    const panel *judged = context;
    return board_exposes(judged->task, &judged->programs[0], board);
}

bool mistake_find_board(const problem *task, const mistake *kind, rng *random, trial_board *board) {
    panel judged = panel_of(task, kind, random);
    int fewest = judged.count;
    for (int round = 0; round < ROUNDS && fewest > 0; round++) {
        trial_board found;
        if (!sift_boards(task, kind, exposes_first, &judged, random, &found)) continue;
        int steps = model_of(kind)->draft ? 0 : POLISH_STEPS;
        int escapes = trial_board_anneal(&found, count_escapes, &judged, steps, random);
        if (escapes >= fewest) continue;
        fewest = escapes;
        *board = found;
    }
    return fewest < judged.count;
}
