/* A source's bytes, buffered and cut into lines. UTF-16 is turned into UTF-8 on the way. */
#ifndef READ_INPUT_H
#define READ_INPUT_H

#include "read/encoding.h"

#include <fewest/read.h>

enum { MAX_LINE_MB = 16, MAX_LINE_BYTES = MAX_LINE_MB << 20 };

typedef struct input {
    fewest_source source;
    bool (*before_wait)(void *context);
    void *wait_context;
    char *bytes; /* the unread ones are from start to end */
    size_t start, end, capacity;
    decoder decoder;
    fewest_code stopped; /* why the source may not be read again; FEWEST_OK while it may */
    bool after_cr;       /* an LF that comes next belongs to the last line's end */
} input;

/* Gives the next line without its end, valid until the next call on the input. Otherwise returns
 * FEWEST_END, FEWEST_BAD_INPUT for a line past the limit, or the code of another failure. */
fewest_code input_line(input *in, const char **bytes, size_t *length);

/* These two are as reader_take_raw and reader_give_back. */
size_t input_take(input *in, char *bytes, size_t capacity);
bool input_give_back(input *in, const char *bytes, size_t length);

#endif
