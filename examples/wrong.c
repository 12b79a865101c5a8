/* A solution to 16928 with a common mistake, for `fewest test` to find. */
#include <stdio.h>

int main(void) {
    int ladders = 0, snakes = 0, jump[101] = {0}, rolls[101] = {0}, queue[101] = {1};
    if (scanf("%d %d", &ladders, &snakes) != 2) return 1; // NOLINT(cert-err34-c)
    for (int i = 0, from = 0, to = 0; i < ladders + snakes; i++) {
        if (scanf("%d %d", &from, &to) != 2) return 1; // NOLINT(cert-err34-c)
        jump[from] = to;
    }
    for (int head = 0, tail = 1; head < tail; head++) {
        int at = queue[head];
        for (int next = at + 1; next <= at + 6 && next <= 100; next++) {
            if (jump[next] != 0 && jump[next] < next) continue; /* "a snake can never help" */
            int to = jump[next] ? jump[next] : next;
            if (rolls[to] != 0) continue;
            rolls[to] = rolls[at] + 1;
            queue[tail++] = to;
        }
    }
    printf("%d\n", rolls[100]);
    return 0;
}
