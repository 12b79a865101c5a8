#include "snakes/remaining.h"

#include <stdlib.h>

/* A roll past the end never helps, since a smaller one wins: the overshoot rule plays no part. */
static int32_t search(const fewest_rules *rules, const int32_t *rest, int32_t *skip,
                      int32_t *queue) {
    int32_t head = 0;
    int32_t tail = 1;
    for (int32_t rolls = 0; head < tail; rolls++) {
        for (int32_t level_end = tail; head < level_end; head++) {
            int32_t from = queue[head];
            if (from == rules->squares) return rolls;
            for (int32_t to = first_untried(skip, from + 1);
                 to <= rules->squares && to <= from + rules->die; to = first_untried(skip, to)) {
                skip[to] = 1;
                queue[tail++] = rest[to];
            }
        }
    }
    return -1;
}

fewest_code snakes_rolls_remaining(const snakes_board *board, int32_t square, int32_t *rolls,
                                   fewest_message *error) {
    size_t room = (size_t)board->rules.squares + 2;
    int32_t *rest = calloc(room, sizeof *rest);
    int32_t *skip = calloc(room, sizeof *skip);
    int32_t *queue = calloc(room, sizeof *queue);
    bool allocated = rest && skip && queue;
    if (allocated) {
        snakes_fill_rest_table(board, rest);
        queue[0] = square;
        *rolls = search(&board->rules, rest, skip, queue);
    }
    free(rest);
    free(skip);
    free(queue);
    return allocated ? FEWEST_OK : FAIL_NO_MEMORY(error);
}
