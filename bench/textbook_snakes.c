/* Problem 16928 as it is usually taught: breadth-first over squares, stopping at the goal. */
#include "textbook.h"

#include <string.h>

enum { LAST = 100, FACES = 6 };

static int fewest_rolls(const int *leads_to) {
    int rolls[LAST + 1];
    int queue[LAST + 1];
    memset(rolls, -1, sizeof rolls);
    queue[0] = 1;
    rolls[1] = 0;
    for (int head = 0, tail = 1; head < tail; head++) {
        int from = queue[head];
        for (int square = from + 1; square <= from + FACES && square <= LAST; square++) {
            int to = leads_to[square] ? leads_to[square] : square;
            if (to == LAST) return rolls[from] + 1;
            if (rolls[to] >= 0) continue;
            rolls[to] = rolls[from] + 1;
            queue[tail++] = to;
        }
    }
    return -1;
}

int main(void) {
    for (int ladders; (ladders = next_number()) != EOF;) {
        int leads_to[LAST + 1] = {0};
        for (int jumps = ladders + next_number(); jumps > 0; jumps--) {
            int from = next_number();
            leads_to[from] = next_number();
        }
        printf("%d\n", fewest_rolls(leads_to));
    }
    return 0;
}
