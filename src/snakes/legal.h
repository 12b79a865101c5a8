#ifndef SNAKES_LEGAL_H
#define SNAKES_LEGAL_H

#include "snakes/board.h"

/* As fewest_check_legal. */
fewest_code snakes_check_legal(const fewest_board *board, bool *legal, fewest_message *reason);

#endif
