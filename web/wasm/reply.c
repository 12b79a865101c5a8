#include "reply.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char *korean = "";

void page_set_korean(const char *catalogue) {
    korean = catalogue;
}

static const char *korean_for(const char *pattern) {
    for (const char *entry = korean; *entry;) {
        const char *translation = entry + strlen(entry) + 1;
        if (strcmp(entry, pattern) == 0) return translation;
        entry = translation + strlen(translation) + 1;
    }
    return pattern;
}

static void start_value(text_buffer *out, const char *key) {
    if (out->length > 0 && !strchr("{[", out->bytes[out->length - 1])) text_puts(out, ",");
    if (key) text_printf(out, "\"%s\":", key);
}

void reply_open(text_buffer *out, const char *key, char bracket) {
    start_value(out, key);
    text_add(out, &bracket, 1);
}

void reply_close(text_buffer *out, char bracket) {
    text_add(out, &bracket, 1);
}

static void add_word(text_buffer *out, const char *key, const char *word) {
    start_value(out, key);
    text_puts(out, word);
}

static bool needs_escape(char byte) {
    return (unsigned char)byte < ' ' || byte == '"' || byte == '\\';
}

void reply_string(text_buffer *out, const char *key, const char *value) {
    add_word(out, key, value ? "\"" : "null");
    if (!value) return;
    while (*value) {
        size_t plain = 0;
        while (!needs_escape(value[plain])) plain++;
        text_add(out, value, plain);
        value += plain;
        if (*value) text_printf(out, "\\u%04x", (unsigned)*value++);
    }
    text_puts(out, "\"");
}

void reply_bool(text_buffer *out, const char *key, bool value) {
    add_word(out, key, value ? "true" : "false");
}

void reply_number(text_buffer *out, const char *key, double value) {
    start_value(out, key);
    if (isfinite(value))
        text_printf(out, "%.17g", value);
    else
        text_puts(out, "null");
}

void reply_number_if(text_buffer *out, const char *key, bool is_known, double value) {
    reply_number(out, key, is_known ? value : NAN);
}

void reply_numbers(text_buffer *out, const char *key, const double *values, size_t count) {
    reply_open(out, key, '[');
    for (size_t i = 0; i < count; i++) reply_number(out, NULL, values[i]);
    reply_close(out, ']');
}

void reply_integers(text_buffer *out, const char *key, const int32_t *values, size_t count) {
    reply_open(out, key, '[');
    for (size_t i = 0; i < count; i++) text_printf(out, i > 0 ? ",%d" : "%d", values[i]);
    reply_close(out, ']');
}

void reply_code(text_buffer *out, const char *key, fewest_code code) {
    static const char *const NAMES[] = {[FEWEST_END] = "not-found",
                                        [FEWEST_BAD_INPUT] = "bad-input",
                                        [FEWEST_BAD_ARGUMENT] = "bad-argument",
                                        [FEWEST_NO_MEMORY] = "no-memory",
                                        [FEWEST_READ_FAILED] = "broken",
                                        [FEWEST_OUT_OF_TIME] = "out-of-time",
                                        [FEWEST_CANCELLED] = "cancelled"};
    reply_string(out, key, NAMES[code]);
}

void reply_message(text_buffer *out, const char *key, const fewest_message *message) {
    if (!message) {
        add_word(out, key, "null");
        return;
    }
    char translated[3 * sizeof message->text];
    fewest_message_translate(message, korean_for(message->pattern), translated, sizeof translated);
    reply_open(out, key, '{');
    if (message->code != FEWEST_OK) reply_code(out, "code", message->code);
    reply_number(out, "line", (double)message->line);
    reply_number(out, "column", (double)message->column);
    reply_open(out, "words", '{');
    reply_string(out, "en", message->text);
    reply_string(out, "ko", translated);
    reply_close(out, '}');
    reply_close(out, '}');
}

text_buffer reply_start(void) {
    text_buffer out = {0};
    reply_open(&out, NULL, '{');
    return out;
}

char *reply_finish(text_buffer *out, fewest_code code, const fewest_message *error) {
    if (code != FEWEST_OK) {
        free(out->bytes);
        *out = reply_start();
        reply_message(out, "error", error);
    }
    reply_close(out, '}');
    char *text = NULL;
    return text_finish(out, &text, NULL) == FEWEST_OK ? text : NULL;
}
