#include "snakes/read/jumps.h"

#include "base/array.h"
#include "snakes/read/columns.h"
#include "snakes/read/list.h"
#include "snakes/read/pieces.h"

#include <string.h>

typedef struct listing {
    jump_list list;
    bool has_header, allows_bare;
    columns header;
    uint64_t rule_line; /* where a Markdown table has its rule, or 0 */
    size_t depth;       /* of brackets that are open */
    place outer_bracket;
} listing;

typedef struct pair {
    piece first, joint, second; /* the joint is PIECE_END if there is none */
} pair;

/* Whether a pair starts with this piece. */
static bool pair_at(const text_line *line, piece first, pair *found) {
    if (first.kind != PIECE_NUMBER) return false;
    piece next = piece_at(line, first.text.end);
    bool is_joined = next.kind == PIECE_ARROW || next.kind == PIECE_COLON;
    *found = is_joined ? (pair){first, next, piece_at(line, next.text.end)}
                       : (pair){first, {PIECE_END}, next};
    return found->second.kind == PIECE_NUMBER;
}

static bool is_mark(const text_line *line, piece part, const char *marks) {
    if (part.kind != PIECE_MARK) return false;
    char mark = line->text[part.text.start];
    return mark && strchr(marks, mark);
}

static bool names_jumps(text_line *line, span word) {
    static const char *const PARTS[] = {"adder", "ADDER", "nake", "NAKE",  "hute",
                                        "ump",   "UMP",   "뱀",   "사다리"};
    for (size_t i = 0; i < COUNT_OF(PARTS); i++)
        if (line_raw_holds(line, word, PARTS[i])) return true;
    return false;
}

/* Such as "ladders = [(4, 14), (9, 31)]". A pair in parentheses could be a cell or a size. */
static bool is_list_of_tuples(text_line *line, size_t at, piece first) {
    return first.text.start >= at + 2 && line_has_at(line, first.text.start - 2, "[(") &&
           names_jumps(line, (span){at, first.text.start});
}

/* Prose has pairs too: a colon in a time, arrows along a path, numbers in a title. */
static bool holds_jumps(text_line *line, size_t at, bool allows_bare) {
    bool is_prose = false;
    piece part = piece_at(line, at);
    for (; part.kind != PIECE_END && part.kind != PIECE_NUMBER;
         part = piece_at(line, part.text.end)) {
        if (part.kind == PIECE_WORD) is_prose = true;
        if (is_mark(line, part, "{=")) is_prose = false;
    }
    pair found = {0};
    bool is_whole = pair_at(line, part, &found);
    if (!is_whole) return !is_prose && found.joint.kind == PIECE_ARROW;
    if (found.joint.kind == PIECE_END && !allows_bare) return is_list_of_tuples(line, at, part);
    if (!is_prose) return true;
    piece after = piece_at(line, found.second.text.end);
    if (found.joint.kind == PIECE_ARROW) return after.kind != PIECE_ARROW;
    return after.kind == PIECE_NUMBER || names_jumps(line, (span){at, part.text.start});
}

static line_kind claim(scanner *scan, size_t at, bool allows_bare) {
    text_line *line = &scan->line;
    columns header;
    size_t first = line_skip_separators(line, at);
    if (line_has_at(line, first, "{}") && first + 2 == line->length) return LINE_PAIRS;
    if (holds_jumps(line, at, allows_bare)) return LINE_PAIRS;
    return columns_find(line, at, &header) ? LINE_COLUMN_NAMES : LINE_BLANK;
}

line_kind jumps_claim(scanner *scan, size_t at) {
    return claim(scan, at, false);
}

line_kind jumps_claim_bare(scanner *scan, size_t at) {
    return claim(scan, at, true);
}

bool jumps_recognize(const scanner *scan, const opening *start) {
    (void)scan;
    return start->kind == LINE_PAIRS || start->kind == LINE_COLUMN_NAMES;
}

static fewest_code refuse_stray(scanner *scan, span stray) {
    place at = scanner_place(scan, stray.start);
    return FAIL_AT(scan->error, at,
                   "'%s' is not part of a jump; write each as FROM -> TO, or as one row under a "
                   "header, or name another format with --format",
                   line_excerpt(&scan->line, stray).text);
}

