/* The one table of languages: how each is built and run, and what it is allowed. */
#ifndef JUDGE_RUN_TOOLCHAINS_H
#define JUDGE_RUN_TOOLCHAINS_H

#include <stdbool.h>
#include <stddef.h>

typedef enum toolchain_id {
    TOOLCHAIN_C,
    TOOLCHAIN_CPP,
    TOOLCHAIN_PYTHON,
    TOOLCHAIN_JAVA,
    TOOLCHAIN_JAVASCRIPT,
    TOOLCHAIN_RUST,
    TOOLCHAIN_NONE /* a command that is ready to run */
} toolchain_id;

typedef struct toolchain {
    const char *extensions[6];
    const char *compilers[3]; /* the first that is installed is used */
    const char *package;      /* that holds it on Debian and Ubuntu */
    const char *flags[10];    /* before the source's name */
    size_t cases;
    int time_factor, extra_seconds;
} toolchain;

extern const toolchain TOOLCHAINS[TOOLCHAIN_NONE + 1];

/* By the extension; TOOLCHAIN_NONE if that is unknown. */
toolchain_id toolchain_for(const char *path);

static inline bool toolchain_is_c_family(toolchain_id id) {
    return id == TOOLCHAIN_C || id == TOOLCHAIN_CPP;
}

#endif
