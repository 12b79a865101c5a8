#ifndef MARBLES_LEGAL_H
#define MARBLES_LEGAL_H

#include "marbles/board.h"

/* Whether the judge could have set the board. If not, `reason`, which may be NULL, says why. */
bool marbles_is_legal(const marbles_board *board, fewest_message *reason);

/* As fewest_check_legal. */
fewest_code marbles_check_legal(const fewest_board *board, bool *legal, fewest_message *reason);

#endif
