#include "cli/options.h"

#include "base/array.h"
#include "cli/commands.h"
#include "cli/language.h"
#include "judge/problems.h"

enum {
    FOR_SOLVE = 1 << COMMAND_SOLVE,
    FOR_CHECK = 1 << COMMAND_CHECK,
    FOR_ALL = (1 << COMMAND_COUNT) - 1
};

static const char *problem_name(size_t index) {
    const problem *found = problem_at(index);
    return found ? found->name : NULL;
}

static const char *format_name(size_t index) {
    static const char *const NAMES[] = {
        [FEWEST_FORMAT_AUTO] = "auto",
        [FEWEST_FORMAT_SNAKES] = "snakes",
        [FEWEST_FORMAT_MARBLES] = "marbles",
    };
    return index < COUNT_OF(NAMES) ? NAMES[index] : NULL;
}

static const char *kernel_name(size_t index) {
    static const char *const NAMES[] = {
        [FEWEST_KERNEL_BEST] = "best",
        [FEWEST_KERNEL_PORTABLE] = "portable",
        [FEWEST_KERNEL_AVX2] = "avx2",
        [FEWEST_KERNEL_AVX512] = "avx512",
    };
    return index < COUNT_OF(NAMES) ? NAMES[index] : NULL;
}

const option_row OPTIONS[OPTION_COUNT] = {
    [OPTION_PROBLEM] = {"problem", FOR_SOLVE | FOR_CHECK, N_("follow this judge problem"),
                        VALUE_CHOICE, "NAME", problem_name},
    [OPTION_PATH] = {"path", FOR_SOLVE, N_("print the moves after each answer")},
    [OPTION_JSON] = {"json", FOR_SOLVE | FOR_CHECK, N_("print one JSON object a line")},
    [OPTION_MAX_MOVES] = {"max-moves", FOR_SOLVE | FOR_CHECK,
                          N_("count only solutions of at most N moves"), VALUE_NUMBER_OR_NONE,
                          "N|none", .most = INT32_MAX},
    [OPTION_FORMAT] = {"format", FOR_SOLVE | FOR_CHECK, N_("read the boards in this format"),
                       VALUE_CHOICE, "NAME", format_name},
    [OPTION_JOBS] = {"jobs", FOR_SOLVE | FOR_CHECK, N_("use N threads (default: one for each CPU)"),
                     VALUE_NUMBER, "N", .least = 1, .most = 1024},
    [OPTION_KERNEL] = {"kernel", FOR_SOLVE | FOR_CHECK, N_("solve with this instruction set"),
                       VALUE_CHOICE, "NAME", kernel_name},
    [OPTION_HELP] = {"help", FOR_ALL, N_("print this help")},
    [OPTION_VERSION] = {"version", FOR_ALL, N_("print the version and the kernel in use")},
};

const char *option_name(size_t index) {
    return index < OPTION_COUNT ? OPTIONS[index].name : NULL;
}
