/* A game played one square at a time. It shares no code with the solvers, so it can check them. */
#ifndef SNAKES_REPLAY_H
#define SNAKES_REPLAY_H

#include "snakes/board.h"

#include <fewest/check.h>

typedef struct snakes_game {
    const fewest_rules *rules; /* the board's, so it must outlive the game */
    int32_t *rise;             /* how far the jump from each square goes up; 0 if there is none */
    int32_t square;
} snakes_game;

fewest_code snakes_game_start(snakes_game *game, const snakes_board *board, fewest_message *error);
void snakes_game_free(snakes_game *game);

/* Moves the token, and returns the square on which it landed before any jump. */
int32_t snakes_game_roll(snakes_game *game, int32_t roll);

/* As fewest_replay, from where the game stands, and playing at most `limit` of the moves. */
fewest_code snakes_game_follow(snakes_game *game, const char *path, int32_t limit,
                               fewest_replay_result *result, fewest_message *error);

fewest_code snakes_replay(const fewest_board *board, const char *path, fewest_replay_result *result,
                          fewest_message *error);

#endif
