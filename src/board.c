#include "board.h"

#include "puzzle.h"

#include <stdlib.h>

void fewest_board_free(fewest_board *board) {
    free(board);
}

fewest_puzzle fewest_board_puzzle(const fewest_board *board) {
    return board->puzzle;
}

uint64_t fewest_board_line(const fewest_board *board) {
    return board->line;
}

fewest_code fewest_board_text(const fewest_board *board, char **text, fewest_message *error) {
    text_buffer buffer = {0};
    puzzle_of(board->puzzle)->write(board, &buffer);
    return text_finish(&buffer, text, error);
}
