/* Any marble board as it would usually be solved: breadth-first over sorted lists of marbles, with
 * a hash set of those seen. A tilt rolls the marbles cell by cell, front first. */
#include "textbook.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* A marble is cell * 2 + is_red. Those that dropped are GONE, and come last. */
enum { MAX_MARBLES = 64, GONE = INT32_MAX };

typedef struct search {
    int cols;
    char *cells; /* with a wall added all round, and without the marbles */
    size_t marbles;
    int *queue; /* every position so far */
    size_t count, capacity;
    uint32_t *slots; /* twice `capacity` of them: a place in the queue plus one, or 0 */
} search;

static void *or_exit(void *memory) {
    if (!memory) exit(1);
    return memory;
}

static uint32_t *slot_for(const search *state, const int *position) {
    uint64_t hash = 0;
    for (size_t i = 0; i < state->marbles; i++)
        hash = (hash ^ hash >> 32 ^ (uint64_t)position[i]) * 0x9E3779B97F4A7C15U;
    for (hash >>= 32;; hash++) {
        uint32_t *slot = &state->slots[hash & (2 * state->capacity - 1)];
        if (*slot == 0 || memcmp(state->queue + (*slot - 1) * state->marbles, position,
                                 state->marbles * sizeof *position) == 0)
            return slot;
    }
}

static void visit(search *state, const int *position) {
    size_t bytes = state->marbles * sizeof *position;
    if (state->count == state->capacity) {
        state->capacity = state->capacity ? 2 * state->capacity : 1024;
        state->queue = or_exit(realloc(state->queue, state->capacity * bytes));
        free(state->slots);
        state->slots = or_exit(calloc(2 * state->capacity, sizeof *state->slots));
        for (uint32_t i = 0; i < state->count; i++)
            *slot_for(state, state->queue + i * state->marbles) = i + 1;
    }
    uint32_t *slot = slot_for(state, position);
    if (*slot) return;
    memcpy(state->queue + state->count * state->marbles, position, bytes);
    *slot = (uint32_t)++state->count;
}

static void insert_sorted(int *list, size_t count, int marble) {
    for (; count > 0 && list[count - 1] > marble; count--) list[count] = list[count - 1];
    list[count] = marble;
}

/* Gives the number of red marbles left, or -1 if a blue one drops. */
static int tilt(const search *state, const int *from, int step, int *to) {
    char *cells = state->cells;
    size_t left = 0;
    int reds = 0;
    bool lost = false;
    for (size_t i = 0; i < state->marbles && !lost; i++) {
        int marble = from[step < 0 ? i : state->marbles - 1 - i];
        if (marble == GONE) continue;
        int cell = marble / 2;
        while (cells[cell + step] == '.') cell += step;
        if (cells[cell + step] == 'O') {
            lost = marble % 2 == 0;
        } else {
            cells[cell] = '#';
            reds += marble % 2;
            insert_sorted(to, left++, cell * 2 + marble % 2);
        }
    }
    for (size_t i = 0; i < left; i++) cells[to[i] / 2] = '.';
    while (left < state->marbles) to[left++] = GONE;
    return lost ? -1 : reds;
}

static int fewest_tilts(search *state) {
    const int steps[] = {-1, 1, -state->cols, state->cols};
    int next[MAX_MARBLES];
    size_t head = 0;
    for (int tilts = 1; head < state->count; tilts++) {
        for (size_t level_end = state->count; head < level_end; head++) {
            for (int way = 0; way < 4; way++) {
                int reds = tilt(state, state->queue + head * state->marbles, steps[way], next);
                if (reds == 0) return tilts;
                if (reds > 0) visit(state, next);
            }
        }
    }
    return -1;
}

static search read_board(int rows, int cols) {
    size_t area = (size_t)(rows + 2) * (size_t)(cols + 2);
    search state = {cols + 2, memset(or_exit(malloc(area)), '#', area)};
    int start[MAX_MARBLES];
    for (int row = 1; row <= rows; row++) {
        for (int cell = row * state.cols + 1; cell <= row * state.cols + cols; cell++) {
            int letter = next_visible();
            bool is_marble = letter == 'R' || letter == 'B';
            if (is_marble && state.marbles == MAX_MARBLES) exit(1);
            if (is_marble) start[state.marbles++] = cell * 2 + (letter == 'R');
            state.cells[cell] = (char)(is_marble ? '.' : letter);
        }
    }
    if (state.marbles == 0) exit(1);
    visit(&state, start);
    return state;
}

int main(void) {
    for (int rows; (rows = next_number()) != EOF;) {
        search state = read_board(rows, next_number());
        printf("%d\n", fewest_tilts(&state));
        free(state.cells);
        free(state.queue);
        free(state.slots);
    }
    return 0;
}
