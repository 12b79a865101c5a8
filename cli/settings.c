#include "cli/settings.h"

#include "cli/names.h"

#include <sched.h>
#include <string.h>
#include <unistd.h>

const problem *settings_problem(const arguments *args) {
    return args->given[OPTION_PROBLEM] ? problem_at((size_t)args->value[OPTION_PROBLEM]) : NULL;
}

exit_status settings_problem_operand(const arguments *args, const problem **found) {
    name_list *names = OPTIONS[OPTION_PROBLEM].choices;
    if (args->operand_count == args->operands_after_dashes)
        return REFUSE(_("name a problem first; the problems are %s"), names_joined(names).text);
    *found = problem_named(args->operands[0]);
    if (*found) return STATUS_OK;
    return REFUSE(_("there is no problem '%s'; the problems are %s"), SHOWN(args->operands[0]),
                  names_joined(names).text);
}

uint64_t settings_seed(const arguments *args) {
    return args->given[OPTION_SEED] ? (uint64_t)args->value[OPTION_SEED] : 1;
}

fewest_read_options settings_read_options(const arguments *args) {
    return (fewest_read_options){.size = sizeof(fewest_read_options),
                                 .format = (fewest_format)args->value[OPTION_FORMAT]};
}

/* The affinity mask is one system call, where sysconf reads files. */
static int32_t usable_cpus(void) {
#ifdef CPU_COUNT
    cpu_set_t cpus;
    if (sched_getaffinity(0, sizeof cpus, &cpus) == 0) return CPU_COUNT(&cpus);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (int32_t)online : 1;
}

fewest_limits settings_limits(const arguments *args) {
    return (fewest_limits){
        .size = sizeof(fewest_limits),
        .jobs = args->given[OPTION_JOBS] ? (int32_t)args->value[OPTION_JOBS] : usable_cpus(),
        .kernel = (fewest_kernel)args->value[OPTION_KERNEL],
    };
}

fewest_solve_options settings_solve_options(const arguments *args, const fewest_limits *limits,
                                            fewest_cap default_cap) {
    fewest_solve_options options = {.size = sizeof options, .limits = limits, .cap = default_cap};
    const problem *chosen = settings_problem(args);
    int32_t cap = NO_CAP;
    if (args->given[OPTION_MAX_MOVES])
        cap = (int32_t)args->value[OPTION_MAX_MOVES];
    else if (chosen)
        cap = chosen->cap;
    else
        return options;
    options.cap = cap < 0 ? FEWEST_CAP_NONE : FEWEST_CAP_FIXED;
    options.max_moves = cap < 0 ? 0 : cap;
    return options;
}
