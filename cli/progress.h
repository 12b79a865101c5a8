/* One line of status on standard error, if that is a terminal. For one thread at a time. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdint.h>

/* Shows the label, with a bar unless `total` is 0. It is cheap to call often: the line is drawn ten
 * times a second at most, and not at all for work that ends at once. */
void progress_show(const char *label, uint64_t done, uint64_t total);

/* Call it before printing anything else. */
void progress_clear(void);

#endif
