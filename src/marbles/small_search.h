/* The code that every kernel of marbles/small.h shares. */
#ifndef MARBLES_SMALL_SEARCH_H
#define MARBLES_SMALL_SEARCH_H

#include "marbles/small.h"

#include <string.h>

#define EVERY_BYTE 0x0101010101010101U

/* A row's eight bits as eight bytes of 0 or 255. */
INLINE uint64_t row_bytes(uint64_t cells, int row) {
    uint64_t spread = (cells >> (8 * row) & 0xFF) * EVERY_BYTE & 0x8040201008040201U;
    uint64_t flags = (spread + 0x7F * EVERY_BYTE) >> 7 & EVERY_BYTE;
    return (flags << 8) - flags;
}

INLINE uint64_t blend(uint64_t mask, uint64_t if_set, uint64_t if_clear) {
    return if_clear ^ ((if_set ^ if_clear) & mask);
}

/* Works on a row of stops at a time. A cell that a marble rolls on from takes its neighbour's stop:
 * along a row in three doubling steps, and along the columns row after row. */
INLINE void find_stops(const small_board *board, stop_table *table) {
    uint64_t open[10] = {0};
    uint64_t rolls[8];
    uint64_t own[8];
    uint64_t stops[TILTS][8];
    for (int row = 0; row < 8; row++) {
        uint64_t hole = row_bytes(bit(board->hole), row);
        open[row + 1] = row_bytes(board->open, row);
        rolls[row] = ~hole;
        own[row] =
            blend(hole, DROPPED * EVERY_BYTE, 0x0706050403020100U + 8 * EVERY_BYTE * (unsigned)row);
    }
    for (int row = 0; row < 8; row++) {
        uint64_t left = own[row];
        uint64_t right = own[row];
        uint64_t goes_left = rolls[row] & open[row + 1] << 8;
        uint64_t goes_right = rolls[row] & open[row + 1] >> 8;
        for (int by = 8; by < 64; by *= 2) {
            left = blend(goes_left, left << by, left);
            right = blend(goes_right, right >> by, right);
            goes_left &= goes_left << by;
            goes_right &= goes_right >> by;
        }
        stops[TILT_LEFT][row] = left;
        stops[TILT_RIGHT][row] = right;
    }
    uint64_t up = 0;
    uint64_t down = 0;
    for (int row = 0, back = 7; row < 8; row++, back--) {
        stops[TILT_UP][row] = up = blend(rolls[row] & open[row], up, own[row]);
        stops[TILT_DOWN][back] = down = blend(rolls[back] & open[back + 2], down, own[back]);
    }
    memcpy(table, stops, sizeof stops);
}

/* A queue entry is  red | blue << 8 | axis to tilt on << 16 | tilts so far << 17, and a pair of
 * successors is  (red | blue << 8) after left or up | (red | blue << 8) after right or down << 16. */
enum { AXIS_SHIFT = 16, AXIS_BIT = 1 << AXIS_SHIFT, TILTS_SHIFT = 17 };

typedef struct pair_table {
    uint32_t stops[2][64]; /* by axis and cell: the two stops, 16 bits apart */
} pair_table;

INLINE uint32_t successors(const pair_table *table, uint32_t entry) {
    /* Marbles with the same stops share a stretch, and the one behind ends a cell short. */
    static const uint32_t short_by[2][2] = {{(1 << 8) - (1U << 16), 1 - (1U << 24)},
                                            {(8 << 8) - (8U << 16), 8 - (8U << 24)}};
    uint32_t red = entry & 0xFF;
    uint32_t blue = entry >> 8 & 0xFF;
    uint32_t axis = entry >> AXIS_SHIFT & 1;
    uint32_t red_stops = table->stops[axis][red];
    uint32_t blue_stops = table->stops[axis][blue];
    uint32_t collision = short_by[axis][red > blue] & -(uint32_t)(red_stops == blue_stops);
    return (red_stops | blue_stops << 8) + collision;
}

INLINE uint32_t wins_among(uint32_t pair) {
    return pair & ~(pair >> 8) & 0x00400040;
}

INLINE void write_path(const small_search *search, const pair_table *table, size_t at, char *path) {
    uint32_t entry = search->queue[at];
    size_t tilts = (entry >> TILTS_SHIFT) + 1;
    bool second = !(wins_among(successors(table, entry)) & 0xFFFF);
    path[tilts] = '\0';
    for (;;) {
        path[--tilts] = TILT_LETTERS[(entry & AXIS_BIT ? 2 : 0) + second];
        if (tilts == 0) return;
        uint16_t child = (uint16_t)entry;
        at = search->parents[at];
        entry = search->queue[at];
        second = (uint16_t)successors(table, entry) != child;
    }
}

/* Breadth first, with no branch but the two ways out. */
INLINE int search_states(small_search *search, const stop_table *stops, const small_board *board,
                         char *path) {
    pair_table table;
    for (int axis = 0; axis < 2; axis++) {
        for (int cell = 0; cell < 64; cell++)
            table.stops[axis][cell] =
                stops->stop[2 * axis][cell] | (uint32_t)stops->stop[2 * axis + 1][cell] << 16;
    }
    if (search->stamp == 0) memset(search->seen, 0, sizeof search->seen);
    const uint8_t stamp = (uint8_t)(search->stamp + 1);
    search->stamp = stamp == UINT8_MAX ? 0 : stamp;

    uint32_t *queue = search->queue;
    queue[0] = board->red | (uint32_t)board->blue << 8;
    queue[1] = queue[0] | AXIS_BIT;
    search->seen[queue[0]] = stamp;
    for (size_t head = 0, tail = 2; head < tail; head++) {
        uint32_t entry = queue[head];
        uint32_t pair = successors(&table, entry);
        if (wins_among(pair)) {
            if (path) write_path(search, &table, head, path);
            return (int)(entry >> TILTS_SHIFT) + 1;
        }
        uint32_t next = ((entry & ~0xFFFFU) ^ AXIS_BIT) + (1U << TILTS_SHIFT);
        for (int half = 0; half < 2; half++, pair >>= 16) {
            uint32_t state = pair & 0xFFFF;
            queue[tail] = next | state;
            if (path) search->parents[tail] = (uint16_t)head;
            tail += (size_t)((search->seen[state] != stamp) & (state < 64 << 8));
            search->seen[state] = stamp;
        }
    }
    return -1;
}

#endif
