/* Snakes and Ladders, one roll at a time, with a list of the squares that each roll reaches. */
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

enum { NONE, SIX_JUMPS_IN_A_ROW, REQUEUES_FOR_EVER, SHORT_QUEUE, READS_PAST_THE_END };
#ifndef MISTAKES
#define MISTAKES NONE
#endif

struct item {
    int square;
    struct item *next;
};

int board[101];
char visited[101];
static struct item *coming;
static int added;

static void add(int square) {
    if (MISTAKES == READS_PAST_THE_END ? visited[square] || square > 100
                                       : square > 100 || visited[square])
        return;
    if (MISTAKES == SHORT_QUEUE && ++added > 85) return;
    if (MISTAKES != REQUEUES_FOR_EVER) visited[square] = 1;
    struct item *item = malloc(sizeof *item);
    if (!item) abort();
    *item = (struct item){square, coming};
    coming = item;
}

static void roll_from(int square) {
    int farthest_plain = 0;
    for (int next = square + 1; next <= square + 6; next++) {
        if (next <= 100 && board[next])
            add(board[next]);
        else if (MISTAKES != SIX_JUMPS_IN_A_ROW)
            add(next);
        else if (next <= 100)
            farthest_plain = next;
    }
    if (MISTAKES == SIX_JUMPS_IN_A_ROW) {
        assert(farthest_plain);
        add(farthest_plain);
    }
}

int main(void) {
    int from, to;
    if (scanf("%*d %*d") == EOF) return 1;
    while (scanf("%d %d", &from, &to) == 2) board[from] = to;
    add(1);
    int answer = -1;
    for (int rolls = 0; coming; rolls++) {
        struct item *item = coming;
        coming = NULL;
        while (item) {
            struct item done = *item;
            free(item);
            if (done.square == 100 && answer < 0) answer = rolls;
            if (answer < 0) roll_from(done.square);
            item = done.next;
        }
    }
    printf("%d\n", answer);
    return 0;
}
