#include "snakes/read/columns.h"

#include "base/array.h"
#include "snakes/read/pieces.h"

#include <string.h>

enum { LONGEST_HEADER = 1024, MOST_WORDS = 3 };

typedef enum role { ROLE_NONE, ROLE_FROM, ROLE_TO, ROLE_BOTH } role;

typedef struct column_name {
    const char *text;
    role meaning;
} column_name;

static const column_name ENGLISH[] = {
    {"from", ROLE_FROM},  {"start", ROLE_FROM},  {"source", ROLE_FROM}, {"src", ROLE_FROM},
    {"begin", ROLE_FROM}, {"origin", ROLE_FROM}, {"head", ROLE_FROM},   {"to", ROLE_TO},
    {"end", ROLE_TO},     {"target", ROLE_TO},   {"dst", ROLE_TO},      {"dest", ROLE_TO},
    {"finish", ROLE_TO},  {"tail", ROLE_TO},     {"stop", ROLE_TO},     {"destination", ROLE_TO},
};

/* In UTF-8, and then the same in CP949. */
static const column_name KOREAN[] = {
    {"출발", ROLE_FROM},
    {"시작", ROLE_FROM},
    {"도착", ROLE_TO},
    {"끝", ROLE_TO},
    {"종료", ROLE_TO},
    {"목적", ROLE_TO},
    {"\xC3\xE2\xB9\xDF", ROLE_FROM},
    {"\xBD\xC3\xC0\xDB", ROLE_FROM},
    {"\xB5\xB5\xC2\xF8", ROLE_TO},
    {"\xB3\xA1", ROLE_TO},
    {"\xC1\xBE\xB7\xE1", ROLE_TO},
    {"\xB8\xF1\xC0\xFB", ROLE_TO},
};

static bool spells(const text_line *line, span word, const char *lower_case) {
    if (span_length(word) != strlen(lower_case)) return false;
    for (size_t i = word.start; i < word.end; i++)
        if ((line->text[i] | ('a' - 'A')) != lower_case[i - word.start]) return false;
    return true;
}

/* A capital after a small letter starts a word, as in fromSquare. */
static span next_word(const text_line *line, size_t at, size_t end) {
    const char *text = line->text;
    while (at < end && !is_letter(text[at])) at++;
    span word = {at, at};
    while (word.end < end && is_letter(text[word.end])) {
        word.end++;
        if (word.end < end && text[word.end - 1] >= 'a' && text[word.end] <= 'Z' &&
            text[word.end] >= 'A')
            break;
    }
    return word;
}

static role role_of(text_line *line, span field) {
    unsigned roles = ROLE_NONE;
    size_t words = 0;
    for (span word = next_word(line, field.start, field.end); span_length(word);
         word = next_word(line, word.end, field.end)) {
        if (++words > MOST_WORDS) return ROLE_NONE;
        for (size_t i = 0; i < COUNT_OF(ENGLISH); i++)
            if (spells(line, word, ENGLISH[i].text)) roles |= ENGLISH[i].meaning;
    }
    for (size_t i = 0; i < COUNT_OF(KOREAN) && words > 0; i++)
        if (line_raw_holds(line, field, KOREAN[i].text)) roles |= KOREAN[i].meaning;
    return (role)roles;
}

static size_t end_of_field(const text_line *line, size_t at, char delimiter) {
    for (bool is_quoted = false; at < line->length; at++) {
        if (line->text[at] == delimiter && !is_quoted) break;
        is_quoted ^= line->text[at] == '"';
    }
    return at;
}

static span trimmed(const text_line *line, span field) {
    while (field.start < field.end && is_separator(line->text[field.start])) field.start++;
    while (field.start < field.end && is_separator(line->text[field.end - 1])) field.end--;
    return field;
}

/* The scanner passes over empty fields and an opening quote, which both count here. */
static size_t start_of_row(const text_line *line, size_t at) {
    while (at > 0 && is_separator(line->text[at - 1])) at--;
    return at;
}

span columns_field(const text_line *line, size_t at, char delimiter, size_t index) {
    at = start_of_row(line, at);
    for (; index > 0 && at < line->length; index--) {
        at = end_of_field(line, at, delimiter);
        at += at < line->length;
    }
    return trimmed(line, (span){at, end_of_field(line, at, delimiter)});
}

static char delimiter_of(const text_line *line, size_t at) {
    at = line_skip_separators(line, at);
    if (line_has_at(line, at, "|")) return '|';
    for (const char *mark = ";,\t|"; *mark; mark++)
        if (memchr(line->text + at, *mark, line->length - at)) return *mark;
    return ' ';
}

bool columns_find(text_line *line, size_t at, columns *found) {
    if (line->length - at > LONGEST_HEADER) return false;
    *found = (columns){delimiter_of(line, at)};
    at = start_of_row(line, at);
    size_t counts[ROLE_BOTH + 1] = {0};
    for (size_t index = 0; at < line->length; index++) {
        span field = {at, end_of_field(line, at, found->delimiter)};
        at = field.end + 1;
        if (piece_at(line, field.start).kind == PIECE_NUMBER) return false;
        role meaning = role_of(line, field);
        counts[meaning]++;
        found->named += span_length(next_word(line, field.start, field.end)) > 0;
        found->count = index + 1;
        if (meaning == ROLE_FROM) found->from = index;
        if (meaning == ROLE_TO) found->to = index;
    }
    found->has_repeats = counts[ROLE_FROM] > 1 || counts[ROLE_TO] > 1;
    return counts[ROLE_FROM] && counts[ROLE_TO] && (found->delimiter != ' ' || found->named == 2);
}

bool columns_may_be_named(const text_line *line, size_t at) {
    piece first = piece_at(line, at);
    piece second = piece_at(line, first.text.end);
    return first.kind == PIECE_WORD && second.kind == PIECE_WORD &&
           second.text.end == line->length && delimiter_of(line, at) != ' ' &&
           survey_line(line, at).kind == LINE_TEXT;
}
