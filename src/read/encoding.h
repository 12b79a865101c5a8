/* Telling UTF-16 from the encodings that keep ASCII as it is, and turning it into UTF-8. */
#ifndef READ_ENCODING_H
#define READ_ENCODING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum encoding {
    ENCODING_UNKNOWN = 0,
    ENCODING_BYTES, /* UTF-8, CP949, Latin-1 and the like */
    ENCODING_UTF16_LE,
    ENCODING_UTF16_BE
} encoding;

static inline bool encoding_is_utf16(encoding kind) {
    return kind == ENCODING_UTF16_LE || kind == ENCODING_UTF16_BE;
}

/* Judges a text by its start. Unless that is the whole text, it may need to see more. */
encoding encoding_detect(const char *bytes, size_t length, bool is_whole);

typedef struct decoder {
    encoding encoding;
    bool has_half;
    unsigned char half; /* the first byte of a 16-bit unit */
    uint32_t surrogate; /* the first unit of a pair, or 0 */
} decoder;

#define UTF8_ROOM(utf16_bytes) (2 * (utf16_bytes) + 8)

/* Writes the UTF-8 of the next piece of UTF-16, cut anywhere, and returns its length. */
size_t decoder_run(decoder *state, const char *bytes, size_t length, char *utf8);

#endif
