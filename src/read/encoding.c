#include "read/encoding.h"

#include "base/utf8.h"

enum { SNIFF_BYTES = 1024, REPLACEMENT = 0xFFFD };

static bool is_utf8_text(const char *bytes, size_t length) {
    for (size_t at = 0; at < length;) {
        uint32_t character = 0;
        at += utf8_decode(bytes + at, length - at, &character);
        if (character < '\t') return false;
    }
    return true;
}

/* For UTF-16 with no mark that starts outside ASCII: its first line end has a zero byte. */
static encoding detect_by_line_end(const char *bytes, size_t length, encoding if_unsure) {
    size_t end = 0;
    while (end < length && end < SNIFF_BYTES && bytes[end] != '\n' && bytes[end] != '\r') end++;
    if (end == SNIFF_BYTES) return ENCODING_BYTES;
    if (end == length) return if_unsure;
    if (end % 2 == 1) return bytes[end - 1] == 0 ? ENCODING_UTF16_BE : ENCODING_BYTES;
    /* The line may be a whole board, which must not wait for the byte after it. */
    if (is_utf8_text(bytes, end)) return ENCODING_BYTES;
    if (end + 1 == length) return if_unsure;
    return bytes[end + 1] == 0 ? ENCODING_UTF16_LE : ENCODING_BYTES;
}

encoding encoding_detect(const char *bytes, size_t length, bool is_whole) {
    encoding if_unsure = is_whole ? ENCODING_BYTES : ENCODING_UNKNOWN;
    if (length < 2) return if_unsure;
    unsigned first = (unsigned char)bytes[0];
    unsigned second = (unsigned char)bytes[1];
    if (first == 0xFF && second == 0xFE) return ENCODING_UTF16_LE;
    if (first == 0xFE && second == 0xFF) return ENCODING_UTF16_BE;
    if (first != 0 && first < 0x80 && second == 0) return ENCODING_UTF16_LE;
    if (first == 0 && second != 0 && second < 0x80) return ENCODING_UTF16_BE;
    return detect_by_line_end(bytes, length, if_unsure);
}

static size_t decode_unit(decoder *state, uint32_t unit, char *utf8) {
    bool is_high = (unit & 0xFC00) == 0xD800;
    bool is_low = (unit & 0xFC00) == 0xDC00;
    uint32_t high = state->surrogate;
    state->surrogate = is_high ? unit : 0;
    if (high && is_low) return utf8_write(0x10000 + ((high & 0x3FF) << 10 | (unit & 0x3FF)), utf8);
    size_t used = high ? utf8_write(REPLACEMENT, utf8) : 0;
    return is_high ? used : used + utf8_write(is_low ? REPLACEMENT : unit, utf8 + used);
}

size_t decoder_run(decoder *state, const char *bytes, size_t length, char *utf8) {
    bool is_little = state->encoding == ENCODING_UTF16_LE;
    size_t used = 0;
    for (size_t i = 0; i < length; i++) {
        uint32_t half = state->half;
        uint32_t byte = (unsigned char)bytes[i];
        if (state->has_half)
            used +=
                decode_unit(state, is_little ? byte << 8 | half : half << 8 | byte, utf8 + used);
        state->half = (unsigned char)byte;
        state->has_half = !state->has_half;
    }
    return used;
}
