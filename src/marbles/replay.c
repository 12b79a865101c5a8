#include "marbles/replay.h"

#include "../path.h"

#include <stdlib.h>

static const int ROW_STEP[TILTS] = {[TILT_UP] = -1, [TILT_DOWN] = 1};
static const int COL_STEP[TILTS] = {[TILT_LEFT] = -1, [TILT_RIGHT] = 1};

fewest_code marbles_game_start(marbles_game *game, const marbles_board *board,
                               fewest_message *error) {
    size_t size = (size_t)board->rows * (size_t)board->cols;
    size_t marbles = (size_t)board->reds + (size_t)board->blues;
    *game = (marbles_game){board->rows, board->cols, calloc(size + 1, 1), board->reds,
                           .marbles = calloc(marbles, sizeof *game->marbles)};
    if (!game->cells || !game->marbles) return FAIL_NO_MEMORY(error);
    memcpy(game->cells, board->cells, size);
    for (size_t cell = 0; cell < size; cell++) {
        if (game->cells[cell] == 'R' || game->cells[cell] == 'B')
            game->marbles[game->marble_count++] = (int)cell;
    }
    return FEWEST_OK;
}

void marbles_game_free(marbles_game *game) {
    free(game->cells);
    free(game->marbles);
}

/* The board's edge stops a marble as a wall does. */
static char cell_at(const marbles_game *game, int row, int col) {
    if (row < 0 || row >= game->rows || col < 0 || col >= game->cols) return '#';
    return game->cells[row * game->cols + col];
}

bool marbles_game_roll(marbles_game *game, int *row, int *col, int tilt) {
    char marble = cell_at(game, *row, *col);
    game->cells[*row * game->cols + *col] = '.';
    char here = '.';
    while (here == '.') {
        char ahead = cell_at(game, *row + ROW_STEP[tilt], *col + COL_STEP[tilt]);
        if (ahead != '.' && ahead != 'O') break;
        *row += ROW_STEP[tilt];
        *col += COL_STEP[tilt];
        here = ahead;
    }
    if (here != 'O')
        game->cells[*row * game->cols + *col] = marble;
    else if (marble == 'R')
        game->reds--;
    else
        game->lost = true;
    return here == 'O';
}

static int first_cell_first(const void *one, const void *other) {
    return *(const int *)one - *(const int *)other;
}

static int last_cell_first(const void *one, const void *other) {
    return *(const int *)other - *(const int *)one;
}

void marbles_game_tilt(marbles_game *game, int tilt) {
    /* The marble in front goes first, so none is stopped by one that is yet to move. */
    bool from_the_end = tilt == TILT_RIGHT || tilt == TILT_DOWN;
    qsort(game->marbles, game->marble_count, sizeof *game->marbles,
          from_the_end ? last_cell_first : first_cell_first);
    size_t kept = 0;
    for (size_t i = 0; i < game->marble_count; i++) {
        int row = game->marbles[i] / game->cols;
        int col = game->marbles[i] % game->cols;
        if (!marbles_game_roll(game, &row, &col, tilt))
            game->marbles[kept++] = row * game->cols + col;
    }
    game->marble_count = kept;
}

int marbles_tilt_named(char letter) {
    int tilt = 0;
    while (tilt < TILTS && letter != TILT_LETTERS[tilt] && letter != TILT_LETTERS[tilt] - 'A' + 'a')
        tilt++;
    return tilt;
}

static void record_outcome(const marbles_game *game, fewest_replay_result *result) {
    if (game->lost) {
        result->outcome = FEWEST_PATH_LOSES;
        NOTE(&result->reason, NOWHERE, "a blue marble drops at move %d", result->played);
    } else if (game->reds > 0) {
        result->outcome = FEWEST_PATH_UNFINISHED;
        NOTE(&result->reason, NOWHERE, "the path ends at move %d with a red marble on the board",
             result->played);
    } else {
        path_record_win(result);
    }
}

fewest_code marbles_game_follow(marbles_game *game, const char *path, int32_t limit,
                                fewest_replay_result *result, fewest_message *error) {
    result->moves = result->played = 0;
    for (const char *at = path_next_move(path); *at; at = path_next_move(at + 1)) {
        int tilt = marbles_tilt_named(*at);
        if (tilt == TILTS)
            return FAIL_AT(error, path_place(path, at),
                           "'%s' does not start with a tilt; use L, R, U and D",
                           excerpt_of(at, strcspn(at, PATH_SEPARATORS)).text);
        result->moves++;
        if (game->lost || game->reds == 0 || result->played == limit) continue;
        marbles_game_tilt(game, tilt);
        result->played++;
    }
    record_outcome(game, result);
    return FEWEST_OK;
}

fewest_code marbles_replay(const fewest_board *board, const char *path,
                           fewest_replay_result *result, fewest_message *error) {
    marbles_game game;
    fewest_code code = marbles_game_start(&game, &board->marbles, error);
    if (code == FEWEST_OK) code = marbles_game_follow(&game, path, INT32_MAX, result, error);
    marbles_game_free(&game);
    return code;
}
