#include "snakes/read/pieces.h"

static char char_at(const text_line *line, size_t at) {
    if (at >= line->length) return '\0';
    return line->text[at];
}

static size_t end_of_name(const text_line *line, size_t at) {
    for (;; at++) {
        char next = char_at(line, at);
        if (next == '+' && (line->text[at - 1] == 'E' || line->text[at - 1] == 'e')) continue;
        if (!is_letter(next) && !is_digit(next) && next != '_' && next != '.') return at;
    }
}

/* Returns `at` if no arrow starts there. */
static size_t end_of_arrow(const text_line *line, size_t at) {
    enum { LONGEST_SHAFT = 4 };
    if (line->text[at] == RIGHT_ARROW) return at + 1;
    size_t end = at;
    while (end < at + LONGEST_SHAFT && (char_at(line, end) == '-' || char_at(line, end) == '='))
        end++;
    return end > at && char_at(line, end) == '>' ? end + 1 : at;
}

piece piece_at(const text_line *line, size_t at) {
    while (at < line->length && (is_separator(line->text[at]) || line->text[at] == '\'')) at++;
    char first = char_at(line, at);
    if (at >= line->length || first == '#' || line_has_at(line, at, "//"))
        return (piece){PIECE_END, {at, at}};
    bool is_signed = (first == '-' || first == '.') && is_digit(char_at(line, at + 1));
    if (is_digit(first) || is_signed) return (piece){PIECE_NUMBER, {at, end_of_name(line, at + 1)}};
    if (is_letter(first)) return (piece){PIECE_WORD, {at, end_of_name(line, at)}};
    size_t end = end_of_arrow(line, at);
    if (end > at) return (piece){PIECE_ARROW, {at, end}};
    return (piece){first == ':' ? PIECE_COLON : PIECE_MARK, {at, at + 1}};
}
