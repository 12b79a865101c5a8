/* Each worker takes a block of text in its turn, solves it alongside the others, and delivers it in
 * its turn. A block is cut where a board seems to start. That guess is proved when the block before
 * it is solved to its last byte; if it is not, the later blocks go back to the reader unused. */
#include "base/threads.h"
#include "puzzle.h"
#include "read/reader.h"
#include "solve/stream.h"

#include <stdlib.h>
#include <string.h>

enum { RESULTS_AT_ONCE = 256, BLOCKS_BEFORE_THREADS = 2 };

typedef struct lane_worker {
    lane_block block;
    char text[LANE_PADDING + LANE_BYTES + LANE_PADDING];
    uint64_t scratch[LANE_BYTES / sizeof(uint64_t)];
    int16_t moves[LANE_BOARDS];
    char paths[LANE_PATH_BYTES];
} lane_worker;

typedef struct pipeline {
    stream *flow;
    fewest_puzzle puzzle;
    const lane *lane;
    size_t last_ticket;
    atomic_size_t next_ticket;
    atomic_bool closed; /* no more blocks are to be taken */
    turnstile taking, delivering;

    /* These belong to whoever is delivering. */
    uint64_t bytes, lines;
    const lane_block *unused[MAX_LANE_WORKERS];
    int unused_count;
} pipeline;

static lane_worker *worker_for(stream *flow, int index) {
    if (!flow->workers[index]) {
        lane_worker *worker = calloc(1, sizeof *worker);
        if (!worker) return NULL;
        memset(worker->text, '\n', LANE_PADDING);
        worker->block = (lane_block){.kernel = flow->plan.limits.kernel,
                                     .text = worker->text + LANE_PADDING,
                                     .scratch = worker->scratch,
                                     .moves = worker->moves,
                                     .paths = flow->plan.want_path ? worker->paths : NULL};
        flow->workers[index] = worker;
    }
    return flow->workers[index];
}

static size_t take_block(pipeline *line, char *text) {
    fewest_reader *reader = line->flow->reader;
    size_t length = reader_take_raw(reader, text, LANE_BYTES);
    size_t whole_lines = length;
    while (whole_lines > 0 && text[whole_lines - 1] != '\n') whole_lines--;
    size_t cut = line->lane->find_cut(text, whole_lines);
    if (cut == 0) {
        cut = whole_lines;
        line->closed = true;
    }
    reader_give_back(reader, text + cut, length - cut);
    return cut;
}

static void deliver_block(pipeline *line, const lane_block *block) {
    const solve_plan *plan = &line->flow->plan;
    int32_t cap = line->puzzle == FEWEST_MARBLES ? plan->max_judge_tilts : plan->max_moves;
    char *path = block->paths;
    fewest_result results[RESULTS_AT_ONCE] = {0};
    for (size_t i = 0; i < RESULTS_AT_ONCE; i++) results[i].puzzle = line->puzzle;
    for (size_t first = 0; first < block->boards; first += RESULTS_AT_ONCE) {
        size_t count = block->boards - first;
        if (count > RESULTS_AT_ONCE) count = RESULTS_AT_ONCE;
        const int16_t *moves = block->moves + first;
        for (size_t i = 0; i < count; i++) result_set_moves(&results[i], moves[i], cap);
        for (size_t i = 0; path && i < count; i++) {
            results[i].path = results[i].status == FEWEST_SOLVED ? path : NULL;
            if (moves[i] >= 0) path += strlen(path) + 1;
        }
        stream_deliver(line->flow, results, count);
    }
    line->bytes += block->bytes;
    line->lines += block->lines;
}

/* Returns whether the worker's text is free to be overwritten. */
static bool finish_block(pipeline *line, lane_block *block) {
    if (line->unused_count == 0)
        deliver_block(line, block);
    else
        block->bytes = 0;
    bool used_up = block->bytes == block->length;
    if (!used_up) line->unused[line->unused_count++] = block;
    if (!used_up || line->flow->cancelled) line->closed = true;
    return used_up;
}

static void run_worker(void *context, int index) {
    pipeline *line = context;
    lane_worker *worker = worker_for(line->flow, index);
    for (bool more = worker != NULL; more && !line->closed;) {
        lane_block *block = &worker->block;
        size_t ticket = atomic_fetch_add(&line->next_ticket, 1);
        turnstile_enter(&line->taking, ticket);
        block->length = line->closed ? 0 : take_block(line, worker->text + LANE_PADDING);
        turnstile_leave(&line->taking);

        line->lane->solve(block);

        turnstile_enter(&line->delivering, ticket);
        more = finish_block(line, block) && ticket != line->last_ticket;
        turnstile_leave(&line->delivering);
    }
}

uint64_t stream_solve_blocks(stream *flow) {
    fewest_puzzle puzzle = reader_raw_puzzle(flow->reader);
    if (!puzzle) return 0;
    pipeline line = {flow, puzzle, puzzle_of(puzzle)->lane, BLOCKS_BEFORE_THREADS - 1};
    turnstile_init(&line.taking);
    turnstile_init(&line.delivering);
    run_worker(&line, 0);
    line.last_ticket = SIZE_MAX;
    int jobs = flow->plan.limits.jobs;
    if (!line.closed)
        threads_run(jobs < MAX_LANE_WORKERS ? jobs : MAX_LANE_WORKERS, run_worker, &line);
    turnstile_destroy(&line.taking);
    turnstile_destroy(&line.delivering);

    reader_count_lines(flow->reader, line.lines);
    for (int i = line.unused_count - 1; i >= 0; i--) {
        const lane_block *block = line.unused[i];
        reader_give_back(flow->reader, block->text + block->bytes, block->length - block->bytes);
    }
    return line.bytes;
}
