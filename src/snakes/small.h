/* The engine for the standard rules. A set of squares is 128 bits, and the search runs backwards
 * from the last square, so that taking every jump at once is one gather:
 *
 *     good landings  = { s : rest[s] is a winner }
 *     new winners    = the six squares below each good landing
 *
 * After k rounds the winners are the squares from which k rolls are enough. */
#ifndef SNAKES_SMALL_H
#define SNAKES_SMALL_H

#include "base/cpu.h"

#include <fewest/base.h>

enum {
    LAST_SQUARE = 100,
    SMALL_GROUP = 64, /* boards searched together, so that none waits on its own last round */
    SNAKES_PATH_BYTES = 2 * LAST_SQUARE,
};

/* Where a token that lands on each square comes to rest. Past the last square, itself. */
typedef struct rest_table {
    uint8_t rest[128];
} rest_table;

typedef struct square_set {
    uint64_t low, high;
} square_set;

typedef struct snakes_kernel {
    /* Stores the numbers on lines of two, as far as the text is clean, and returns how many. */
    size_t (*read_numbers)(const char *text, size_t length, uint8_t *numbers, bool *all_clean);
    square_set (*good_landings)(const rest_table *table, square_set winners);
    /* Solves up to SMALL_GROUP boards. */
    void (*count_rolls)(const rest_table *tables, size_t count, int16_t *rolls);
} snakes_kernel;

extern const snakes_kernel SNAKES_PORTABLE, SNAKES_AVX2, SNAKES_AVX512;

const snakes_kernel *snakes_kernel_for(fewest_kernel kernel);

void rest_table_clear(rest_table *table);

/* Writes the shortest path that rolls highest first, for a board that needs `rolls` of them.
 * Returns the end of it, past the NUL. */
char *snakes_small_path(const snakes_kernel *kernel, const rest_table *table, int rolls,
                        char *path);

#define ONLY_LAST_SQUARE ((square_set){0, bit(LAST_SQUARE - 64)})

INLINE square_set shifted_down(square_set set, int by) {
    return (square_set){set.low >> by | set.high << (64 - by), set.high >> by};
}

INLINE square_set joined(square_set a, square_set b) {
    return (square_set){a.low | b.low, a.high | b.high};
}

INLINE square_set six_below(square_set landings) {
    square_set two = joined(landings, shifted_down(landings, 1));
    return joined(joined(shifted_down(two, 1), shifted_down(two, 3)), shifted_down(two, 5));
}

/* Each round visits the boards that are still open, and closes up their list without a branch. */
INLINE void count_rolls_with(square_set (*good_landings)(const rest_table *, square_set),
                             const rest_table *tables, size_t count, int16_t *rolls) {
    square_set winners[SMALL_GROUP];
    uint32_t open[SMALL_GROUP];
    for (uint32_t i = 0; i < count; i++) {
        winners[i] = ONLY_LAST_SQUARE;
        open[i] = i;
    }
    for (int round = 1; count > 0; round++) {
        size_t kept = 0;
        for (size_t i = 0; i < count; i++) {
            uint32_t board = open[i];
            square_set before = winners[board];
            square_set after = joined(before, six_below(good_landings(&tables[board], before)));
            winners[board] = after;
            int start_wins = (int)(after.low >> 1 & 1);
            bool grew = ((after.low ^ before.low) | (after.high ^ before.high)) != 0;
            rolls[board] = (int16_t)(round | (start_wins - 1));
            open[kept] = board;
            kept += (size_t)(grew & !start_wins);
        }
        count = kept;
    }
}

#endif
