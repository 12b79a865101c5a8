#include "generate/anneal.h"
#include "generate/attempt.h"
#include "marbles/draft.h"
#include "marbles/small.h"

#include <stdlib.h>

enum { JUDGE_SIDE = SMALL_SIDE + 2, FRESH_TRIES = 12, STEPS_PER_TILT = 600, HEAT = 100 };

typedef struct marbles_goal {
    marbles_board shape;
    int tilts;
    uint64_t effort;
} marbles_goal;

static fewest_code check(const fewest_generate_options *request, fewest_message *error) {
    if (request->moves >= SMALL_QUEUE)
        return FAIL(error, FEWEST_BAD_ARGUMENT,
                    "no legal marble board needs %d tilts; it has fewer positions than that",
                    request->moves);
    return FEWEST_OK;
}

static int score(void *context, const void *cells) {
    marbles_goal *goal = context;
    goal->effort++;
    if (goal->tilts == 0) return 0;
    int tilts = marbles_quick_tilts(goal->shape.rows, goal->shape.cols, cells);
    return tilts < 0 && goal->tilts > 0 ? 2 * goal->tilts : abs(tilts - goal->tilts);
}

static void nudge(void *context, void *cells, rng *random) {
    const marbles_goal *goal = context;
    marbles_nudge(goal->shape.rows, goal->shape.cols, cells, random);
}

/* A board seldom needs more tilts than half the cells inside it. */
static marbles_board random_judge_shape(int tilts, rng *random) {
    int least_area = tilts < 2 ? 3 : tilts < 32 ? 2 * tilts : 64;
    marbles_board shape = {.reds = 1, .blues = 1, .holes = 1};
    do {
        shape.rows = rng_between(random, 3, JUDGE_SIDE);
        shape.cols = rng_between(random, 3, JUDGE_SIDE);
    } while ((shape.rows - 2) * (shape.cols - 2) < least_area);
    return shape;
}

/* The least of the hashes of the board's turns and mirror images. */
static uint64_t fingerprint(const marbles_board *shape, const char *cells) {
    uint64_t least = UINT64_MAX;
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        int rows = symmetry & 4 ? shape->cols : shape->rows;
        int cols = symmetry & 4 ? shape->rows : shape->cols;
        uint64_t hash = (uint64_t)cols;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                int source = marbles_mirror_source(shape->rows, shape->cols, symmetry, row, col);
                hash = mix_bits(hash + (unsigned char)cells[source]);
            }
        }
        if (hash < least) least = hash;
    }
    return least;
}

static attempt try_once(const fewest_generate_options *request, rng *random, budget *spent) {
    marbles_goal goal = {.tilts = request->moves};
    char cells[JUDGE_SIDE * JUDGE_SIDE] = {0};
    bool found = false;
    for (int i = 0; i < FRESH_TRIES && !found; i++) {
        goal.shape = random_judge_shape(goal.tilts, random);
        marbles_scatter(&goal.shape, cells, random);
        found = score(&goal, cells) == 0;
    }
    char scratch[2 * sizeof cells];
    annealing plan = {sizeof cells, nudge, score, &goal, STEPS_PER_TILT * abs(goal.tilts), HEAT};
    found = found || anneal(&plan, cells, scratch, random) == 0;

    attempt made = {.effort = goal.effort};
    if (!found) return made;
    made.fingerprint = fingerprint(&goal.shape, cells);
    if (fewest_marbles_new(goal.shape.rows, goal.shape.cols, cells, &made.board, NULL) != FEWEST_OK)
        budget_stop(spent, FEWEST_NO_MEMORY);
    return made;
}

const board_maker MARBLES_MAKER = {check, try_once};
