#include "cli/output.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static struct {
    size_t used;
    int error;
    bool waiting;
    char bytes[OUTPUT_CAPACITY];
} output;

void output_flush(void) {
    for (size_t done = 0; done < output.used && !output.error;) {
        ssize_t written = write(STDOUT_FILENO, output.bytes + done, output.used - done);
        if (written >= 0)
            done += (size_t)written;
        else if (errno == EAGAIN)
            poll(&(struct pollfd){STDOUT_FILENO, POLLOUT, 0}, 1, -1);
        else if (errno != EINTR)
            output.error = errno;
    }
    output.used = 0;
}

char *output_reserve(size_t length) {
    if (length > OUTPUT_CAPACITY - output.used) output_flush();
    return output.bytes + output.used;
}

void output_commit(const char *end) {
    output.used = (size_t)(end - output.bytes);
}

void output_add(const char *bytes, size_t length) {
    while (length > 0) {
        size_t piece = length < OUTPUT_CAPACITY ? length : OUTPUT_CAPACITY;
        memcpy(output_reserve(piece), bytes, piece);
        output.used += piece;
        bytes += piece;
        length -= piece;
    }
}

void output_puts(const char *string) {
    output_add(string, strlen(string));
}

static void run_out_of_memory(void) {
    output_flush();
    if (!output.error) output.error = ENOMEM;
}

void output_printf(const char *format, ...) {
    char *text = NULL;
    va_list values;
    va_start(values, format);
    int length = vasprintf(&text, format, values);
    va_end(values);
    if (length < 0) {
        run_out_of_memory();
        return;
    }
    output_add(text, (size_t)length);
    free(text);
}

static int add_json_piece(const char *bytes, size_t length, void *context) {
    (void)context;
    output_add(bytes, length);
    return 0;
}

void output_json(json_t *object) {
    if (object && json_dump_callback(object, add_json_piece, NULL, JSON_COMPACT) == 0)
        output_puts("\n");
    else
        run_out_of_memory();
    json_decref(object);
}

int output_error(void) {
    return output.error;
}

void output_lock(void) {
    pthread_mutex_lock(&lock);
}

void output_unlock(void) {
    if (output.waiting) output_flush();
    pthread_mutex_unlock(&lock);
}

void output_set_waiting(bool waiting) {
    output_lock();
    output.waiting = waiting;
    output_unlock();
}
