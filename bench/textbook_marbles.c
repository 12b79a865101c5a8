/* Problem 13460 as it is usually taught: breadth-first over pairs of cells, to a depth of ten. Each
 * marble rolls alone, and if both end on one cell the one that rolled further steps back. */
#include "textbook.h"

#include <stdbool.h>

enum { SIDE = 10, CELLS = SIDE * SIDE, MAX_TILTS = 10 };

typedef struct position {
    int red, blue, tilts;
} position;

static int roll(const char *cells, int cell, int step) {
    while (cells[cell] != 'O' && cells[cell + step] != '#') cell += step;
    return cell;
}

static int fewest_tilts(const char *cells, position start) {
    static const int STEPS[] = {-1, 1, -SIDE, SIDE};
    static position queue[CELLS * CELLS];
    bool seen[CELLS][CELLS] = {{false}};
    queue[0] = start;
    seen[start.red][start.blue] = true;
    for (int head = 0, tail = 1; head < tail && queue[head].tilts < MAX_TILTS; head++) {
        position from = queue[head];
        for (int way = 0; way < 4; way++) {
            int step = STEPS[way];
            position to = {roll(cells, from.red, step), roll(cells, from.blue, step),
                           from.tilts + 1};
            if (cells[to.blue] == 'O') continue;
            if (cells[to.red] == 'O') return to.tilts;
            if (to.red == to.blue)
                *((from.blue - from.red) * step > 0 ? &to.red : &to.blue) -= step;
            if (seen[to.red][to.blue]) continue;
            seen[to.red][to.blue] = true;
            queue[tail++] = to;
        }
    }
    return -1;
}

int main(void) {
    char cells[CELLS] = {0};
    for (int rows; (rows = next_number()) != EOF;) {
        int cols = next_number();
        position start = {0};
        for (int row = 0; row < rows; row++) {
            for (int cell = row * SIDE; cell < row * SIDE + cols; cell++) {
                cells[cell] = (char)next_visible();
                if (cells[cell] == 'R') start.red = cell;
                if (cells[cell] == 'B') start.blue = cell;
            }
        }
        printf("%d\n", fewest_tilts(cells, start));
    }
    return 0;
}
