#include "read/formats.h"

#include "base/array.h"
#include "marbles/read/marbles.h"
#include "marbles/read/tilt.h"
#include "snakes/read/columns.h"
#include "snakes/read/hackerrank.h"
#include "snakes/read/jumps.h"
#include "snakes/read/leetcode.h"
#include "snakes/read/snakes.h"

/* The first that recognizes a board has it. */
static const text_format FORMATS[] = {
    {FEWEST_FORMAT_LEETCODE, 0, leetcode_claim, leetcode_recognize, leetcode_read},
    {FEWEST_FORMAT_JUMPS, 0, jumps_claim_bare, jumps_recognize, jumps_read},
    {FEWEST_FORMAT_TILT, 0, tilt_claim, tilt_recognize, tilt_read},
    {FEWEST_FORMAT_HACKERRANK, 0, hackerrank_claim, hackerrank_recognize, hackerrank_read},
    {FEWEST_FORMAT_MARBLES, FEWEST_MARBLES, NULL, marbles_recognize, marbles_read},
    {FEWEST_FORMAT_SNAKES, FEWEST_SNAKES, snakes_claim, snakes_recognize, snakes_read},
};

const text_format *format_with_id(fewest_format id) {
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++)
        if (FORMATS[i].id == id) return &FORMATS[i];
    return NULL;
}

static line_kind claim_for_any(scanner *scan, size_t at) {
    line_kind kind = leetcode_claim(scan, at);
    if (kind == LINE_BLANK) kind = jumps_claim(scan, at);
    if (kind == LINE_BLANK) kind = hackerrank_claim_if_clear(scan, at);
    if (kind == LINE_BLANK) kind = tilt_claim_one_line(scan, at);
    if (kind == LINE_BLANK && columns_may_be_named(&scan->line, at)) kind = LINE_UNKNOWN_NAMES;
    return kind;
}

static const text_format *first_to_recognize(const scanner *scan, const opening *start) {
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++)
        if (FORMATS[i].recognizes(scan, start)) return &FORMATS[i];
    return NULL;
}

static bool at_row_of_two_numbers(const scanner *scan) {
    const text_line *line = &scan->line;
    span first = scanner_token(scan);
    return starts_with_numbers(line, scan->at) && line->text[first.end] != ' ' &&
           line_token(line, first.end).end == line->length;
}

/* Two names, or a number in a comment, are only a title unless the next line bears them out. */
static bool was_title(const scanner *scan, const opening *start) {
    if (start->kind == LINE_UNKNOWN_NAMES) return !at_row_of_two_numbers(scan);
    if (scan->line.number == start->at.line && !scanner_at_line_end(scan)) return false;
    return start->kind == LINE_ONE_NUMBER && scan->prefix.marks[0] &&
           (!scanner_has_prefix(scan) || !first_to_recognize(scan, start));
}

static fewest_code refuse_unknown(scanner *scan, const opening *start) {
    if (start->kind == LINE_UNKNOWN_NAMES)
        return FAIL_AT(scan->error, start->at,
                       "this line may be a title, or may name columns of jumps; call the columns "
                       "from and to, or name the format with --format");
    if (start->kind == LINE_TWO_WAYS) return snakes_refuse_two_ways(scan, start->at);
    if (start->kind == LINE_ONE_NUMBER)
        return FAIL_AT(scan->error, start->at,
                       "this number is followed by neither tilt rows nor HackerRank cases; add the "
                       "board's other number, or name the format with --format to have it skipped");
    if (scanner_at_line_end(scan))
        return FAIL_AT(scan->error, start->at,
                       "nothing follows these two numbers; add the board's rows or pairs");
    span token = scanner_token(scan);
    return FAIL_AT(scan->error, scanner_place(scan, token.start),
                   "'%s' starts neither a row of cells nor a pair of numbers; only blank lines "
                   "may stand inside a board",
                   line_excerpt(&scan->line, token).text);
}

fewest_code format_detect(scanner *scan, opening *start, const text_format **format) {
    for (;;) {
        fewest_code code = scanner_find_opening(scan, claim_for_any, start);
        if (code) return code;
        if (start->kind == LINE_UNKNOWN_NAMES) scan->at = scan->line.length;
        bool is_complete = start->kind == LINE_NUMBERS && start->first == 0 && start->second == 0;
        bool is_ahead = start->kind == LINE_COLUMN_NAMES || start->kind == LINE_CELLS;
        if (!is_complete && !is_ahead) code = scanner_seek(scan);
        if (code && code != FEWEST_END) return code;
        if (!was_title(scan, start)) {
            *format = code ? NULL : first_to_recognize(scan, start);
            return *format ? FEWEST_OK : refuse_unknown(scan, start);
        }
        scanner_note_skipped(scan, start->at);
        scan->prefix = (prefix){{0}};
        scan->at = 0;
    }
}
