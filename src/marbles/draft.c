#include "marbles/draft.h"

#include "marbles/large/search.h"
#include "marbles/small.h"

#include <string.h>

static int inside_cell(int rows, int cols, rng *random) {
    int row = rng_between(random, 1, rows - 2);
    return row * cols + rng_between(random, 1, cols - 2);
}

static bool is_piece(char cell) {
    return cell != '#' && cell != '.';
}

void marbles_scatter(const marbles_board *shape, char *cells, rng *random) {
    int rows = shape->rows;
    int cols = shape->cols;
    int wall_percent = rng_between(random, 5, 35);
    memset(cells, '#', (size_t)rows * (size_t)cols);
    for (int row = 1; row < rows - 1; row++) {
        for (int col = 1; col < cols - 1; col++)
            cells[row * cols + col] = rng_below(random, 100) < wall_percent ? '#' : '.';
    }
    const int counts[] = {shape->reds, shape->blues, shape->holes};
    for (int kind = 0; kind < 3; kind++) {
        for (int placed = 0; placed < counts[kind];) {
            char *cell = &cells[inside_cell(rows, cols, random)];
            if (is_piece(*cell)) continue;
            *cell = "RBO"[kind];
            placed++;
        }
    }
}

void marbles_nudge(int rows, int cols, char *cells, rng *random) {
    int kind = rng_below(random, 8);
    int at = inside_cell(rows, cols, random);
    while (kind == 0 && !is_piece(cells[at])) at = inside_cell(rows, cols, random);
    if (kind >= 4 && !is_piece(cells[at])) {
        cells[at] = cells[at] == '#' ? '.' : '#';
        return;
    }
    int other = 0;
    do other = inside_cell(rows, cols, random);
    while (cells[other] == cells[at]);
    char held = cells[at];
    cells[at] = cells[other];
    cells[other] = held;
}

int marbles_quick_tilts(int rows, int cols, const char *cells) {
    small_board small;
    small_board_from(&(marbles_board){rows, cols, 1, 1, 1, cells}, &small);
    return small_solve_one(fewest_best_kernel(), &small, NULL);
}

int marbles_draft_tilts(const marbles_board *draft, int32_t max_moves, uint64_t most_states,
                        budget *spent, uint64_t *effort) {
    small_board small;
    search_answer answer = UNSOLVABLE;
    if (small_board_from(draft, &small)) {
        answer.moves = small_solve_one(spent->limits.kernel, &small, NULL);
        ++*effort;
    } else {
        answer = large_solve(
            draft, &(search_task){spent, max_moves, .most_states = most_states, .is_part = true});
        *effort += 8 + answer.states / 4 + (uint64_t)(draft->rows * draft->cols / 16);
    }
    return answer.moves <= max_moves ? answer.moves : -1;
}