static fewest_code add_pair(scanner *scan, listing *jumps, const pair *found, bool is_first) {
    bool is_bare = found->joint.kind == PIECE_END;
    if (jumps->list.count == 0 && is_bare) jumps->allows_bare = true;
    if (is_bare && (!jumps->allows_bare || (jumps->has_header && !is_first)))
        return refuse_stray(scan, found->first.text);
    if (!jumps->has_header || jumps->header.from < jumps->header.to)
        return jump_list_read(scan, &jumps->list, found->first.text, found->second.text);
    if (found->joint.kind == PIECE_ARROW) return refuse_stray(scan, found->joint.text);
    return jump_list_read(scan, &jumps->list, found->second.text, found->first.text);
}

static void track_bracket(scanner *scan, listing *jumps, piece part) {
    if (is_mark(&scan->line, part, "{[") && jumps->depth++ == 0)
        jumps->outer_bracket = scanner_place(scan, part.text.start);
    if (is_mark(&scan->line, part, "}]") && jumps->depth > 0) jumps->depth--;
}

/* Words and marks may stand around pairs, but every number and arrow must belong to one. */
static fewest_code read_pairs(scanner *scan, listing *jumps) {
    const text_line *line = &scan->line;
    size_t before = jumps->list.count;
    piece part = piece_at(line, scan->at);
    for (; part.kind != PIECE_END; part = piece_at(line, part.text.end)) {
        pair found;
        if (pair_at(line, part, &found)) {
            fewest_code code = add_pair(scan, jumps, &found, jumps->list.count == before);
            if (code) return code;
            part = found.second;
        } else if (part.kind == PIECE_NUMBER || part.kind == PIECE_ARROW) {
            return refuse_stray(scan, part.text);
        }
        track_bracket(scan, jumps, part);
    }
    if (!line_has_at(line, part.text.start, "#") && !line_has_at(line, part.text.start, "//"))
        return FEWEST_OK;
    piece comment = piece_at(line, part.text.start + (line->text[part.text.start] == '#' ? 1 : 2));
    pair hidden;
    if (!pair_at(line, comment, &hidden)) return FEWEST_OK;
    return FAIL_AT(scan->error, scanner_place(scan, part.text.start),
                   "this jump is in a comment, but others are not; remove it or its comment mark");
}

/* A heading or a pasted answer: it starts with a word, and has too few digits to be a jump. */
static bool is_remark(const text_line *line, size_t at) {
    piece part = piece_at(line, at);
    if (part.kind != PIECE_WORD) return false;
    if (span_length(part.text) == 1 && line->text[part.text.start] != OTHER_WORD) return false;
    size_t digit_runs = 0;
    for (size_t i = part.text.start + 1; i < line->length; i++) {
        char next = line->text[i];
        if (next == '{' || next == '[' || next == '>' || next == RIGHT_ARROW) return false;
        digit_runs += is_digit(next) && !is_digit(line->text[i - 1]);
    }
    return digit_runs < 2;
}

static bool has_other_columns(const listing *jumps) {
    const columns *header = &jumps->header;
    return jumps->has_header && header->delimiter != ' ' &&
           (header->delimiter == '|' || header->named > 2 || header->from + header->to > 1);
}

static bool is_table_rule(const text_line *line, size_t at) {
    while (at < line->length && strchr("|-: ", line->text[at])) at++;
    return at == line->length;
}

static fewest_code read_header(scanner *scan, listing *jumps, const columns *header) {
    jumps->header = *header;
    jumps->rule_line = header->delimiter == '|' ? scan->line.number + 1 : 0;
    jumps->has_header = jumps->allows_bare = true;
    if (!header->has_repeats) return FEWEST_OK;
    return FAIL_AT(scan->error, scanner_place(scan, scan->at),
                   "several columns are named as starts or as ends; put all the jumps under one "
                   "from and one to");
}

