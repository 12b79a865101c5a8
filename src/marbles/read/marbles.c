#include "marbles/read/marbles.h"

#include "base/array.h"

#include <string.h>

typedef struct grid {
    const opening *start;
    size_t rows; /* read so far */
    size_t cols;
} grid;

bool marbles_recognize(const scanner *scan, const opening *start) {
    if (start->kind != LINE_NUMBERS) return start->kind == LINE_CELLS;
    if (start->first == 0 && start->second == 0) return false;
    survey next = survey_line(&scan->line, scan->at);
    size_t cells = next.width - next.foreign;
    return next.kind == LINE_CELLS || next.kind == LINE_DAMAGED_CELLS ||
           (next.kind == LINE_ONE_NUMBER && next.foreign == 0) ||
           (cells > next.numerals && 2 * cells >= next.width);
}

/* Has no branches, so that compilers turn it into vector code. */
static bool is_clean_row(const char *text, size_t length) {
    unsigned char unclean = 0;
    for (size_t i = 0; i < length; i++) {
        char cell = text[i];
        unclean |= (unsigned char)((cell != '#') & (cell != '.') & (cell != 'R') & (cell != 'B') &
                                   (cell != 'O'));
    }
    return !unclean;
}

static bool at_clean_line(const scanner *scan, size_t cols) {
    return scan->line.length - scan->at == cols && is_clean_row(scan->line.text + scan->at, cols);
}

static fewest_code refuse_width(scanner *scan, const grid *shape, size_t width, size_t index) {
    const opening *start = shape->start;
    if (start->kind == LINE_NUMBERS && shape->rows == 0 && width == (size_t)start->first)
        return FAIL_AT(scan->error, scanner_place(scan, index),
                       "this row has %zu cells, not %zu; the size line gives rows first, so it "
                       "may need to be '%d %d'",
                       width, shape->cols, start->second, start->first);
    return FAIL_AT(scan->error, scanner_place(scan, index),
                   "the width of this row is %zu, but the board's is %zu; make them the same",
                   width, shape->cols);
}

fewest_code marbles_refuse_blank_cell(scanner *scan, span token) {
    size_t delimiters = 0;
    for (size_t i = scan->at; i < token.start; i++) delimiters += is_delimiter(scan->line.text[i]);
    if (delimiters <= 1) return FEWEST_OK;
    return FAIL_AT(scan->error, scanner_place(scan, scan->at + 1),
                   "a cell is left blank here; write . for an empty cell");
}

/* A row is one token, or a token for each cell. Others may follow it on the line if it is one
 * token or the board is all on one line. */
static fewest_code read_loose_row(scanner *scan, const grid *shape, char *row) {
    text_line *line = &scan->line;
    span token = scanner_token(scan);
    bool is_run_on = shape->start->kind == LINE_NUMBERS && line->number == shape->start->at.line;
    bool may_share_line = is_run_on || (span_length(token) == shape->cols && shape->cols > 1);
    size_t width = 0;
    size_t excess_at = 0;
    for (; span_length(token); token = scanner_token(scan)) {
        fewest_code code = marbles_refuse_blank_cell(scan, token);
        if (code) return code;
        if (is_run_on && width > 0 && span_length(token) > 1) break;
        for (size_t i = token.start; i < token.end; i++, width++) {
            char cell = cell_of(line->text[i]);
            if (!cell)
                return scanner_refuse_cell(scan, line_place(line, i),
                                           line_excerpt(line, (span){i, i + 1}));
            if (width < shape->cols) row[width] = cell;
            if (width == shape->cols) excess_at = i;
        }
        scan->at = token.end;
        if (may_share_line && width >= shape->cols) break;
    }
    if (width == shape->cols) return FEWEST_OK;
    return refuse_width(scan, shape, width, width < shape->cols ? scan->at : excess_at);
}

/* The scanner is at the row's first cell. */
static fewest_code read_row(scanner *scan, grid *shape) {
    size_t used = shape->rows * shape->cols;
    if (!array_reserve(&scan->items, &scan->items_bytes, used + shape->cols, 1))
        return FAIL_NO_MEMORY(scan->error);
    char *row = (char *)scan->items + used;
    fewest_code code = FEWEST_OK;
    if (at_clean_line(scan, shape->cols)) {
        memcpy(row, scan->line.text + scan->at, shape->cols);
        scan->at = scan->line.length;
    } else {
        code = read_loose_row(scan, shape, row);
    }
    shape->rows++;
    return code;
}

