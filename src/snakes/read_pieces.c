#include "snakes/read_pieces.h"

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

span without_zero_fraction(const text_line *line, span number) {
    size_t end = number.end;
    while (end > number.start && line->text[end - 1] == '0') end--;
    /* Three zeros may be thousands, as in 1.000. */
    size_t zeros = number.end - end;
    if (zeros > 0 && zeros != 3 && end > number.start + 1 && line->text[end - 1] == '.')
        number.end = end - 1;
    return number;
}

bool scientific_number(const text_line *line, span number, int32_t *value) {
    const char *text = line->text;
    size_t mark = number.start;
    while (mark < number.end && text[mark] != 'E' && text[mark] != 'e') mark++;
    int32_t power = 0;
    if (mark == number.start || !line_has_at(line, mark + 1, "+") ||
        !line_number(line, (span){mark + 2, number.end}, &power) || power > 8 ||
        !line_number(line, (span){number.start, number.start + 1}, value))
        return false;
    if (mark > number.start + 1 && text[number.start + 1] != '.') return false;
    /* Digits that the sheet rounded away cannot be known. */
    if (power > 0 && number.start + 2 + (size_t)power > mark) return false;
    for (size_t at = number.start + 2; at < mark; at++, power--) {
        if (power > 0 ? !is_digit(text[at]) : text[at] != '0') return false;
        if (power > 0) *value = *value * 10 + (text[at] - '0');
    }
    return true;
}
