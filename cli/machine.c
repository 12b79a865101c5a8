#include "cli/machine.h"

#include <fcntl.h>
#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The affinity mask is one system call, where sysconf reads files. */
int32_t machine_cpus(void) {
    cpu_set_t cpus;
    if (sched_getaffinity(0, sizeof cpus, &cpus) == 0) return CPU_COUNT(&cpus);
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (int32_t)online : 1;
}

/* A file that cannot be read is empty. */
static void read_start_of(const char *path, char *text, size_t capacity) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    ssize_t length = descriptor < 0 ? 0 : read(descriptor, text, capacity - 1);
    text[length > 0 ? length : 0] = '\0';
    if (descriptor >= 0) close(descriptor);
}

static uint64_t least(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

/* The least limit of a control group and of those above it. `group` ends with its line. */
static uint64_t group_limit(const char *root, const char *group, const char *name) {
    uint64_t limit = UINT64_MAX;
    for (int length = (int)strcspn(group, "\n"); length >= 0; length--) {
        if (group[length] != '/' && group[length] != '\n') continue;
        char path[PATH_MAX];
        char number[32];
        snprintf(path, sizeof path, "%s%.*s/%s", root, length, group, name);
        read_start_of(path, number, sizeof number);
        uint64_t bytes = strtoull(number, NULL, 10); /* 0 for "max" */
        if (bytes > 0) limit = least(limit, bytes);
    }
    return limit;
}

uint64_t machine_bytes(void) {
    uint64_t bytes = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    char groups[4096];
    read_start_of("/proc/self/cgroup", groups, sizeof groups);
    const char *first_version = strstr(groups, ":memory:");
    if (first_version)
        return least(bytes, group_limit("/sys/fs/cgroup/memory", first_version + strlen(":memory:"),
                                        "memory.limit_in_bytes"));
    const char *second_version = strstr(groups, "0::");
    if (!second_version) return bytes;
    return least(bytes,
                 group_limit("/sys/fs/cgroup", second_version + strlen("0::"), "memory.max"));
}