fewest_code marbles_refuse_size(scanner *scan, place at) {
    return FAIL_AT(scan->error, at, "a marble board has 1 to %d rows and columns; mend its size",
                   FEWEST_MAX_SIDE);
}

static fewest_code read_sized(scanner *scan, grid *shape) {
    const opening *start = shape->start;
    if (start->first < 1 || start->first > FEWEST_MAX_SIDE)
        return marbles_refuse_size(scan, start->at);
    if (start->second < 1 || start->second > FEWEST_MAX_SIDE)
        return marbles_refuse_size(scan, start->second_at);
    shape->cols = (size_t)start->second;
    while (shape->rows < (size_t)start->first) {
        fewest_code code = scanner_seek(scan);
        if (code == FEWEST_END)
            return FAIL_AT(scan->error, start->at,
                           "the text ends after %zu of the %d rows that this line promises; add "
                           "the rest, or mend the size",
                           shape->rows, start->first);
        if (!code) code = read_row(scan, shape);
        if (code) return code;
    }
    if (scanner_at_line_end(scan) || scan->line.number == start->at.line) return FEWEST_OK;
    span extra = scanner_token(scan);
    return FAIL_AT(scan->error, scanner_place(scan, extra.start),
                   "'%s' is left over after the last row; remove it, or give it a line of its own",
                   line_excerpt(&scan->line, extra).text);
}

/* Text that touches a board with no size line, and is a row of it but for one changed or added
 * character, is taken for a damaged row. */
static bool fits_as_row(size_t width, const grid *shape) {
    return width == shape->cols || width == shape->cols + 1;
}

/* Moves to the next row of a board with no size line, or returns FEWEST_END. */
static fewest_code seek_unsized_row(scanner *scan, const grid *shape) {
    if (scanner_at_line_end(scan)) {
        fewest_code code = scanner_next_line(scan);
        if (code || at_clean_line(scan, shape->cols)) return code;
        survey next = survey_line(&scan->line, 0);
        if (next.kind == LINE_BLANK || next.kind == LINE_NUMBERS) return FEWEST_END;
        bool is_row = next.kind == LINE_CELLS || next.kind == LINE_DAMAGED_CELLS ||
                      (next.foreign <= 1 && fits_as_row(next.width, shape));
        if (!is_row) {
            code = scanner_refuse_damage(scan, &next);
            return code ? code : FEWEST_END;
        }
    }
    return scanner_seek(scan);
}

static fewest_code read_unsized(scanner *scan, grid *shape) {
    place at = shape->start->at;
    if (scan->has_sized_board)
        return FAIL_AT(scan->error, at,
                       "this row belongs to no board; mend the size of the board above, or put a "
                       "size line before this row");
    scan->prefix = (prefix){{0}};
    shape->cols = span_length(scanner_token(scan));
    if (shape->cols == 1) shape->cols = survey_line(&scan->line, scan->at).width;
    if (shape->cols > FEWEST_MAX_SIDE) return marbles_refuse_size(scan, at);
    const near_row *above = &scan->near_row;
    if (above->at.line + 1 == at.line && fits_as_row(above->width, shape))
        return scanner_refuse_cell(scan, above->at, above->fault);
    fewest_code code = scanner_seek(scan);
    while (!code) {
        if (shape->rows == FEWEST_MAX_SIDE)
            return marbles_refuse_size(scan, scanner_place(scan, scan->at));
        code = read_row(scan, shape);
        if (!code) code = seek_unsized_row(scan, shape);
    }
    return code == FEWEST_END ? FEWEST_OK : code;
}

fewest_code marbles_read(scanner *scan, const opening *start, fewest_board **board) {
    grid shape = {start};
    fewest_code code =
        start->kind == LINE_NUMBERS ? read_sized(scan, &shape) : read_unsized(scan, &shape);
    if (code) return code;
    code = fewest_marbles_new((int32_t)shape.rows, (int32_t)shape.cols, scan->items, board,
                              scan->error);
    return scanner_blame(scan, code, start->at);
}
