/* A game played one cell at a time. It shares no code with the solvers, so it can check them. */
#ifndef MARBLES_REPLAY_H
#define MARBLES_REPLAY_H

#include "marbles/board.h"

#include <fewest/check.h>

typedef struct marbles_game {
    int rows, cols;
    char *cells;  /* as in a board, with the marbles where they are now */
    int reds;     /* still on the board */
    bool lost;    /* a blue has dropped */
    int *marbles; /* the cells of those still on the board, in any order */
    size_t marble_count;
} marbles_game;

/* Free the game even after a failure. */
fewest_code marbles_game_start(marbles_game *game, const marbles_board *board,
                               fewest_message *error);
void marbles_game_free(marbles_game *game);

void marbles_game_tilt(marbles_game *game, int tilt);

/* Part of a tilt: rolls one marble to where it stops, and says whether that is a hole. It does not
 * keep `marbles` up to date. */
bool marbles_game_roll(marbles_game *game, int *row, int *col, int tilt);

/* TILTS if the letter names none. */
int marbles_tilt_named(char letter);

/* As fewest_replay, from where the game stands, and playing at most `limit` of the moves. */
fewest_code marbles_game_follow(marbles_game *game, const char *path, int32_t limit,
                                fewest_replay_result *result, fewest_message *error);

fewest_code marbles_replay(const fewest_board *board, const char *path,
                           fewest_replay_result *result, fewest_message *error);

#endif
