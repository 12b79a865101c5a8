#include "marbles/read_tilt.h"

#include "base/array.h"
#include "marbles/read.h"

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

/* Rows are claimed so that a stray one is refused, and not skipped as a word or a comment. Stars
 * alone are a rule, unless they would fit the board just above. */
line_kind tilt_claim(scanner *scan, size_t at) {
    if (scanner_claim_number(scan, at) == LINE_ONE_NUMBER) return LINE_ONE_NUMBER;
    row_tally row = tally_row(&scan->line, 0);
    if (row.width < 2 || row.cells < row.width) return LINE_BLANK;
    bool fits = row.width == scan->last_side && scan->line.number == scan->last_board_end + 1;
    return row.walls < row.width || fits ? LINE_CELLS : LINE_BLANK;
}

bool tilt_recognize(const scanner *scan, const opening *start) {
    if (start->kind != LINE_ONE_NUMBER) return false;
    row_tally row = tally_row(&scan->line, scan->at);
    return row.marbles_only == 0 && row.digits < row.width && 2 * row.cells > row.width;
}

static fewest_code read_row(scanner *scan, size_t side, char *row) {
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
        code = read_row(scan, side, (char *)scan->items + row * side);
        if (code) return code;
    }
    if (!memchr(scan->items, 'R', side * side))
        return FAIL_AT(scan->error, start->at, "this board has no marble that must drop; add a G");
    fewest_code code =
        fewest_marbles_new(start->first, start->first, scan->items, board, scan->error);
    return scanner_blame(scan, code, start->at);
}
