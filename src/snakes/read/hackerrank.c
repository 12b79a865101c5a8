#include "snakes/read/hackerrank.h"

#include "snakes/board.h"
#include "snakes/read/snakes.h"

#include <string.h>

static bool take_number(const text_line *line, size_t *at, int32_t *number) {
    span token = line_token(line, *at);
    *at = token.end;
    return span_length(token) > 0 && line_number(line, token, number);
}

/* Passes over one count or two, and the pairs that they call for. */
static bool take_list(const text_line *line, size_t *at, int counts) {
    int64_t left = 0;
    int32_t number = 0;
    for (int i = 0; i < counts; i++, left += 2 * (int64_t)number)
        if (!take_number(line, at, &number)) return false;
    while (left > 0 && take_number(line, at, &number)) left--;
    return left == 0;
}

/* Whether the rest of the line is exactly so many cases. */
static bool holds_cases(const text_line *line, size_t at, int32_t cases, bool is_paired) {
    for (int64_t lists = (int64_t)cases * (is_paired ? 1 : 2); lists > 0; lists--)
        if (!take_list(line, &at, is_paired ? 2 : 1)) return false;
    return cases > 0 && at == line->length;
}

static bool holds_file(const text_line *line, size_t at) {
    int32_t cases = 0;
    return take_number(line, &at, &cases) &&
           (holds_cases(line, at, cases, false) || holds_cases(line, at, cases, true));
}

/* A file of cases has an odd count of numbers, and so have snakes boards with an answer. */
static bool holds_snakes_and_answer(const text_line *line, size_t at) {
    while (take_list(line, &at, 2))
        if (line_token(line, at).end == line->length) return true;
    return false;
}

line_kind hackerrank_claim(scanner *scan, size_t at) {
    const case_count *cases = &scan->cases;
    bool is_number = false;
    if (cases->read == cases->promised)
        is_number = holds_file(&scan->line, at);
    else
        is_number = cases->at.line == scan->line.number && !cases->has_paired_counts;
    return is_number ? LINE_ONE_NUMBER : scanner_claim_number(scan, at);
}

line_kind hackerrank_claim_if_clear(scanner *scan, size_t at) {
    if (!holds_file(&scan->line, at)) return scanner_claim_number(scan, at);
    return holds_snakes_and_answer(&scan->line, at) ? LINE_TWO_WAYS : LINE_ONE_NUMBER;
}

bool hackerrank_recognize(const scanner *scan, const opening *start) {
    int32_t count = 0;
    return start->kind == LINE_ONE_NUMBER && start->first > 0 &&
           line_number(&scan->line, scanner_token(scan), &count);
}

fewest_code hackerrank_refuse_early_end(scanner *scan) {
    return FAIL_AT(scan->error, scan->cases.at,
                   "the text ends after %d of the %d cases that this line promises; add the rest, "
                   "mend the count, or use --format snakes if it is not one",
                   scan->cases.read, scan->cases.promised);
}

static fewest_code refuse_extra(scanner *scan, place at) {
    return FAIL_AT(scan->error, at,
                   "the count on line %llu promises no more cases; mend it, remove this text, or "
                   "use --format snakes if it is not a count",
                   (unsigned long long)scan->cases.at.line);
}

/* Where both forms fit, a comma between the first two counts marks the older. */
static fewest_code open_run_on_cases(scanner *scan, const opening *count, opening *start) {
    const text_line *line = &scan->line;
    bool is_paired = holds_cases(line, scan->at, count->first, true) &&
                     (line_has_at(line, scanner_token(scan).end, ",") ||
                      !holds_cases(line, scan->at, count->first, false));
    scan->cases = (case_count){count->at, count->first, 0, is_paired};
    return scanner_find_opening(scan, hackerrank_claim, start);
}

/* Reads the count or counts that start a case, just after the number of cases. */
static fewest_code open_cases(scanner *scan, const opening *count, opening *start) {
    bool is_sequel = scan->cases.promised > 0;
    if (count->kind != LINE_ONE_NUMBER || count->first < 1) {
        if (is_sequel) return refuse_extra(scan, count->at);
        return FAIL_AT(scan->error, count->at,
                       "the format is hackerrank, which starts with the number of cases alone on "
                       "a line; add it, or choose another with --format");
    }
    if (scan->line.number == count->at.line && !scanner_at_line_end(scan))
        return open_run_on_cases(scan, count, start);
    fewest_code code = scanner_find_opening(scan, scanner_claim_number, start);
    if (code && code != FEWEST_END) return code;
    /* A case too many starts with a number and a pair, as a file of the older form does. */
    bool is_paired = !code && start->kind == LINE_NUMBERS;
    if (is_sequel && (code || (is_paired && !scan->cases.has_paired_counts &&
                               !memchr(scan->line.text, ',', scan->line.length))))
        return refuse_extra(scan, count->at);
    scan->cases = (case_count){count->at, count->first, 0, is_paired};
    return code ? hackerrank_refuse_early_end(scan) : FEWEST_OK;
}

