/* A file or standard input, as a stream of boards. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include "cli/report.h"

#include <fewest/read.h>

typedef struct input {
    fewest_reader *reader;
    int descriptor;
    bool owns_descriptor;
    bool may_wait;   /* a pipe or a terminal, and not a regular file */
    int read_error;  /* an errno */
    char name[4096]; /* safe to print */
} input;

/* Opens `path`, where "-" is standard input, or says why it cannot. `in` must not move. */
exit_status input_open(input *in, const char *path, const fewest_read_options *options);

/* Prints the reader's notes, and the error if `code`, with which reading ended, is one. */
exit_status input_close(input *in, fewest_code code, const fewest_message *error);

#endif
