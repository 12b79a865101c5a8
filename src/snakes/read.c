#include "snakes/read.h"

#include "snakes/board.h"

bool snakes_recognize(const scanner *scan, const opening *start) {
    if (start->kind != LINE_NUMBERS) return false;
    if (start->first == 0 && start->second == 0) return true;
    return survey_line(&scan->line, scan->at).numerals > 0;
}

static fewest_code read_jump(scanner *scan, jump_list *list) {
    span from = scanner_token(scan);
    span to = line_token(&scan->line, from.end);
    scan->at = to.end;
    return jump_list_read(scan, list, from, to);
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

fewest_code snakes_read_pairs(scanner *scan, place promise, size_t count, jump_list *list) {
    if (count > FEWEST_MAX_SQUARES)
        return FAIL_AT(scan->error, promise,
                       "a board has at most %d ladders and snakes; mend the counts",
                       FEWEST_MAX_SQUARES);
    for (size_t i = 0; i < count; i++) {
        fewest_code code = scanner_seek(scan);
        if (code == FEWEST_END)
            return FAIL_AT(scan->error, promise,
                           "the text ends after %zu of the %zu pairs that this line promises; add "
                           "the rest, or mend the counts",
                           i, count);
        if (!code) code = read_jump(scan, list);
        if (!code && scan->line.number != promise.line)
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
    jump_list list = {0};
    size_t count = (size_t)start->first + (size_t)start->second;
    fewest_code code = snakes_read_pairs(scan, start->at, count, &list);
    if (!code) code = jump_list_finish(scan, &list, &scan->rules, board);
    if (!code) (*board)->snakes.declared_ladders = (size_t)start->first;
    return code;
}
