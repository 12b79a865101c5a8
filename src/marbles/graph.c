#include "marbles/graph.h"

#include "marbles/slides.h"
#include "base/state_set.h"

typedef struct graph {
    const search_task *task;
    slides table;
    state_set seen;
    uint64_t *links; /* for each state: its parent * TILTS + the tilt from there */
    size_t link_capacity;
    uint32_t *after;
} graph;

static search_answer answer_from(const graph *search, uint64_t link, int32_t tilts) {
    char *path = budget_alloc(search->task->spent, (size_t)tilts + 1, 1);
    if (!path) return answer_at_least(tilts);
    for (int32_t i = tilts - 1; i > 0; i--, link = search->links[link / TILTS])
        path[i] = TILT_LETTERS[link % TILTS];
    path[0] = TILT_LETTERS[link % TILTS];
    search_answer answer = answer_with_path(search->task, tilts, path);
    budget_free(search->task->spent, path);
    return answer;
}

static search_answer explore(graph *search) {
    budget *spent = search->task->spent;
    state_set *seen = &search->seen;
    size_t layer_end = 1;
    int32_t tilts = 1;
    for (size_t head = 0; head < seen->count; head++) {
        if (head == layer_end) {
            layer_end = seen->count;
            tilts++;
        }
        if (tilts > search->task->max_moves) return answer_at_least(tilts);
        if (head % 256 == 0 && !budget_tick(spent, tilts - 1, seen->count))
            return answer_at_least(tilts);
        for (int tilt = 0; tilt < TILTS; tilt++) {
            uint64_t link = (uint64_t)head * TILTS + (unsigned)tilt;
            tilt_outcome outcome = slides_tilt(&search->table, state_set_at(seen, head), tilt,
                                               search->after, search->after + seen->width);
            if (outcome == TILT_WINS) return answer_from(search, link, tilts);
            if (outcome == TILT_LOSES) continue;
            size_t fresh = seen->count;
            if (!budget_reserve(spent, &search->links, &search->link_capacity, fresh + 1,
                                sizeof link) ||
                state_set_add(seen, search->after) == NO_STATE)
                return answer_at_least(tilts);
            search->links[fresh] = link;
        }
    }
    return UNSOLVABLE;
}

search_answer graph_solve(const marbles_board *board, const search_task *task) {
    graph search = {task};
    search_answer answer = answer_at_least(1);
    if (slides_init(&search.table, board, task->spent)) {
        search.seen = (state_set){task->spent, search.table.marbles};
        search.after = budget_alloc(task->spent, 2 * search.table.marbles, sizeof *search.after);
        if (search.after && state_set_add(&search.seen, search.table.start) != NO_STATE)
            answer = explore(&search);
        answer.states = search.seen.count;
    }
    budget_free(task->spent, search.after);
    budget_free(task->spent, search.links);
    state_set_free(&search.seen);
    slides_free(&search.table, task->spent);
    return answer;
}
