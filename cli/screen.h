/* What the terminal can show. */
#ifndef CLI_SCREEN_H
#define CLI_SCREEN_H

#include <fewest/draw.h>

bool screen_is_terminal(int descriptor);
bool screen_takes_utf8(void);

/* The columns that UTF-8 text takes: two for Hangul. Unlike wcwidth, it needs no locale. */
int screen_columns(const char *text);

/* Text that suits standard output, in kind and in width. Colour is off in a pipe, and under
 * NO_COLOR. */
fewest_draw_options screen_draw_options(void);

#endif
