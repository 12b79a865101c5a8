#include "support/plain.h"
#include "support/unit.h"

#include <fewest/fewest.h>
#include <string.h>

enum { MOST_BOARDS = 200 };

typedef struct board_texts {
    char *texts[MOST_BOARDS];
} board_texts;

static board_texts generate(fewest_generate_options options, int jobs, size_t count) {
    options.size = sizeof options;
    options.limits = &(fewest_limits){sizeof(fewest_limits), jobs};
    fewest_generator *generator = NULL;
    assert_int_equal(fewest_generator_new(&options, &generator, NULL), FEWEST_OK);
    board_texts made = {{NULL}};
    for (size_t i = 0; i < count; i++) {
        fewest_board *board = NULL;
        assert_int_equal(fewest_generator_next(generator, &board, NULL), FEWEST_OK);
        bool legal = false;
        assert_int_equal(fewest_check_legal(board, &legal, NULL), FEWEST_OK);
        assert_true(legal);
        if (options.moves != 0) assert_int_equal(plain_solve(board), options.moves);
        assert_int_equal(fewest_board_text(board, &made.texts[i], NULL), FEWEST_OK);
        for (size_t j = 0; j < i; j++) assert_string_not_equal(made.texts[i], made.texts[j]);
        fewest_board_free(board);
    }
    fewest_generator_free(generator);
    return made;
}

static void release(board_texts made) {
    for (size_t i = 0; i < MOST_BOARDS; i++) fewest_text_free(made.texts[i]);
}

static void every_answer_can_be_asked_for(void **state) {
    fewest_puzzle puzzle = PUZZLE_OF(state);
    bool snakes = puzzle == FEWEST_SNAKES;
    for (int moves = snakes ? 2 : -1; moves <= (snakes ? 18 : 30); moves++)
        release(generate((fewest_generate_options){.puzzle = puzzle, .moves = moves}, 2, 5));
}

static void threads_never_change_the_boards(void **state) {
    fewest_generate_options options = {.puzzle = PUZZLE_OF(state), .seed = 9, .moves = 8};
    board_texts alone = generate(options, 1, MOST_BOARDS);
    board_texts shared = generate(options, 3, MOST_BOARDS);
    options.seed++;
    board_texts other = generate(options, 1, 1);
    for (size_t i = 0; i < MOST_BOARDS; i++) assert_string_equal(alone.texts[i], shared.texts[i]);
    assert_string_not_equal(alone.texts[0], other.texts[0]);
    release(alone);
    release(shared);
    release(other);
}

static bool cancel(void *context, const fewest_progress *progress) {
    (void)context;
    (void)progress;
    return false;
}

static void a_hopeless_search_can_be_cancelled(void **state) {
    fewest_limits limits = {.size = sizeof limits, .on_progress = cancel};
    fewest_generate_options options = {sizeof options, &limits, PUZZLE_OF(state), .moves = 99};
    fewest_generator *generator = NULL;
    fewest_board *board = NULL;
    assert_int_equal(fewest_generator_new(&options, &generator, NULL), FEWEST_OK);
    assert_int_equal(fewest_generator_next(generator, &board, NULL), FEWEST_CANCELLED);
    assert_null(board);
    fewest_generator_free(generator);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOR_BOTH_PUZZLES(every_answer_can_be_asked_for),
        FOR_BOTH_PUZZLES(threads_never_change_the_boards),
        FOR_BOTH_PUZZLES(a_hopeless_search_can_be_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