/* Its walls would pass for the start of a comment, and its size line for a pair. */
static bool is_marble_row(const text_line *line) {
    return memchr(line->text, '#', line->length) && survey_line(line, 0).kind == LINE_CELLS &&
           (memchr(line->text, 'R', line->length) || memchr(line->text, 'r', line->length));
}

/* What is wrong with a row is best said of its cells. If they are sound, the error stands. */
static fewest_code blame_cells(scanner *scan, const columns *header, fewest_code code) {
    const text_line *line = &scan->line;
    if (code != FEWEST_BAD_INPUT || header->delimiter == ' ' ||
        !memchr(line->raw, header->delimiter, line->raw_length))
        return code;
    int32_t square = 0;
    for (size_t i = 0; i < 2; i++)
        if (jump_list_read_square(scan, columns_field(line, scan->at, header->delimiter, i),
                                  &square))
            break;
    return code;
}

static fewest_code read_row(scanner *scan, listing *jumps) {
    const text_line *line = &scan->line;
    const columns *header = &jumps->header;
    if (header->delimiter == '|') {
        span extra = columns_field(line, scan->at, '|', header->count);
        if (span_length(extra)) return refuse_stray(scan, extra);
    }
    return jump_list_read(scan, &jumps->list,
                          columns_field(line, scan->at, header->delimiter, header->from),
                          columns_field(line, scan->at, header->delimiter, header->to));
}

static fewest_code read_line(scanner *scan, listing *jumps) {
    text_line *line = &scan->line;
    piece first = piece_at(line, scan->at);
    columns header;
    if (memchr(line->text, '\0', line->length))
        return scanner_refuse_damage(scan, &(survey){LINE_BINARY});
    if (is_marble_row(line)) return refuse_stray(scan, line_token(line, 0));
    if (first.kind != PIECE_NUMBER && columns_find(line, scan->at, &header))
        return read_header(scan, jumps, &header);
    if (line->number == jumps->rule_line && is_table_rule(line, scan->at)) return FEWEST_OK;
    bool is_row =
        jumps->has_header && span_length(columns_field(line, scan->at, jumps->header.delimiter, 1));
    if (jumps->depth == 0 && !is_row && is_remark(line, scan->at)) {
        scanner_note_skipped(scan, scanner_place(scan, first.text.start));
        return FEWEST_OK;
    }
    /* A spreadsheet's error, such as #N/A, is no comment. */
    bool is_comment =
        first.kind == PIECE_END && (!is_row || line_has_at(line, first.text.start, "# "));
    if (is_comment || !has_other_columns(jumps)) {
        size_t before = jumps->list.count;
        fewest_code code = read_pairs(scan, jumps);
        bool is_lost = is_row && !is_comment && jumps->list.count == before;
        if (!code && is_lost) code = refuse_stray(scan, scanner_token(scan));
        return jumps->has_header && !is_comment ? blame_cells(scan, &jumps->header, code) : code;
    }
    return read_row(scan, jumps);
}

fewest_code jumps_read(scanner *scan, const opening *start, fewest_board **board) {
    if (!jumps_recognize(scan, start))
        return FAIL_AT(
            scan->error, start->at,
            "this line holds no jump, but the format is jumps; write each as FROM -> TO");
    listing jumps = {.depth = scan->open_brace.line > 0, .outer_bracket = scan->open_brace};
    scan->skipped_lines -= jumps.depth;
    fewest_code code = FEWEST_OK;
    while (!code) {
        size_t before = jumps.list.count;
        code = read_line(scan, &jumps);
        if (!code && jumps.list.count > before && !jumps.has_header && !scanner_has_prefix(scan))
            return FAIL_AT(
                scan->error, start->at,
                "this jump is in a comment, but others are not; remove it or its comment mark");
        scan->at = scan->line.length;
        if (!code) code = scanner_seek(scan);
    }
    if (code != FEWEST_END) return code;
    if (jumps.depth > 0)
        return FAIL_AT(scan->error, jumps.outer_bracket,
                       "this bracket is never closed, so the text may be cut short; add the rest");
    return jump_list_finish(scan, &jumps.list, &scan->rules, board);
}
