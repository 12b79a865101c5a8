#include "snakes/read.h"

#include "base/array.h"
#include "snakes/board.h"

bool snakes_recognize(const scanner *scan, const opening *start) {
    if (start->kind != LINE_NUMBERS) return false;
    if (start->first == 0 && start->second == 0) return true;
    return survey_line(&scan->line, scan->at).numerals > 0;
}

static fewest_code read_square(scanner *scan, int32_t *square, place *at) {
    span token = scanner_token(scan);
    *at = scanner_place(scan, token.start);
    scan->at = token.end;
    if (span_length(token) == 0)
        return FAIL_AT(scan->error, *at,
                       "a number is missing here; write each jump as FROM TO on one line");
    if (!line_number(&scan->line, token, square))
        return FAIL_AT(scan->error, *at,
                       "'%s' is not a square's number; write each jump as FROM TO, in digits",
                       line_excerpt(&scan->line, token).text);
    if (*square > FEWEST_MAX_SQUARES)
        return FAIL_AT(scan->error, *at, "%s is far off the board; use a square up to %d",
                       line_excerpt(&scan->line, token).text, scan->rules.squares);
    return FEWEST_OK;
}

/* Keeps the place of the number that is to blame if the board refuses the jump. */
static fewest_code read_jump(scanner *scan, size_t index) {
    if (!array_reserve(&scan->items, &scan->items_bytes, (index + 1) * sizeof(fewest_jump), 1) ||
        !array_reserve(&scan->places, &scan->places_bytes, (index + 1) * sizeof(place), 1))
        return FAIL_NO_MEMORY(scan->error);
    fewest_jump *jump = (fewest_jump *)scan->items + index;
    place *at = (place *)scan->places + index;
    place end_at;
    fewest_code code = read_square(scan, &jump->from, at);
    if (!code) code = read_square(scan, &jump->to, &end_at);
    if (code) return code;
    if (jump->to > scan->rules.squares || jump->to < snakes_start(&scan->rules)) *at = end_at;
    if (jump->from == 1 && !scan->rules.start_at_zero && scan->start_jump.line == 0)
        scan->start_jump = *at;
    return FEWEST_OK;
}

/* A line of pairs may go on only with another whole pair of this board. Anything more would shift
 * the pairs after it, or pass for a pasted answer. */
static fewest_code check_line_rest(scanner *scan, bool is_last) {
    if (scanner_at_line_end(scan)) return FEWEST_OK;
    span extra = scanner_token(scan);
    if (!is_last && extra.end < scan->line.length) return FEWEST_OK;
    return FAIL_AT(scan->error, scanner_place(scan, extra.start),
                   "'%s' is left over after a pair; write each jump as two numbers, FROM TO",
                   line_excerpt(&scan->line, extra).text);
}

static fewest_code read_jumps(scanner *scan, const opening *start, size_t count) {
    for (size_t i = 0; i < count; i++) {
        fewest_code code = scanner_seek(scan);
        if (code == FEWEST_END)
            return FAIL_AT(scan->error, start->at,
                           "the text ends after %zu of the %zu pairs that this line promises; add "
                           "the rest, or mend the counts",
                           i, count);
        if (!code) code = read_jump(scan, i);
        if (!code && scan->line.number != start->at.line)
            code = check_line_rest(scan, i + 1 == count);
        if (code) return code;
    }
    return FEWEST_OK;
}

fewest_code snakes_read(scanner *scan, const opening *start, fewest_board **board) {
    if (start->kind != LINE_NUMBERS)
        return FAIL_AT(scan->error, start->at,
                       "this is a row of cells, but the format is snakes; give marble boards a "
                       "file of their own");
    size_t count = (size_t)start->first + (size_t)start->second;
    if (count > FEWEST_MAX_SQUARES)
        return FAIL_AT(scan->error, start->at,
                       "a board has at most %d ladders and snakes; mend the counts",
                       FEWEST_MAX_SQUARES);
    fewest_code code = read_jumps(scan, start, count);
    if (code) return code;
    size_t culprit = count;
    code = snakes_board_new(&scan->rules, scan->items, count, board, &culprit, scan->error);
    if (code == FEWEST_BAD_INPUT) {
        place at = culprit < count ? ((const place *)scan->places)[culprit] : start->at;
        scan->error->line = at.line;
        scan->error->column = at.column;
    }
    if (!code) (*board)->snakes.declared_ladders = (size_t)start->first;
    return code;
}
