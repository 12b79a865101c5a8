/* Input for the textbook solvers, which trust it. They read by blocks, as contestants do when time
 * counts: with scanf, the benchmark would mostly measure scanf. */
#ifndef BENCH_TEXTBOOK_H
#define BENCH_TEXTBOOK_H

#include <stdio.h>

static inline int next_byte(void) {
    static unsigned char block[64 * 1024];
    static size_t at, length;
    if (at == length) {
        at = 0;
        length = fread(block, 1, sizeof block, stdin);
    }
    return at < length ? block[at++] : EOF;
}

static inline int next_visible(void) {
    int byte = next_byte();
    while (byte != EOF && byte <= ' ') byte = next_byte();
    return byte;
}

/* Gives EOF at the end. */
static inline int next_number(void) {
    int byte = next_visible();
    if (byte == EOF) return EOF;
    int number = 0;
    for (; byte >= '0'; byte = next_byte()) number = number * 10 + byte - '0';
    return number;
}

#endif
