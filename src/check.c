#include "board.h"
#include "puzzle.h"

#include <string.h>

fewest_code fewest_check_legal(const fewest_board *board, bool *legal, fewest_message *reason) {
    if (!board || !legal)
        return FAIL(reason, FEWEST_BAD_ARGUMENT, "the board and the result must not be NULL");
    *legal = false;
    fewest_code code = puzzle_of(board->puzzle)->legal(board, legal, reason);
    if (*legal) NOTE(reason, NOWHERE, "the board is legal");
    return code;
}

fewest_code fewest_replay(const fewest_board *board, const char *path, fewest_replay_result *result,
                          fewest_message *error) {
    if (!board || !path || !result)
        return FAIL(error, FEWEST_BAD_ARGUMENT,
                    "the board, the path and the result must not be NULL");
    if (strlen(path) > INT32_MAX)
        return FAIL(error, FEWEST_BAD_INPUT, "the path is longer than %d characters", INT32_MAX);
    return puzzle_of(board->puzzle)->replay(board, path, result, error);
}
