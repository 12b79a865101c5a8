#include "snakes/read/snakes.h"

#include "snakes/board.h"

bool snakes_recognize(const scanner *scan, const opening *start) {
    if (start->kind != LINE_NUMBERS) return false;
    if (start->first == 0 && start->second == 0) return true;
    return survey_line(&scan->line, scan->at).numerals > 0;
}

line_kind snakes_claim(scanner *scan, size_t at) {
    bool may_be_count = scan->last_board_end == 0 || scan->has_split_counts;
    return may_be_count ? scanner_claim_number(scan, at) : LINE_BLANK;
}

bool snakes_at_lone_number(scanner *scan) {
    return scanner_claim_number(scan, scan->at) == LINE_ONE_NUMBER &&
           is_digit(scan->line.text[scanner_token(scan).start]);
}

fewest_code snakes_refuse_two_ways(scanner *scan, place at) {
    return FAIL_AT(scan->error, at,
                   "these numbers may be a snakes board or HackerRank cases; choose with --format "
                   "snakes or --format hackerrank");
}

/* How the pairs of a board have been laid out so far. */
typedef struct layout {
    place first_split; /* the end of the first line that stops inside a pair */
    uint64_t count_line;
} layout;

static fewest_code refuse_split(scanner *scan, const layout *seen) {
    return FAIL_AT(scan->error, seen->first_split,
                   "a number is missing here; write each jump as FROM TO on one line");
}

/* A lost number shifts all the later ones, so a board with a split pair must end with its line,
 * and not with a lone number that could be a pasted answer. */
static fewest_code read_split_jump(scanner *scan, jump_list *list, layout *seen, bool is_last) {
    span token = scanner_token(scan);
    place at = scanner_place(scan, token.start);
    fewest_jump jump = {0};
    fewest_code code = jump_list_read_square(scan, token, &jump.from);
    if (code) return code;
    scan->has_shared_line |= scan->line.number == seen->count_line;
    if (!seen->first_split.line) seen->first_split = scanner_place(scan, token.end);
    scan->at = token.end;
    code = scanner_seek(scan);
    if (code) return code == FEWEST_END ? refuse_split(scan, seen) : code;
    token = scanner_token(scan);
    if (!is_digit(scan->line.text[token.start]) || (is_last && scan->has_shared_line))
        return refuse_split(scan, seen);
    code = jump_list_read_square(scan, token, &jump.to);
    scan->at = token.end;
    scan->has_shared_line |= !scanner_at_line_end(scan);
    return code ? code : jump_list_add(scan, list, jump, at);
}

static fewest_code read_jump(scanner *scan, jump_list *list, layout *seen, bool is_last) {
    span from = scanner_token(scan);
    if (from.end == scan->line.length) return read_split_jump(scan, list, seen, is_last);
    span to = line_token(&scan->line, from.end);
    scan->at = to.end;
    scan->has_shared_line = true;
    return jump_list_read(scan, list, from, to);
}

/* Anything after the last pair is a sign that the pairs have shifted. */
static fewest_code check_line_rest(scanner *scan, const layout *seen) {
    if (scanner_at_line_end(scan)) return FEWEST_OK;
    span extra = scanner_token(scan);
    if (seen->first_split.line) return refuse_split(scan, seen);
    return FAIL_AT(scan->error, scanner_place(scan, extra.start),
                   "'%s' is left over after a pair; write each jump as two numbers, FROM TO",
                   line_excerpt(&scan->line, extra).text);
}

fewest_code snakes_read_pairs(scanner *scan, place promise, size_t count, jump_list *list) {
    if (count > FEWEST_MAX_SQUARES)
        return FAIL_AT(scan->error, promise,
                       "a board has at most %d ladders and snakes; mend the counts",
                       FEWEST_MAX_SQUARES);
    layout seen = {.count_line = promise.line};
    for (size_t i = 0; i < count; i++) {
        fewest_code code = scanner_seek(scan);
        if (code == FEWEST_END && seen.first_split.line && scan->has_shared_line)
            return refuse_split(scan, &seen);
        if (code == FEWEST_END)
            return FAIL_AT(scan->error, promise,
                           "the text ends after %zu of the %zu pairs that this line promises; add "
                           "the rest, or mend the counts",
                           i, count);
        if (!code) code = read_jump(scan, list, &seen, i + 1 == count);
        if (code) return code;
    }
    return count > 0 && scan->line.number != promise.line ? check_line_rest(scan, &seen)
                                                          : FEWEST_OK;
}

fewest_code snakes_read_counted(scanner *scan, const opening *counts, fewest_board **board) {
    jump_list list = {0};
    scan->has_shared_line = false;
    size_t count = (size_t)counts->first + (size_t)counts->second;
    fewest_code code = snakes_read_pairs(scan, counts->at, count, &list);
    if (!code) code = jump_list_finish(scan, &list, &scan->rules, board);
    if (code) return code;
    (*board)->snakes.declared_ladders = (size_t)counts->first;
    (*board)->line = counts->at.line;
    return FEWEST_OK;
}

/* A lone number is a count if the next two lines hold one each; if not, it is skipped. */
static fewest_code join_counts(scanner *scan, opening *counts) {
    opening next;
    fewest_code code = scanner_find_opening(scan, snakes_claim, &next);
    bool are_counts =
        !code && next.kind == LINE_ONE_NUMBER && counts->first >= 0 && next.first >= 0;
    if (are_counts && (counts->first > 0 || next.first > 0)) {
        code = scanner_seek(scan);
        are_counts = !code && snakes_at_lone_number(scan);
    }
    if (are_counts) {
        *counts = (opening){LINE_NUMBERS, counts->at, next.at, counts->first, next.first};
        scan->has_split_counts = true;
        return FEWEST_OK;
    }
    scanner_note_skipped(scan, counts->at);
    if (!code) *counts = next;
    return code;
}

fewest_code snakes_read(scanner *scan, const opening *start, fewest_board **board) {
    opening counts = *start;
    while (counts.kind == LINE_ONE_NUMBER) {
        fewest_code code = join_counts(scan, &counts);
        if (code) return code;
    }
    if (counts.kind != LINE_NUMBERS)
        return FAIL_AT(scan->error, counts.at,
                       "this is a row of cells, but the format is snakes; give marble boards a "
                       "file of their own");
    return snakes_read_counted(scan, &counts, board);
}
