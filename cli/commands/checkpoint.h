/* Hunts in files. */
#ifndef CLI_COMMANDS_CHECKPOINT_H
#define CLI_COMMANDS_CHECKPOINT_H

#include "cli/report.h"

#include <fewest/hardest.h>

exit_status checkpoint_write(const char *path, const fewest_hunt *hunt);

/* If the file is there, replaces a new hunt by the one in it, which must have the same options. */
exit_status checkpoint_resume(const char *path, fewest_hunt **hunt);

exit_status checkpoint_merge(char *const *paths, size_t count, fewest_hunt **whole);

#endif
