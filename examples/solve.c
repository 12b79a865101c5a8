/* Solves one board with libfewest.
 *
 *     cc solve.c -lfewest -pthread -lm -o solve && ./solve
 */
#include <fewest/fewest.h>

#include <stdio.h>
#include <string.h>

static const char BOARD[] = "4 6\n"
                            "######\n"
                            "#R..B#\n"
                            "###O##\n"
                            "######\n";

int main(void) {
    fewest_board *board = NULL;
    fewest_solve_options options = {.size = sizeof options, .want_path = true};
    fewest_result result;
    fewest_message error;

    fewest_code code = fewest_board_parse(BOARD, strlen(BOARD), NULL, &board, &error);
    if (code == FEWEST_OK) code = fewest_solve(board, &options, &result, &error);
    fewest_board_free(board);
    if (code != FEWEST_OK) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }

    if (result.status == FEWEST_SOLVED) {
        printf("%d moves: %s\n", (int)result.moves, result.path);
    } else {
        puts(result.status == FEWEST_GAVE_UP ? "the search gave up" : "no solution");
    }
    fewest_text_free(result.path);
    return 0;
}