static fewest_code read_paired(scanner *scan, const opening *start, jump_list *list) {
    return snakes_read_pairs(scan, start->at, (size_t)start->first + (size_t)start->second, list);
}

static fewest_code read_apart(scanner *scan, const opening *start, jump_list *list) {
    fewest_code code = snakes_read_pairs(scan, start->at, (size_t)start->first, list);
    if (!code) code = scanner_seek(scan);
    if (code == FEWEST_END)
        return FAIL_AT(scan->error, start->at,
                       "the text ends before this case's number of snakes; add it, even if it is "
                       "0, or name another format with --format");
    if (code) return code;
    span token = scanner_token(scan);
    place at = scanner_place(scan, token.start);
    int32_t snakes = 0;
    bool is_run_on = scan->line.number == scan->cases.at.line;
    if ((token.end < scan->line.length && !is_run_on) || !line_number(&scan->line, token, &snakes))
        return FAIL_AT(scan->error, at,
                       "the number of snakes belongs here, alone on its line; mend the number of "
                       "ladders, or name another format with --format");
    scan->at = token.end;
    return snakes_read_pairs(scan, at, (size_t)snakes, list);
}

/* A snakes board with one number a line starts as a file of cases does. Cases never end where that
 * board would, since their numbers are odd in count. */
static fewest_code read_as_snakes(scanner *scan, int32_t snakes, fewest_board **board) {
    opening counts = {LINE_NUMBERS, scan->cases.at, .first = scan->cases.promised,
                      .second = snakes};
    fewest_code code = snakes_read_counted(scan, &counts, board);
    if (code) return code;
    opening next;
    code = scanner_find_opening(scan, scanner_claim_number, &next);
    scan->cases.read = scan->cases.promised;
    /* Pairs on lines of their own suggest a case that has lost a number. */
    if (code == FEWEST_END && !scan->has_shared_line) return FEWEST_OK;
    fewest_board_free(*board);
    *board = NULL;
    return code && code != FEWEST_END ? code : snakes_refuse_two_ways(scan, counts.at);
}

/* Moves to the first case's first pair, if it has one. */
static fewest_code seek_first_pair(scanner *scan, const opening *counts) {
    fewest_code code = counts->first > 0 || counts->second > 0 ? scanner_seek(scan) : FEWEST_END;
    if (code || is_digit(scan->line.text[scan->at])) return code;
    return FAIL_AT(scan->error, scan->cases.at,
                   "this number starts a HackerRank file, but no pairs follow its first counts; "
                   "remove it, or name the format with --format to have it skipped");
}

fewest_code hackerrank_read(scanner *scan, const opening *start, fewest_board **board) {
    case_count *cases = &scan->cases;
    opening counts = *start;
    fewest_code code =
        cases->read == cases->promised ? open_cases(scan, start, &counts) : FEWEST_OK;
    if (code) return code;
    if (counts.first < 0 ||
        counts.kind != (cases->has_paired_counts ? LINE_NUMBERS : LINE_ONE_NUMBER))
        return FAIL_AT(scan->error, counts.at,
                       "case %d should start here, with its number of ladders written as in the "
                       "other cases; mend the counts, or name another format with --format",
                       cases->read + 1);
    code = cases->read == 0 ? seek_first_pair(scan, &counts) : FEWEST_END;
    if (code && code != FEWEST_END) return code;
    if (!code && scan->is_format_guessed && scan->last_board_end == 0 &&
        !cases->has_paired_counts && snakes_at_lone_number(scan))
        return read_as_snakes(scan, counts.first, board);
    jump_list list = {0};
    code = (cases->has_paired_counts ? read_paired : read_apart)(scan, &counts, &list);
    if (!code) code = jump_list_finish(scan, &list, &scan->rules, board);
    if (code) return code;
    (*board)->snakes.declared_ladders = (size_t)counts.first;
    (*board)->line = counts.at.line;
    cases->read++;
    return FEWEST_OK;
}
