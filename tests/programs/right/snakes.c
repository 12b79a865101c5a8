/* A right solution of 16928. */
#include <stdio.h>
#include <stdlib.h>

static int next_number(void) {
    char word[16];
    return scanf("%15s", word) == 1 ? (int)strtol(word, NULL, 10) : 0;
}

static int jump[101], rolls[101], queue[101];

int main(void) {
    int jumps = next_number();
    for (jumps += next_number(); jumps > 0; jumps--) {
        int from = next_number();
        jump[from] = next_number();
    }
    queue[0] = 1;
    for (int head = 0, tail = 1; head < tail; head++)
        for (int next = queue[head] + 1; next <= queue[head] + 6 && next <= 100; next++) {
            int end = jump[next] ? jump[next] : next;
            if (rolls[end]) continue;
            rolls[end] = rolls[queue[head]] + 1;
            queue[tail++] = end;
        }
    printf("%d\n", rolls[100]);
    return 0;
}
