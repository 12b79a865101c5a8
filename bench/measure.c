/* Times whole processes: measure ROUNDS INPUT COMMAND [ARG...] [-- COMMAND [ARG...]]...
 *
 * The commands take turns, so that a busy moment slows them all alike. Each gets a line with its
 * median wall and CPU time in microseconds, and its peak resident memory in KB. */
#include <fcntl.h>
#include <spawn.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { MAX_COMMANDS = 8, MAX_ROUNDS = 2001 };

typedef struct timings {
    char **command;
    long wall[MAX_ROUNDS], cpu[MAX_ROUNDS];
    long peak;
} timings;

static long now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1000000 + time.tv_nsec / 1000;
}

static long microseconds(struct timeval time) {
    return time.tv_sec * 1000000 + time.tv_usec;
}

static bool run_once(timings *runs, long round, const posix_spawn_file_actions_t *streams) {
    pid_t child = 0;
    int status = 0;
    struct rusage usage;
    long start = now();
    if (posix_spawn(&child, runs->command[0], streams, NULL, runs->command, environ) != 0 ||
        wait4(child, &status, 0, &usage) < 0)
        return false;
    runs->wall[round] = now() - start;
    runs->cpu[round] = microseconds(usage.ru_utime) + microseconds(usage.ru_stime);
    if (usage.ru_maxrss > runs->peak) runs->peak = usage.ru_maxrss;
    return status == 0;
}

static int ascending(const void *left, const void *right) {
    long difference = *(const long *)left - *(const long *)right;
    return (difference > 0) - (difference < 0);
}

static long median(long *values, long count) {
    qsort(values, (size_t)count, sizeof *values, ascending);
    return values[count / 2];
}

/* Returns how many commands there are, or 0 if there are too many or one is empty. */
static int split_commands(char **words, timings *all) {
    for (int count = 0; count < MAX_COMMANDS;) {
        all[count++].command = words;
        while (*words && strcmp(*words, "--") != 0) words++;
        if (words == all[count - 1].command) return 0;
        if (!*words) return count;
        *words++ = NULL;
    }
    return 0;
}

int main(int argc, char **argv) {
    static timings all[MAX_COMMANDS];
    int count = argc > 3 ? split_commands(argv + 3, all) : 0;
    long rounds = count ? strtol(argv[1], NULL, 10) : 0;
    if (rounds < 1 || rounds > MAX_ROUNDS) {
        fputs("usage: measure ROUNDS INPUT COMMAND [ARG...] [-- COMMAND [ARG...]]...\n", stderr);
        return 2;
    }
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, argv[2], O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    for (long turn = 0; turn < rounds * count; turn++) {
        timings *runs = &all[turn % count];
        if (run_once(runs, turn / count, &streams)) continue;
        fprintf(stderr, "measure: %s failed\n", runs->command[0]);
        return 1;
    }
    posix_spawn_file_actions_destroy(&streams);
    for (timings *runs = all; runs < all + count; runs++)
        printf("%ld %ld %ld\n", median(runs->wall, rounds), median(runs->cpu, rounds), runs->peak);
    return 0;
}
