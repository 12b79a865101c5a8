/* What the module offers to JavaScript. It holds one board at a time: page_parse and page_generate
 * set it, and the rest work on it. engine.js describes the replies. */
#ifndef WEB_WASM_PAGE_H
#define WEB_WASM_PAGE_H

#include "reply.h"

#include <fewest/fewest.h>

void *EXPORT(page_alloc)(size_t size);
void EXPORT(page_free)(void *memory);

/* For the long calls that follow. */
void EXPORT(page_set_limits)(double megabytes, double seconds);

char *EXPORT(page_parse)(const char *text, size_t length, int32_t squares, int32_t die,
                         int32_t start, fewest_overshoot overshoot, bool chain);
char *EXPORT(page_generate)(fewest_puzzle puzzle, double seed, int32_t moves, int32_t rows,
                            int32_t cols, int32_t reds, int32_t blues, int32_t holes, bool tight);
char *EXPORT(page_play)(const char *path);
char *EXPORT(page_draw_svg)(const char *path, bool animated);
char *EXPORT(page_solve)(const char *after);
char *EXPORT(page_search)(void);
char *EXPORT(page_search_layer)(int32_t layer, int32_t most);
char *EXPORT(page_odds)(int32_t players);

/* The rest is shared among the exports. */

const fewest_board *held_board(void);
const fewest_limits *held_limits(void);

/* Frees the board before it. */
void hold_board(fewest_board *board);

/* The held board's analysis, which is kept until the board or the limits change. */
fewest_code held_analysis(const fewest_analysis **analysis, fewest_message *error);

/* Adds a move to a path in the held board's spelling. */
void spell_move(text_buffer *path, int32_t move);

#endif
