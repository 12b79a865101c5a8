#ifndef CLI_PARSE_H
#define CLI_PARSE_H

#include "cli/options.h"
#include "cli/report.h"

/* Sorts `words`, which end in NULL, into flags and operands, or says what is wrong. Flags may stand
 * anywhere before "--". The operands are moved to the front of `words`. */
exit_status parse_arguments(char **words, arguments *args);

#endif
