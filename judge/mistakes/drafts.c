#include "judge/mistakes/drafts.h"

#include "judge/mistakes/model.h"

#include <string.h>

enum { ANNEAL_STEPS = 1500, MANY_TILTS = 20, MANY_ROLLS = 17 };

trial_board draft_with_moves(fewest_puzzle puzzle, int moves, rng *random) {
    int least = puzzle == FEWEST_SNAKES ? 1 : 7, most = puzzle == FEWEST_SNAKES ? 4 : TRIAL_SIDE;
    int first = rng_between(random, least, most), second = rng_between(random, least, most);
    trial_board board = trial_board_sized(puzzle, first, second, random);
    trial_board_aim(&board, moves, ANNEAL_STEPS, random);
    return board;
}

trial_board draft_ten_tilts(fewest_puzzle puzzle, rng *random) {
    return draft_with_moves(puzzle, FEWEST_JUDGE_TILTS, random);
}

trial_board draft_eleven_tilts(fewest_puzzle puzzle, rng *random) {
    return draft_with_moves(puzzle, FEWEST_JUDGE_TILTS + 1, random);
}

static trial_board draft_jumps_in_a_row(int length, rng *random) {
    for (;;) {
        trial_board board = {FEWEST_SNAKES, .ladders = rng_between(random, 1, length - 1)};
        int first = rng_between(random, 10, 80), shift = rng_below(random, length);
        board.snakes = length - board.ladders;
        for (int i = 0; i < length; i++) {
            board.jumps[i].from = first + (i + shift) % length;
            board.jumps[i].to = i < board.ladders
                                    ? rng_between(random, first + length, LAST_SQUARE - 1)
                                    : rng_between(random, 2, first - 1);
        }
        if (trial_board_is_legal(&board)) return board;
    }
}

trial_board draft_five_in_a_row(fewest_puzzle puzzle, rng *random) {
    (void)puzzle;
    return draft_jumps_in_a_row(DIE - 1, random);
}

trial_board draft_six_in_a_row(fewest_puzzle puzzle, rng *random) {
    (void)puzzle;
    return draft_jumps_in_a_row(DIE, random);
}

/* Every first roll climbs to `landing` or just past it, above the only snake, so no path loops. */
static trial_board draft_without_loops(int landing, rng *random) {
    trial_board board = {FEWEST_SNAKES, .ladders = DIE, .snakes = 1};
    int shift = rng_below(random, DIE), head = rng_between(random, DIE + 3, landing - 1);
    for (int i = 0; i < DIE; i++)
        board.jumps[i] = (fewest_jump){2 + i, landing + (i + shift) % DIE};
    board.jumps[DIE] = (fewest_jump){head, rng_between(random, DIE + 2, head - 1)};
    return board;
}

trial_board draft_few_paths(fewest_puzzle puzzle, rng *random) {
    if (puzzle == FEWEST_MARBLES) return trial_board_random(puzzle, random);
    return draft_without_loops(rng_between(random, 87, LAST_SQUARE - DIE), random);
}

trial_board draft_many_paths(fewest_puzzle puzzle, rng *random) {
    bool coin = rng_below(random, 2);
    if (puzzle == FEWEST_SNAKES)
        return coin ? draft_without_loops(DIE + 4, random)
                    : draft_with_moves(puzzle, MANY_ROLLS, random);
    return coin && rng_below(random, 32) == 0
               ? draft_with_moves(puzzle, MANY_TILTS, random)
               : trial_board_sized(puzzle, TRIAL_SIDE, TRIAL_SIDE, random);
}

trial_board draft_digit_hole(int symmetry) {
    static const char cells[] = "#####"
                                "#R.0#"
                                "#####"
                                "#B#O#"
                                "#####";
    trial_board board = {FEWEST_MARBLES, 5, 5};
    memcpy(board.cells, cells, sizeof cells - 1);
    return trial_board_mirrored(&board, symmetry);
}
