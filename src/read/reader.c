#include "read/reader.h"

#include "base/options.h"
#include "read/formats.h"
#include "snakes/board.h"
#include "snakes/read/hackerrank.h"

#include <stdlib.h>
#include <string.h>

typedef struct unread_text {
    const char *bytes;
    size_t length;
} unread_text;

struct fewest_reader {
    scanner scan;
    const text_format *format; /* NULL until it is known */
    bool has_board;
    unread_text text; /* the source of fewest_reader_from_text */
    fewest_message failure;
};

fewest_code fewest_reader_new(const fewest_source *source, const fewest_read_options *options,
                              fewest_reader **reader, fewest_message *error) {
    *reader = NULL;
    if (!source || !source->read)
        return FAIL(error, FEWEST_BAD_ARGUMENT, "a reader needs a source with a read function");
    fewest_read_options chosen;
    fewest_rules given;
    fewest_rules rules;
    fewest_code code = options_copy(&chosen, sizeof chosen, options, error);
    if (!code) code = options_copy(&given, sizeof given, chosen.rules, error);
    if (!code) code = snakes_rules_copy(&rules, chosen.rules, error);
    if (code) return code;
    const text_format *format = format_with_id(chosen.format);
    if (!format && chosen.format != FEWEST_FORMAT_AUTO)
        return FAIL(error, FEWEST_BAD_ARGUMENT, "there is no format %d", (int)chosen.format);
    fewest_reader *made = calloc(1, sizeof *made);
    if (!made) return FAIL_NO_MEMORY(error);
    made->format = format;
    made->scan.input.source = *source;
    made->scan.is_format_guessed = !format;
    made->scan.rules = rules;
    made->scan.has_given_squares = given.squares != 0;
    made->scan.error = &made->failure;
    *reader = made;
    return FEWEST_OK;
}

static ptrdiff_t read_text(void *context, char *bytes, size_t capacity) {
    unread_text *text = context;
    size_t count = text->length < capacity ? text->length : capacity;
    if (count == 0) return 0;
    memcpy(bytes, text->bytes, count);
    text->bytes += count;
    text->length -= count;
    return (ptrdiff_t)count;
}

fewest_code fewest_reader_from_text(const char *text, size_t length,
                                    const fewest_read_options *options, fewest_reader **reader,
                                    fewest_message *error) {
    fewest_code code = fewest_reader_new(&(fewest_source){read_text}, options, reader, error);
    if (code) return code;
    (*reader)->text = (unread_text){text, length};
    (*reader)->scan.input.source.context = &(*reader)->text;
    return FEWEST_OK;
}

static fewest_code read_board(fewest_reader *reader, fewest_board **board) {
    scanner *scan = &reader->scan;
    opening start;
    fewest_code code = reader->format ? scanner_find_opening(scan, reader->format->claims, &start)
                                      : format_detect(scan, &start, &reader->format);
    if (!code) code = reader->format->read(scan, &start, board);
    if (code == FEWEST_END && scan->cases.read < scan->cases.promised)
        return hackerrank_refuse_early_end(scan);
    if (code == FEWEST_END && !reader->has_board)
        return FAIL_AT(scan->error, ((place){1, 1}),
                       "there is no board here; give ROWS COLS and the rows, or LADDERS SNAKES "
                       "and the pairs");
    if (code) return code;
    if (!(*board)->line) (*board)->line = start.at.line;
    reader->has_board = true;
    scan->last_board_end = scan->line.number;
    scan->has_sized_board |= start.kind == LINE_NUMBERS;
    return FEWEST_OK;
}

fewest_code fewest_reader_next(fewest_reader *reader, fewest_board **board, fewest_message *error) {
    *board = NULL;
    fewest_code code = reader->failure.code ? reader->failure.code : read_board(reader, board);
    if (reader->failure.code && error) *error = reader->failure;
    return code;
}

fewest_code fewest_board_parse(const char *text, size_t length, const fewest_read_options *options,
                               fewest_board **board, fewest_message *error) {
    *board = NULL;
    fewest_reader *reader = NULL;
    fewest_board *first = NULL;
    fewest_board *second = NULL;
    fewest_code code = fewest_reader_from_text(text, length, options, &reader, error);
    if (!code) code = fewest_reader_next(reader, &first, error);
    if (!code) code = fewest_reader_next(reader, &second, error);
    if (!code)
        code = FAIL_AT(error, ((place){fewest_board_line(second), 1}),
                       "a second board starts here; give only one");
    fewest_board_free(second);
    fewest_reader_free(reader);
    if (code != FEWEST_END) {
        fewest_board_free(first);
        return code;
    }
    *board = first;
    return FEWEST_OK;
}

bool fewest_reader_note(const fewest_reader *reader, size_t index, fewest_message *note) {
    const scanner *scan = &reader->scan;
    if (scan->skipped_lines > 0 && index-- == 0) {
        if (scan->skipped_lines == 1)
            NOTE(note, scan->first_skipped, "skipped this line, which is not part of a board");
        else
            NOTE(note, scan->first_skipped,
                 "skipped %llu lines that are not part of a board; this is the first",
                 (unsigned long long)scan->skipped_lines);
        return true;
    }
    if (scan->start_jump.line == 0 || index != 0) return false;
    NOTE(note, scan->start_jump,
         "the token starts on square 1, so it does not take this jump at the start; use "
         "--start 0 to start off the board");
    return true;
}

void fewest_reader_free(fewest_reader *reader) {
    if (!reader) return;
    scanner_free(&reader->scan);
    free(reader);
}

fewest_puzzle reader_raw_puzzle(const fewest_reader *reader) {
    const scanner *scan = &reader->scan;
    if (!reader->has_board || reader->failure.code || !scanner_at_line_end(scan) ||
        scan->has_split_counts || encoding_is_utf16(scan->input.decoder.encoding))
        return 0;
    fewest_puzzle puzzle = reader->format->raw_puzzle;
    return puzzle == FEWEST_SNAKES && !snakes_rules_are_standard(&scan->rules) ? 0 : puzzle;
}

size_t reader_take_raw(fewest_reader *reader, char *bytes, size_t capacity) {
    return reader->failure.code ? 0 : input_take(&reader->scan.input, bytes, capacity);
}

void reader_give_back(fewest_reader *reader, const char *bytes, size_t length) {
    if (!input_give_back(&reader->scan.input, bytes, length))
        (void)FAIL_NO_MEMORY(&reader->failure);
}

void reader_count_lines(fewest_reader *reader, uint64_t lines) {
    if (lines == 0) return;
    reader->scan.line.number += lines;
    reader->scan.has_sized_board = true;
    reader->scan.prefix = (prefix){{0}};
}

void reader_on_wait(fewest_reader *reader, bool (*before_wait)(void *context), void *context) {
    reader->scan.input.before_wait = before_wait;
    reader->scan.input.wait_context = context;
}
