#include "snakes/read/leetcode.h"

#include "snakes/read/list.h"
#include "snakes/read/pieces.h"

#include <string.h>

enum { MAX_MATRIX_SIDE = 3162 }; /* the root of FEWEST_MAX_SQUARES, rounded down */

/* Until the size is known, a jump's `from` is its cell's index in reading order. */
typedef struct matrix {
    place at;
    jump_list list;
    int32_t side, rows, cells;
} matrix;

static size_t first_bracket(const text_line *line, size_t at) {
    const char *found = at < line->length ? memchr(line->text + at, '[', line->length - at) : NULL;
    return found ? (size_t)(found - line->text) : line->length;
}

/* Titles have brackets too, as in "[1] Rules" and "path: [5, 6]". */
line_kind leetcode_claim(scanner *scan, size_t at) {
    const text_line *line = &scan->line;
    size_t bracket = first_bracket(line, at);
    if (bracket == line->length) return LINE_BLANK;
    bool is_first = bracket == line_skip_separators(line, at);
    piece next = piece_at(line, bracket + 1);
    piece after = piece_at(line, next.text.end);
    bool is_matrix = false;
    if (next.kind == PIECE_END)
        is_matrix = is_first || memchr(line->text + at, '=', bracket - at);
    else if (line->text[next.text.start] == '[')
        is_matrix = after.kind != PIECE_WORD;
    else if (is_first && next.kind == PIECE_NUMBER && after.kind == PIECE_NUMBER)
        is_matrix = after.text.start > next.text.end;
    /* A damaged matrix must not pass for text. */
    for (size_t i = bracket; i < line->length && !is_matrix; i++)
        is_matrix = line_has_at(line, i, "-1,") || line_has_at(line, i, "],[");
    return is_matrix ? LINE_MATRIX : LINE_BLANK;
}

bool leetcode_recognize(const scanner *scan, const opening *start) {
    (void)scan;
    return start->kind == LINE_MATRIX;
}

/* Moves to the matrix's next piece, without taking it. */
static fewest_code peek(scanner *scan, const matrix *grid, piece *next) {
    for (;; scan->at = scan->line.length) {
        fewest_code code = scanner_seek(scan);
        if (code == FEWEST_END)
            return FAIL_AT(scan->error, grid->at,
                           "the text ends inside this matrix; add the rest, with as many rows as "
                           "columns and a ] for each [");
        if (code) return code;
        *next = piece_at(&scan->line, scan->at);
        if (next->kind != PIECE_END) return FEWEST_OK;
    }
}

static bool take(scanner *scan, piece next, char bracket) {
    if (scan->line.text[next.text.start] != bracket) return false;
    scan->at = next.text.end;
    return true;
}

static fewest_code read_cell(scanner *scan, matrix *grid, piece next) {
    span token = without_zero_fraction(&scan->line, next.text);
    int32_t cell = grid->cells++;
    scan->at = next.text.end;
    if (span_length(token) == 2 && line_has_at(&scan->line, token.start, "-1")) return FEWEST_OK;
    place at = scanner_place(scan, token.start);
    int32_t end = 0;
    if (line_number(&scan->line, next.text, &end) && end <= FEWEST_MAX_SQUARES)
        return jump_list_add(scan, &grid->list, (fewest_jump){cell, end}, at);
    return FAIL_AT(scan->error, at, "'%s' does not belong in a row; write -1 or a square's number",
                   line_excerpt(&scan->line, token).text);
}

/* The scanner is just past the row's opening bracket. */
static fewest_code read_row(scanner *scan, matrix *grid) {
    int32_t most = grid->rows > 0 ? grid->side : MAX_MATRIX_SIDE;
    int32_t width = 0;
    piece next;
    for (;; width++) {
        fewest_code code = peek(scan, grid, &next);
        if (code) return code;
        if (take(scan, next, ']')) break;
        code = read_cell(scan, grid, next);
        if (code) return code;
        if (width == most)
            return FAIL_AT(scan->error, scanner_place(scan, next.text.start),
                           "a row of this matrix has at most %d numbers; remove the rest", most);
    }
    if (grid->rows++ == 0) grid->side = width;
    if (width == grid->side && width >= 2) return FEWEST_OK;
    place at = scanner_place(scan, next.text.start);
    if (grid->side < 2)
        return FAIL_AT(scan->error, at, "a matrix has at least 2 columns; add more");
    return FAIL_AT(scan->error, at,
                   "the width of this row is %d, but the first row's is %d; make them the same",
                   width, grid->side);
}

static fewest_code refuse_shape(scanner *scan, const matrix *grid, piece next) {
    return FAIL_AT(scan->error, scanner_place(scan, next.text.start),
                   "a matrix of %d columns must be square, with that many rows in [ ]; mend it, or "
                   "use --format jumps for a list of pairs",
                   grid->side);
}

static fewest_code read_rows(scanner *scan, matrix *grid) {
    piece next;
    fewest_code code = peek(scan, grid, &next);
    if (code) return code;
    bool is_nested = take(scan, next, '[');
    if (!is_nested && scan->last_board_end > 0 && scan->last_board_end + 1 >= grid->at.line)
        return FAIL_AT(scan->error, grid->at,
                       "this row is one too many for the square above; remove it, or put a blank "
                       "line before a new board");
    for (;;) {
        code = read_row(scan, grid);
        bool is_full = grid->rows == grid->side;
        if (code || (is_full && !is_nested)) return code;
        code = peek(scan, grid, &next);
        if (code) return code;
        if (!take(scan, next, is_full ? ']' : '[')) return refuse_shape(scan, grid, next);
        if (is_full) return FEWEST_OK;
    }
}

static int32_t square_of(int32_t cell, int32_t side) {
    int32_t level = side - 1 - cell / side;
    int32_t column = cell % side;
    return level * side + (level % 2 == 0 ? column + 1 : side - column);
}

fewest_code leetcode_read(scanner *scan, const opening *start, fewest_board **board) {
    if (start->kind != LINE_MATRIX)
        return FAIL_AT(scan->error, start->at,
                       "this line is outside any matrix, but the format is leetcode; put each row "
                       "in [ ]");
    size_t bracket = first_bracket(&scan->line, scan->at);
    matrix grid = {scanner_place(scan, bracket)};
    scan->at = bracket + 1;
    fewest_code code = read_rows(scan, &grid);
    if (code) return code;
    fewest_rules rules = scan->rules;
    rules.squares = grid.cells;
    if (scan->has_given_squares && rules.squares != scan->rules.squares)
        return FAIL_AT(scan->error, grid.at,
                       "this matrix has %d squares, not %d; leave --squares out", rules.squares,
                       scan->rules.squares);
    fewest_jump *jumps = scan->items;
    for (size_t i = 0; i < grid.list.count; i++)
        jumps[i].from = square_of(jumps[i].from, grid.side);
    return jump_list_finish(scan, &grid.list, &rules, board);
}
