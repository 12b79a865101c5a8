/* Snakes and Ladders by sweeping a table of costs from square 1 to square 100. */
#include <stdio.h>

enum { NONE, NEVER_RIDES_SNAKE, TWO_PASSES, ONE_TOO_MANY };
#ifndef MISTAKES
#define MISTAKES NONE
#endif

int main(void) {
    int to[107], cost[107], ladders, snakes;
    for (int i = 0; i < 107; i++) to[i] = i, cost[i] = 999;
    if (scanf("%d%d", &ladders, &snakes) != 2) return 1;
    for (int left = ladders + snakes, u, v; left-- && scanf("%d%d", &u, &v) == 2;) to[u] = v;

    cost[1] = MISTAKES == ONE_TOO_MANY;
    int passes = MISTAKES == NEVER_RIDES_SNAKE ? 1 : MISTAKES == TWO_PASSES ? 2 : 100;
    while (passes--)
        for (int i = 1; i < 100; i++)
            for (int j = i + 1; j <= i + 6; j++) {
                if (MISTAKES == NEVER_RIDES_SNAKE && to[j] < j) continue;
                if (cost[to[j]] > cost[i] + 1) cost[to[j]] = cost[i] + 1;
            }
    printf("%d", cost[100]);
    return 0;
}
