#include "marbles/read/tilt.h"

#include "base/array.h"
#include "marbles/read/marbles.h"

#include <string.h>

/* The cell that a character stands for, or 0. Without # and R, no marbles board can pass. */
static char tilt_cell_of(char character) {
    if (character == '*') return '#';
    if (character == 'G' || character == 'g') return 'R';
    char cell = cell_of(character);
    if (cell == '#' || cell == 'R') return 0;
    return cell;
}

typedef struct row_tally {
    size_t width, cells, walls, digits, marbles_only;
} row_tally;

static row_tally tally_row(const text_line *line, size_t at) {
    row_tally sum = {0};
    for (; at < line->length; at++) {
        char character = line->text[at];
        sum.width += !is_separator(character);
        sum.cells += tilt_cell_of(character) != 0;
        sum.walls += character == '*';
        sum.digits += is_digit(character);
        sum.marbles_only += cell_of(character) && !tilt_cell_of(character);
    }
    return sum;
}

line_kind tilt_claim_one_line(scanner *scan, size_t at) {
    const text_line *line = &scan->line;
    span size = line_token(line, at);
    int32_t side = 0;
    if (!line_number(line, size, &side) || side < 2 || side > FEWEST_MAX_SIDE) return LINE_BLANK;
    size_t area = (size_t)side * (size_t)side;
    size_t cells = 0;
    size_t faults = 0;
    bool has_green = false;
    for (size_t i = size.end; i < line->length && cells + faults < area && faults < 2; i++) {
        char cell = tilt_cell_of(line->text[i]);
        if (!cell && cells == 0 && is_digit(line->text[i])) return LINE_BLANK;
        cells += cell != 0;
        faults += !cell && !is_separator(line->text[i]);
        has_green |= cell == 'R';
    }
    /* One fault is let through to be named, where the cells are too many to spell a word. */
    bool is_board = cells + (side > 2) >= area;
    return is_board && has_green ? LINE_ONE_NUMBER : LINE_BLANK;
}

/* Rows are claimed so that a stray one is refused, and not skipped as a word or a comment. Stars
 * alone are a rule, unless they would fit the board just above. */
line_kind tilt_claim(scanner *scan, size_t at) {
    if (scanner_claim_number(scan, at) == LINE_ONE_NUMBER) return LINE_ONE_NUMBER;
    if (tilt_claim_one_line(scan, at) == LINE_ONE_NUMBER) return LINE_ONE_NUMBER;
    row_tally row = tally_row(&scan->line, scan->at);
    if (row.width < 2 || row.cells < row.width) return LINE_BLANK;
    bool fits = row.width == scan->last_side && scan->line.number == scan->last_board_end + 1;
    return row.walls < row.width || fits ? LINE_CELLS : LINE_BLANK;
}

bool tilt_recognize(const scanner *scan, const opening *start) {
    if (start->kind != LINE_ONE_NUMBER) return false;
    if (survey_line(&scan->line, scan->at).kind == LINE_ONE_NUMBER) return false; /* such as 2.0 */
    row_tally row = tally_row(&scan->line, scan->at);
    return row.marbles_only == 0 && row.digits < row.width && 2 * row.cells > row.width;
}

static fewest_code read_row(scanner *scan, size_t side, bool is_run_on, char *row) {
    text_line *line = &scan->line;
    size_t width = 0;
    size_t fault = line->length;
    for (span token = scanner_token(scan); span_length(token); token = scanner_token(scan)) {
        fewest_code code = marbles_refuse_blank_cell(scan, token);
        if (code) return code;
        for (size_t i = token.start; i < token.end; i++, width++) {
            char cell = tilt_cell_of(line->text[i]);
            if (!cell)
                return FAIL_AT(scan->error, line_place(line, i),
                               "'%s' is not a cell of a tilt board; use * . O G or B, or name "
                               "another format with --format",
                               line_excerpt(line, (span){i, i + 1}).text);
            if (width < side) row[width] = cell;
            if (width == side) fault = i;
        }
        scan->at = token.end;
        if (is_run_on && width >= side) break;
    }
    if (width == side) return FEWEST_OK;
    return FAIL_AT(scan->error, scanner_place(scan, fault),
                   "the width of this row is %zu, but the tilt board's is %zu; make them the same, "
                   "or name another format with --format",
                   width, side);
}

fewest_code tilt_read(scanner *scan, const opening *start, fewest_board **board) {
    if (start->kind != LINE_ONE_NUMBER)
        return FAIL_AT(scan->error, start->at,
                       "this line belongs to no board; a tilt board is one number, N, and then "
                       "exactly N rows");
    if (start->first < 1 || start->first > FEWEST_MAX_SIDE)
        return marbles_refuse_size(scan, start->at);
    size_t side = scan->last_side = (size_t)start->first;
    for (size_t row = 0; row < side; row++) {
        fewest_code code = scanner_seek(scan);
        if (code == FEWEST_END)
            return FAIL_AT(scan->error, start->at,
                           "the text ends after %zu of the %d rows that this line promises; add "
                           "the rest, or mend the size",
                           row, start->first);
        if (code) return code;
        if (!array_reserve(&scan->items, &scan->items_bytes, (row + 1) * side, 1))
            return FAIL_NO_MEMORY(scan->error);
        code = read_row(scan, side, scan->line.number == start->at.line,
                        (char *)scan->items + row * side);
        if (code) return code;
    }
    if (!memchr(scan->items, 'R', side * side))
        return FAIL_AT(scan->error, start->at, "this board has no marble that must drop; add a G");
    fewest_code code =
        fewest_marbles_new(start->first, start->first, scan->items, board, scan->error);
    return scanner_blame(scan, code, start->at);
}
