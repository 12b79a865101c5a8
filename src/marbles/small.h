/* The engine for one red, one blue and one hole within 8 x 8 cells. A set of cells is one word:
 *
 *      0  1  2  3  4  5  6  7
 *      8  9 10 ...
 *                    ... 62 63
 *
 * With two marbles, a second tilt on the same axis does nothing that one tilt could not, so the
 * axes take turns and each state has two successors. */
#ifndef MARBLES_SMALL_H
#define MARBLES_SMALL_H

#include "base/cpu.h"
#include "marbles/board.h"
#include "solve/lane.h"

enum {
    SMALL_SIDE = 8,
    SMALL_STATES = 64 * 64,
    /* The stop of a marble that drops. Bit 6 stays set when a collision moves it by a cell. */
    DROPPED = 0x50,
};

typedef struct small_board {
    uint64_t open; /* all but the walls */
    uint8_t red, blue, hole;
} small_board;

/* Where a marble alone comes to rest, by tilt and by cell. */
typedef struct stop_table {
    uint8_t stop[TILTS][64];
} stop_table;

/* Memory that many searches can share. Set `stamp` to 0 before the first. */
typedef struct small_search {
    uint8_t stamp;                    /* marks the states of the current search in `seen` */
    uint8_t seen[(DROPPED + 9) << 8]; /* by red | blue << 8 */
    uint32_t queue[SMALL_STATES + 4];
    uint16_t parents[SMALL_STATES + 4];
} small_search;

/* False if the board is not of this engine's kind. */
bool small_board_from(const marbles_board *board, small_board *small);

/* The fewest tilts, or -1. Unless `path` is NULL, it gets a solution: up to SMALL_STATES bytes. */
int small_solve(fewest_kernel kernel, small_search *search, const small_board *board, char *path);

int small_solve_portable(small_search *search, const small_board *board, char *path);
int small_solve_avx2(small_search *search, const small_board *board, char *path);
int small_solve_avx512(small_search *search, const small_board *board, char *path);

/* Where each kind of byte is in the rows of a board in the judges' exact form. */
typedef struct text_shape {
    int rows, cols, stride; /* a stride is a row with its line end */
    uint64_t inside[2], border[2], returns[2], feeds[2]; /* one bit for each of 128 bytes */
    uint64_t cells;                                      /* the inside, as a set of cells */
} text_shape;

/* These read the rows of a legal board of that shape, and return false for anything else. */
bool small_read_portable(const char *text, const text_shape *shape, small_board *board);
bool small_read_avx2(const char *text, const text_shape *shape, small_board *board);
bool small_read_avx512(const char *text, const text_shape *shape, small_board *board);

#endif
