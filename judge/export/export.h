/* The test set as a folder of files. */
#ifndef JUDGE_EXPORT_EXPORT_H
#define JUDGE_EXPORT_EXPORT_H

#include "judge/export/layout.h"
#include "judge/problems.h"

enum { LEAST_SECRET_CASES = 30 };

typedef struct export_request {
    const problem *task;
    export_layout layout;
    uint64_t seed;
    int jobs;
    size_t count;
} export_request;

/* Returns 0 or an errno, which is ENOTEMPTY if the folder has files. */
int export_write(const export_request *request, const char *path);

#endif
