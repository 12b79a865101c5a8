#include "snakes/read_hackerrank.h"

#include "snakes/board.h"
#include "snakes/read.h"

#include <string.h>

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

/* Reads the count or counts that start a case, just after the number of cases. */
static fewest_code open_cases(scanner *scan, const opening *count, opening *start) {
    bool is_sequel = scan->cases.promised > 0;
    if (count->kind != LINE_ONE_NUMBER || count->first < 1) {
        if (is_sequel) return refuse_extra(scan, count->at);
        return FAIL_AT(scan->error, count->at,
                       "the format is hackerrank, which starts with the number of cases alone on "
                       "a line; add it, or choose another with --format");
    }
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
    size_t count = (size_t)start->first + (size_t)start->second;
    fewest_code code = count > 0 ? scanner_seek(scan) : FEWEST_END;
    if (code && code != FEWEST_END) return code;
    if (!code && scan->cases.read == 0 && !is_digit(scan->line.text[scan->at]))
        return FAIL_AT(
            scan->error, scan->cases.at,
            "this number starts a HackerRank file, but no pairs follow its first counts; "
            "remove it, or name the format with --format to have it skipped");
    return snakes_read_pairs(scan, start->at, count, list);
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
    if (token.end < scan->line.length || !line_number(&scan->line, token, &snakes))
        return FAIL_AT(scan->error, at,
                       "the number of snakes belongs here, alone on its line; mend the number of "
                       "ladders, or name another format with --format");
    scan->at = token.end;
    return snakes_read_pairs(scan, at, (size_t)snakes, list);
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
    jump_list list = {0};
    code = (cases->has_paired_counts ? read_paired : read_apart)(scan, &counts, &list);
    if (!code) code = jump_list_finish(scan, &list, &scan->rules, board);
    if (code) return code;
    (*board)->snakes.declared_ladders = (size_t)counts.first;
    cases->read++;
    return FEWEST_OK;
}
