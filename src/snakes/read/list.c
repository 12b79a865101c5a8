#include "snakes/read/list.h"

#include "base/array.h"
#include "snakes/board.h"

fewest_code jump_list_add(scanner *scan, jump_list *list, fewest_jump jump, place at) {
    size_t count = list->count + 1;
    if (count > FEWEST_MAX_SQUARES)
        return FAIL_AT(scan->error, at, "a board has at most %d ladders and snakes; remove some",
                       FEWEST_MAX_SQUARES);
    if (!array_reserve(&scan->items, &scan->items_bytes, count * sizeof jump, 1) ||
        !array_reserve(&scan->places, &scan->places_bytes, count * sizeof at, 1))
        return FAIL_NO_MEMORY(scan->error);
    ((fewest_jump *)scan->items)[list->count] = jump;
    ((place *)scan->places)[list->count++] = at;
    return FEWEST_OK;
}

fewest_code jump_list_read_square(scanner *scan, span token, int32_t *square) {
    if (span_length(token) == 0)
        return FAIL_AT(scan->error, scanner_place(scan, token.start),
                       "a number is missing here; write each jump as FROM TO on one line");
    bool is_number = line_number(&scan->line, token, square);
    if (is_number && *square <= scan->rules.squares) return FEWEST_OK;
    place at = scanner_place(scan, token.start);
    excerpt shown = line_excerpt(&scan->line, token);
    if (!is_number)
        return FAIL_AT(scan->error, at,
                       "'%s' is not a square's number; write each jump as FROM TO, in digits",
                       shown.text);
    if (*square > FEWEST_MAX_SQUARES)
        return FAIL_AT(scan->error, at, "%s is far off the board; use a square up to %d",
                       shown.text, scan->rules.squares);
    return FAIL_AT(scan->error, at,
                   "square %d is off the board, whose squares run from 1 to %d; mend it, or give "
                   "the board's size with --squares",
                   *square, scan->rules.squares);
}

fewest_code jump_list_read(scanner *scan, jump_list *list, span from, span to) {
    fewest_jump jump = {0};
    fewest_code code = jump_list_read_square(scan, from, &jump.from);
    if (!code) code = jump_list_read_square(scan, to, &jump.to);
    if (code) return code;
    span blamed = jump.to < snakes_start(&scan->rules) ? to : from;
    return jump_list_add(scan, list, jump, scanner_place(scan, blamed.start));
}

fewest_code jump_list_finish(scanner *scan, const jump_list *list, const fewest_rules *rules,
                             fewest_board **board) {
    const fewest_jump *jumps = scan->items;
    const place *places = scan->places;
    size_t culprit = 0;
    fewest_code code = snakes_board_new(rules, jumps, list->count, board, &culprit, scan->error);
    if (code) return culprit < list->count ? scanner_blame(scan, code, places[culprit]) : code;
    for (size_t i = 0; i < list->count && !rules->start_at_zero && !scan->start_jump.line; i++)
        if (jumps[i].from == 1 && jumps[i].to != 1) scan->start_jump = places[i];
    return FEWEST_OK;
}
