/* Snakes and Ladders by breadth-first search. MISTAKES says what the program gets wrong. */
#include <stdio.h>

enum {
    LADDER_OPTIONAL = 1 << 0,
    SNAKE_OPTIONAL = 1 << 1,
    STAYS_IF_END_SEEN = 1 << 2,
    JUMP_OVERWRITES = 1 << 3,
    JUMP_QUEUED_LAST = 1 << 4,
    STARTS_AT_ZERO = 1 << 5,
    GREEDY_ROLLS = 1 << 6
};
#ifndef MISTAKES
#define MISTAKES 0
#endif
#define MAKES(mistake) ((MISTAKES) & (mistake))

static int warp[101], dist[101], visited[101];
static int queue[1000], head, tail;

static void push(int square, int rolls) {
    if (visited[square]) return;
    visited[square] = 1;
    dist[square] = rolls;
    queue[tail++] = square;
}

static void land(int square, int rolls) {
    int end = warp[square];
    if (!end || MAKES(JUMP_QUEUED_LAST) || (MAKES(STAYS_IF_END_SEEN) && visited[end])) {
        push(square, rolls);
        return;
    }
    if (MAKES(JUMP_OVERWRITES)) {
        if (visited[square]) return;
        visited[square] = 1;
        visited[end] = 0;
    }
    push(end, rolls);
    if (end > square && MAKES(LADDER_OPTIONAL)) push(square, rolls);
    if (end < square && MAKES(SNAKE_OPTIONAL)) push(square, rolls);
}

int main(void) {
    int n, m, x, y;
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int i = 0; i < n + m && scanf("%d %d", &x, &y) == 2; i++) warp[x] = y;

    push(MAKES(STARTS_AT_ZERO) ? 0 : 1, 0);
    while (head < tail) {
        int now = queue[head++];
        if (MAKES(JUMP_QUEUED_LAST) && warp[now]) {
            push(warp[now], dist[now]);
            continue;
        }
        for (int dice = 1; dice <= 6 && now + dice <= 100; dice++) {
            int next = now + dice;
            if (MAKES(GREEDY_ROLLS) && dice < 6 && !warp[next] && next < 100) continue;
            land(next, dist[now] + 1);
        }
    }
    printf("%d\n", dist[100]);
    return 0;
}
