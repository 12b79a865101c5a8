#include "read/scanner.h"

#include <stdlib.h>
#include <string.h>

static fewest_code describe_stop(scanner *scan, fewest_code code) {
    switch (code) {
    case FEWEST_BAD_INPUT:
        return FAIL_AT(scan->error, ((place){scan->line.number + 1, 1}),
                       "this line is longer than %d MB; put each row or pair on a line of its own",
                       MAX_LINE_MB);
    case FEWEST_NO_MEMORY: return FAIL_NO_MEMORY(scan->error);
    case FEWEST_READ_FAILED: return FAIL(scan->error, code, "the input could not be read");
    case FEWEST_CANCELLED: return FAIL(scan->error, code, "reading was cancelled");
    default: return code;
    }
}

fewest_code scanner_next_line(scanner *scan) {
    const char *bytes = NULL;
    size_t length = 0;
    scan->at = scan->line.length = 0;
    fewest_code code = input_line(&scan->input, &bytes, &length);
    if (code) return describe_stop(scan, code);
    scan->line.number++;
    return line_set(&scan->line, bytes, length) ? FEWEST_OK : FAIL_NO_MEMORY(scan->error);
}

/* Returns where the text after the prefix starts, or 0 if the line does not have it. */
static size_t match_prefix(const text_line *line, const prefix *wanted) {
    size_t at = 0;
    for (const char *mark = wanted->marks; *mark; mark++) {
        at = line_skip_separators(line, at);
        if (at == line->length || line->text[at++] != *mark) return 0;
    }
    return at;
}

bool scanner_has_prefix(const scanner *scan) {
    return !scan->prefix.marks[0] || match_prefix(&scan->line, &scan->prefix) > 0;
}

fewest_code scanner_seek(scanner *scan) {
    for (;;) {
        scan->at = line_skip_separators(&scan->line, scan->at);
        if (!scanner_at_line_end(scan)) return FEWEST_OK;
        fewest_code code = scanner_next_line(scan);
        if (code) return code;
        scan->at = match_prefix(&scan->line, &scan->prefix);
    }
}

/* Returns where the text after the line's own prefix starts. Walls are never taken for part of a
 * prefix of other marks. */
static size_t find_prefix(const text_line *line, prefix *found) {
    *found = (prefix){{0}};
    size_t at = line_skip_separators(line, 0);
    if (line_has_at(line, at, "/*")) {
        while (++at < line->length && line->text[at] == '*') found->marks[0] = '*';
        return at;
    }
    bool is_hash = at < line->length && line->text[at] == '#';
    for (size_t count = 0; at < line->length && count < sizeof found->marks - 1; count++) {
        char mark = line->text[at];
        if (is_hash ? mark != '#' : mark != '/' && mark != '*' && mark != '>') break;
        found->marks[count] = mark;
        at = is_hash ? at + 1 : line_skip_separators(line, at + 1);
    }
    return at;
}

fewest_code scanner_blame(scanner *scan, fewest_code code, place at) {
    if (code != FEWEST_BAD_INPUT) return code;
    scan->error->line = at.line;
    scan->error->column = at.column;
    return code;
}

fewest_code scanner_refuse_cell(scanner *scan, place at, excerpt cell) {
    return FAIL_AT(scan->error, at, "'%s' is not a cell; use # . O R or B", cell.text);
}

fewest_code scanner_refuse_damage(scanner *scan, const survey *found) {
    text_line *line = &scan->line;
    switch (found->kind) {
    case LINE_DAMAGED_CELLS:
        return scanner_refuse_cell(scan, line_place(line, found->fault.start),
                                   line_excerpt(line, found->fault));
    case LINE_DAMAGED_NUMBERS:
        return FAIL_AT(scan->error, line_place(line, found->fault.start),
                       "'%s' is not a whole number, and a board starts with two; mend the line, "
                       "or remove it if it is not part of a board",
                       line_excerpt(line, found->fault).text);
    case LINE_BOARD_IN_TEXT:
        return FAIL_AT(scan->error, line_place(line, found->fault.start),
                       "this line mixes words with what looks like a board; put the words on a "
                       "line of their own");
    case LINE_BINARY:
        return FAIL_AT(scan->error, ((place){line->number, 1}),
                       "this line holds a zero byte, so it is not text or its encoding has "
                       "changed; save the whole file as UTF-8");
    default: return FEWEST_OK;
    }
}

/* Surveys a line that starts with comment marks and is not a size or count line. The marks count
 * as part of it wherever they could be a wall, or a damaged digit or cell. */
static survey survey_commented(const scanner *scan, const prefix *marks, size_t rest) {
    survey inner = survey_line(&scan->line, rest);
    bool is_known = strcmp(marks->marks, scan->prefix.marks) == 0;
    if (inner.kind == LINE_ONE_NUMBER && (is_known || marks->marks[1])) inner.kind = LINE_TEXT;
    bool is_harmless = inner.kind == LINE_TEXT || inner.kind == LINE_BLANK;
    if (marks->marks[0] != '#' && inner.kind != LINE_ONE_NUMBER) return inner;
    return is_harmless && is_known && inner.width > 0 ? inner : survey_line(&scan->line, 0);
}

