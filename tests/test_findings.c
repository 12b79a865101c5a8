/* Faults that fuzzing and failed allocations brought to light. */
#include "support/unit.h"

#include <fewest/fewest.h>

SPY_ON(fewest_marbles_new);

static bool has_memory_for_boards = true;

fewest_code spy_fewest_marbles_new(int32_t rows, int32_t cols, const char *cells,
                                   fewest_board **board, fewest_message *error) {
    if (has_memory_for_boards) return real_fewest_marbles_new(rows, cols, cells, board, error);
    *board = NULL;
    return FEWEST_NO_MEMORY;
}

static void the_time_limit_does_not_hide_a_lost_board(void **state) {
    (void)state;
    fewest_hunt_options options = {sizeof options, 5, 5};
    const fewest_limits limits = {sizeof limits, .seconds = 1e-9};
    fewest_hunt *hunt = NULL;
    assert_int_equal(fewest_hunt_new(&options, &hunt, NULL), FEWEST_OK);
    has_memory_for_boards = false;
    assert_int_equal(fewest_hunt_run(hunt, &limits, NULL), FEWEST_NO_MEMORY);
    has_memory_for_boards = true;
    assert_int_equal(fewest_hunt_run(hunt, &limits, NULL), FEWEST_OUT_OF_TIME);
    assert_non_null(fewest_hunt_look(hunt)->board);
    fewest_hunt_free(hunt);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_time_limit_does_not_hide_a_lost_board)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
