#include "read/formats.h"

#include "base/array.h"
#include "marbles/read.h"
#include "snakes/read.h"

/* The first that recognizes a board has it. */
static const text_format FORMATS[] = {
    {FEWEST_FORMAT_MARBLES, FEWEST_MARBLES, marbles_recognize, marbles_read},
    {FEWEST_FORMAT_SNAKES, FEWEST_SNAKES, snakes_recognize, snakes_read},
};

const text_format *format_with_id(fewest_format id) {
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++)
        if (FORMATS[i].id == id) return &FORMATS[i];
    return NULL;
}

fewest_code format_detect(scanner *scan, const opening *start, const text_format **format) {
    fewest_code code = start->first > 0 || start->second > 0 ? scanner_seek(scan) : FEWEST_OK;
    if (code == FEWEST_END)
        return FAIL_AT(scan->error, start->at,
                       "nothing follows these two numbers; add the board's rows or pairs");
    if (code) return code;
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        if (!FORMATS[i].recognizes(scan, start)) continue;
        *format = &FORMATS[i];
        return FEWEST_OK;
    }
    if (start->kind == LINE_ONE_NUMBER)
        return FAIL_AT(scan->error, start->at,
                       "a board starts with two numbers, not one; add the other, or name the "
                       "format with --format to have this line skipped");
    span token = scanner_token(scan);
    return FAIL_AT(scan->error, scanner_place(scan, token.start),
                   "'%s' starts neither a row of cells nor a pair of numbers; only blank lines "
                   "may stand inside a board",
                   line_excerpt(&scan->line, token).text);
}
