/* One run of someone else's program, under limits, that leaves no process behind. */
#ifndef JUDGE_RUN_PROCESS_H
#define JUDGE_RUN_PROCESS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { OUTPUT_LIMIT = 1 << 20, KEPT_BYTES = 1 << 13 };

typedef struct run_limits {
    double seconds; /* of CPU; it may also wait for this long and a second more */
    uint64_t bytes; /* resident */
} run_limits;

typedef struct run_request {
    char *const *words; /* the first is a path */
    const char *input;
    run_limits limits;
    bool is_tool; /* its stderr joins its stdout, of which it may print any amount */
    bool (*is_wanted)(void *context); /* asked many times a second; false ends the run */
    void *context;
} run_request;

/* Bytes, which may hold NULs, and then a NUL. */
typedef struct kept_text {
    size_t length;
    char bytes[KEPT_BYTES + 1];
} kept_text;

typedef struct run_result {
    int start_error; /* an errno, if it never ran */
    int exit_code, signal;
    bool abandoned, over_time, over_memory, over_output;
    bool was_idle; /* it was waiting that took it over the time */
    double seconds;
    uint64_t bytes;
    kept_text output; /* the start */
    kept_text errors; /* the end, where a crash is described */
} run_result;

/* A process that does nothing but run programs, one at a time. */
typedef struct runner {
    int child_signals;
    size_t length;
    char output[OUTPUT_LIMIT + 1]; /* all of the last run's */
} runner;

/* Makes this process a runner for good: it leaves its terminal, and adopts orphans. */
bool runner_start(runner *self);

void runner_run(runner *self, const run_request *request, run_result *result);

static inline bool run_ended_well(const run_result *run) {
    return !run->start_error && !run->exit_code && !run->signal && !run->over_time &&
           !run->over_memory && !run->over_output;
}

#endif