static void read_opening_numbers(scanner *scan, size_t at, opening *start) {
    span first = line_token(&scan->line, at);
    span second = line_token(&scan->line, first.end);
    *start = (opening){LINE_NUMBERS};
    start->at = scanner_place(scan, first.start);
    start->second_at = scanner_place(scan, second.start);
    line_number(&scan->line, first, &start->first);
    line_number(&scan->line, second, &start->second);
    scan->at = second.end;
}

line_kind scanner_claim_number(scanner *scan, size_t at) {
    span token = line_token(&scan->line, at);
    int32_t number = 0;
    token.start += line_has_at(&scan->line, token.start, "-");
    bool is_alone = token.end == scan->line.length && line_number(&scan->line, token, &number);
    /* 0.0 is also a row of cells. */
    if (number == 0 && memchr(scan->line.text + token.start, '.', span_length(token)))
        return LINE_BLANK;
    return is_alone ? LINE_ONE_NUMBER : LINE_BLANK;
}

static void open_claimed(scanner *scan, line_kind kind, size_t at, opening *start) {
    if (kind == LINE_CELLS) at = scan->at; /* what looked like a prefix was walls */
    scan->at = at;
    *start = (opening){kind, scanner_place(scan, line_skip_separators(&scan->line, at))};
    if (kind != LINE_ONE_NUMBER) return;
    span number = scanner_token(scan);
    if (!line_number(&scan->line, number, &start->first)) start->first = -1;
    scan->at = number.end;
}

void scanner_note_skipped(scanner *scan, place at) {
    if (scan->skipped_lines++ == 0 || at.line < scan->first_skipped.line) scan->first_skipped = at;
}

static void skip_line(scanner *scan, const survey *found) {
    if (found->kind != LINE_BLANK) {
        scanner_note_skipped(scan, scanner_place(scan, scanner_token(scan).start));
        size_t last = scan->line.length - 1;
        scan->open_brace = scan->line.text[last] == '{' ? scanner_place(scan, last) : NOWHERE;
    }
    if (found->kind == LINE_ONE_NUMBER) scan->last_answer = scan->line.number;
    if (found->foreign == 1) {
        span fault = {found->first_foreign, found->first_foreign + 1};
        scan->near_row = (near_row){scanner_place(scan, fault.start), found->width,
                                    line_excerpt(&scan->line, fault)};
    }
    scan->at = scan->line.length;
}

/* A pasted path of one tilt is too short to be a word: "1 L", or "R" under a number. */
static bool is_one_tilt(const scanner *scan, size_t at) {
    const text_line *line = &scan->line;
    span tilt = line_token(line, at);
    bool has_count = span_length(tilt) == 1 && line->text[tilt.start] == '1';
    if (has_count) tilt = line_token(line, tilt.end);
    return scan->has_sized_board && (has_count || scan->last_answer + 1 == line->number) &&
           span_length(tilt) == 1 && tilt.end == line->length && line->text[tilt.start] &&
           strchr("LRUD", line->text[tilt.start]);
}

/* Deals with the rest of the current line. Returns FEWEST_END if no board starts there. */
static fewest_code open_line(scanner *scan, line_claim *claims, opening *start) {
    prefix marks = scan->prefix;
    bool is_fresh = scan->at == 0;
    size_t rest = is_fresh ? find_prefix(&scan->line, &marks) : scan->at;
    line_kind claimed = claims ? claims(scan, rest) : LINE_BLANK;
    if (claimed != LINE_BLANK) {
        scan->prefix = marks;
        open_claimed(scan, claimed, rest, start);
        return FEWEST_OK;
    }
    if (starts_with_numbers(&scan->line, rest)) {
        scan->prefix = marks;
        read_opening_numbers(scan, rest, start);
        return FEWEST_OK;
    }
    bool is_commented = is_fresh && marks.marks[0];
    survey found =
        is_commented ? survey_commented(scan, &marks, rest) : survey_line(&scan->line, rest);
    if (is_one_tilt(scan, rest)) found.kind = LINE_TEXT;
    fewest_code code = scanner_refuse_damage(scan, &found);
    if (code) return code;
    if (found.kind != LINE_CELLS) {
        skip_line(scan, &found);
        return FEWEST_END;
    }
    *start = (opening){found.kind, scanner_place(scan, scanner_token(scan).start)};
    if (!is_commented || marks.marks[0] == '#') return FEWEST_OK;
    return FAIL_AT(scan->error, start->at,
                   "this row is in a comment, with no size line to claim it; mend the size line, "
                   "or remove the comment marks");
}

fewest_code scanner_find_opening(scanner *scan, line_claim *claims, opening *start) {
    for (;;) {
        fewest_code code = scanner_at_line_end(scan) ? scanner_next_line(scan) : FEWEST_OK;
        if (code) return code;
        code = open_line(scan, claims, start);
        if (code != FEWEST_END) return code;
    }
}

void scanner_free(scanner *scan) {
    free(scan->input.bytes);
    free(scan->line.storage);
    free(scan->items);
    free(scan->places);
}
