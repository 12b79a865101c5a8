#include "snakes/replay.h"

#include "../path.h"

#include <stdlib.h>

fewest_code snakes_game_start(snakes_game *game, const snakes_board *board, fewest_message *error) {
    game->rules = &board->rules;
    game->square = snakes_start(game->rules);
    game->rise = calloc((size_t)board->rules.squares + 1, sizeof *game->rise);
    if (!game->rise) return FAIL_NO_MEMORY(error);
    for (size_t i = 0; i < board->count; i++)
        game->rise[board->jumps[i].from] = board->jumps[i].to - board->jumps[i].from;
    return FEWEST_OK;
}

void snakes_game_free(snakes_game *game) {
    free(game->rise);
}

int32_t snakes_game_roll(snakes_game *game, int32_t roll) {
    const fewest_rules *rules = game->rules;
    int32_t landed = game->square;
    for (; roll > 0 && landed < rules->squares; roll--) landed++;
    if (roll > 0 && rules->overshoot == FEWEST_OVERSHOOT_STAY) return game->square;
    if (rules->overshoot == FEWEST_OVERSHOOT_BOUNCE)
        for (; roll > 0 && landed > snakes_start(rules); roll--) landed--;

    game->square = landed + game->rise[landed];
    while (rules->chain && game->rise[game->square] != 0) game->square += game->rise[game->square];
    return landed;
}

/* 0 if the word is not a number on the die. */
static int32_t roll_named(const char *word, size_t length, int32_t die) {
    int32_t roll = 0;
    for (size_t i = 0; i < length; i++) {
        if (word[i] < '0' || word[i] > '9') return 0;
        roll = roll * 10 + (word[i] - '0');
        if (roll > die) return 0;
    }
    return roll;
}

fewest_code snakes_game_follow(snakes_game *game, const char *path, int32_t limit,
                               fewest_replay_result *result, fewest_message *error) {
    const int32_t last = game->rules->squares;
    result->moves = result->played = 0;
    size_t length = 0;
    for (const char *at = path_next_move(path); *at; at = path_next_move(at + length)) {
        length = strcspn(at, PATH_SEPARATORS);
        int32_t roll = roll_named(at, length, game->rules->die);
        if (roll == 0)
            return FAIL_AT(error, path_place(path, at),
                           "'%s' is not a roll; use numbers from 1 to %d, with commas between them",
                           excerpt_of(at, length).text, game->rules->die);
        result->moves++;
        if (game->square == last || result->played == limit) continue;
        snakes_game_roll(game, roll);
        result->played++;
    }
    if (game->square == last) {
        path_record_win(result);
    } else {
        result->outcome = FEWEST_PATH_UNFINISHED;
        NOTE(&result->reason, NOWHERE, "the path ends at move %d on square %d, short of %d",
             result->played, game->square, last);
    }
    return FEWEST_OK;
}

fewest_code snakes_replay(const fewest_board *board, const char *path, fewest_replay_result *result,
                          fewest_message *error) {
    snakes_game game;
    fewest_code code = snakes_game_start(&game, &board->snakes, error);
    if (code == FEWEST_OK) code = snakes_game_follow(&game, path, INT32_MAX, result, error);
    snakes_game_free(&game);
    return code;
}
