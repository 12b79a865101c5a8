/* A cursor over clean lines: what the reader of each format works with. */
#ifndef READ_SCANNER_H
#define READ_SCANNER_H

#include "read/input.h"
#include "read/survey.h"

/* The comment marks that start a line, without the spaces among them. */
typedef struct prefix {
    char marks[8];
} prefix;

/* The last skipped line that was a row but for one character. */
typedef struct near_row {
    place at;
    size_t width;
    excerpt fault;
} near_row;

/* The count that heads a file of cases. */
typedef struct case_count {
    place at;
    int32_t promised, read;
    bool has_paired_counts; /* each case starts with both of its counts */
} case_count;

typedef struct scanner {
    input input;
    text_line line;
    size_t at;     /* in the line; all before it has been read */
    prefix prefix; /* that of the latest board */
    fewest_rules rules;
    fewest_message *error;
    bool has_given_squares; /* rules.squares is the caller's, and not the default */
    bool is_format_guessed, has_sized_board;
    bool has_split_counts; /* a snakes board had one number a line */
    bool has_shared_line;  /* some line of this board, or these cases, holds two numbers of pairs */
    case_count cases;
    uint64_t last_board_end; /* its line */
    size_t last_side;        /* of the latest square board */
    place open_brace;        /* one that ends the latest skipped line */
    near_row near_row;
    uint64_t last_answer; /* the line of the latest lone number that was skipped */
    uint64_t skipped_lines;
    place first_skipped, start_jump; /* for the notes */
    void *items, *places;            /* room that a format's reader reuses from board to board */
    size_t items_bytes, places_bytes;
} scanner;

/* How a board begins. */
typedef struct opening {
    line_kind kind; /* LINE_NUMBERS or _ONE_NUMBER, which have been read, or one still ahead */
    place at, second_at;
    int32_t first, second; /* a lone number that is negative is -1 */
} opening;

/* What a format sees opening a board in the current line from `at` on, or LINE_BLANK. */
typedef line_kind line_claim(scanner *scan, size_t at);

/* Moves to the start of the next line, or returns FEWEST_END. */
fewest_code scanner_next_line(scanner *scan);

/* Inside a board: moves to the next token, over line ends, blank lines and the board's prefix. */
fewest_code scanner_seek(scanner *scan);

/* Between boards: skips text up to the next opening, and refuses what may be a damaged board.
 * Numbers and rows of cells always open one; `claims`, which may be NULL, adds other lines. */
fewest_code scanner_find_opening(scanner *scan, line_claim *claims, opening *start);

/* A line_claim for formats that start with a number alone. */
line_kind scanner_claim_number(scanner *scan, size_t at);

/* Whether the current line starts with the prefix of the latest board, or that had none. */
bool scanner_has_prefix(const scanner *scan);

/* Counts a line for the note about skipped text. */
void scanner_note_skipped(scanner *scan, place at);

/* Gives the place to a board's refusal of what was read. Returns `code`. */
fewest_code scanner_blame(scanner *scan, fewest_code code, place at);

/* Fails if the survey of the current line found damage. */
fewest_code scanner_refuse_damage(scanner *scan, const survey *found);

fewest_code scanner_refuse_cell(scanner *scan, place at, excerpt cell);

static inline bool scanner_at_line_end(const scanner *scan) {
    return scan->at >= scan->line.length;
}

static inline span scanner_token(const scanner *scan) {
    return line_token(&scan->line, scan->at);
}

static inline place scanner_place(scanner *scan, size_t index) {
    return line_place(&scan->line, index);
}

void scanner_free(scanner *scan);

#endif
