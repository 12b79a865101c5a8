/* Reading, generating and drawing a board. */
#include "page.h"

static void describe_snakes(text_buffer *out, const fewest_board *board) {
    size_t count = 0;
    const fewest_jump *jumps = fewest_snakes_jumps(board, &count);
    reply_string(out, "puzzle", "snakes");
    reply_number(out, "squares", fewest_snakes_rules(board)->squares);
    reply_open(out, "jumps", '[');
    for (size_t i = 0; i < count; i++) {
        reply_open(out, NULL, '{');
        reply_number(out, "from", jumps[i].from);
        reply_number(out, "to", jumps[i].to);
        reply_close(out, '}');
    }
    reply_close(out, ']');
}

static void describe_marbles(text_buffer *out, const fewest_board *board) {
    int32_t rows = 0;
    int32_t cols = 0;
    reply_string(out, "puzzle", "marbles");
    reply_string(out, "cells", fewest_marbles_cells(board, &rows, &cols));
    reply_number(out, "rows", rows);
    reply_number(out, "cols", cols);
}

static fewest_code describe(text_buffer *out, const fewest_board *board, fewest_message *error) {
    bool legal = false;
    fewest_code code = fewest_check_legal(board, &legal, error);
    if (code != FEWEST_OK) return code;
    reply_bool(out, "legal", legal);
    reply_message(out, "reason", legal ? NULL : error);
    (fewest_board_puzzle(board) == FEWEST_SNAKES ? describe_snakes : describe_marbles)(out, board);
    char *text = NULL;
    code = fewest_board_text(board, &text, error);
    reply_string(out, "text", text);
    fewest_text_free(text);
    return code;
}

/* Reads on past the first board, so that damage further down is not passed over. */
static fewest_code describe_rest(text_buffer *out, fewest_reader *reader, fewest_message *error) {
    int32_t boards = 0;
    fewest_code code = FEWEST_OK;
    for (; code == FEWEST_OK; boards++) {
        fewest_board *next = NULL;
        code = fewest_reader_next(reader, &next, error);
        fewest_board_free(next);
    }
    reply_number(out, "boards", boards);
    reply_open(out, "notes", '[');
    fewest_message note;
    for (size_t i = 0; fewest_reader_note(reader, i, &note); i++) reply_message(out, NULL, &note);
    reply_close(out, ']');
    return code == FEWEST_END ? FEWEST_OK : code;
}

char *page_parse(const char *text, size_t length, int32_t squares, int32_t die, int32_t start,
                 fewest_overshoot overshoot, bool chain) {
    fewest_rules rules = {sizeof rules, squares, die, overshoot, start == 0, chain};
    fewest_read_options options = {.size = sizeof options, .rules = &rules};
    text_buffer out = reply_start();
    fewest_message error;
    fewest_reader *reader = NULL;
    fewest_board *board = NULL;
    fewest_code code = fewest_reader_from_text(text, length, &options, &reader, &error);
    if (code == FEWEST_OK) code = fewest_reader_next(reader, &board, &error);
    if (code == FEWEST_OK) code = describe_rest(&out, reader, &error);
    if (code == FEWEST_OK) code = describe(&out, board, &error);
    fewest_reader_free(reader);
    hold_board(board);
    return reply_finish(&out, code, &error);
}

char *page_generate(fewest_puzzle puzzle, double seed, int32_t moves, int32_t rows, int32_t cols,
                    int32_t reds, int32_t blues, int32_t holes, bool tight) {
    fewest_generate_options options = {sizeof options, held_limits(), puzzle, moves,
                                       (uint64_t)seed, rows,          cols,   reds,
                                       blues,          holes,         tight};
    text_buffer out = reply_start();
    fewest_message error;
    fewest_generator *generator = NULL;
    fewest_board *board = NULL;
    fewest_code code = fewest_generator_new(&options, &generator, &error);
    if (code == FEWEST_OK) code = fewest_generator_next(generator, &board, &error);
    if (code == FEWEST_OK) code = describe(&out, board, &error);
    fewest_generator_free(generator);
    hold_board(board);
    return reply_finish(&out, code, &error);
}

char *page_draw_svg(const char *path, bool animated) {
    fewest_draw_options options = {.size = sizeof options,
                                   .picture =
                                       animated ? FEWEST_PICTURE_ANIMATED_SVG : FEWEST_PICTURE_SVG,
                                   .path = path};
    text_buffer out = reply_start();
    fewest_message error;
    char *picture = NULL;
    fewest_code code = fewest_draw(held_board(), &options, &picture, &error);
    reply_string(&out, "svg", picture);
    fewest_text_free(picture);
    return reply_finish(&out, code, &error);
}
