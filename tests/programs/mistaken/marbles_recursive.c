/* Marble escape by trying every sequence of ten tilts, moving one marble and then the other. */
#include <stdio.h>
#include <string.h>

enum { NONE, TILT_ENDS_WITH_RED, REAR_MARBLE_FIRST, ROWS_FOR_COLUMNS, ONE_TOO_MANY };
#ifndef MISTAKES
#define MISTAKES NONE
#endif
#ifndef PROBLEM
#define PROBLEM 13460
#endif

enum { WIDTH = 16, GONE = 0 };
static char grid[WIDTH * WIDTH], trail[WIDTH], best_trail[WIDTH];
static int best = 11;

static int slide(int at, int step, int other) {
    for (; grid[at + step] && grid[at + step] != '#' && at + step != other; at += step)
        if (grid[at + step] == 'O') return GONE;
    return at;
}

static void search(int red, int blue, int depth) {
    static const int STEPS[] = {1, WIDTH, -1, -WIDTH};
    for (int k = 0; k < 4 && depth < best; k++) {
        int step = STEPS[k], r = red, b = blue;
        int red_first = (red - blue) * step > 0;
        if (MISTAKES == REAR_MARBLE_FIRST) red_first = !red_first;
        if (red_first) r = slide(r, step, b);
        if (r != GONE || MISTAKES != TILT_ENDS_WITH_RED) b = slide(b, step, r);
        if (!red_first) r = slide(r, step, b);
        if (b == GONE || (r == red && b == blue)) continue;
        trail[depth - 1] = "RDLU"[k];
        if (r == GONE) {
            best = depth;
            memcpy(best_trail, trail, sizeof trail);
        } else {
            search(r, b, depth + 1);
        }
    }
}

int main(void) {
    int rows, cols, red = 0, blue = 0;
    if (scanf("%d%d", &rows, &cols) != 2) return 1;
    for (int i = 1; i <= rows; i++)
        for (int at = i * WIDTH + 1; at <= i * WIDTH + cols; at++) {
            if (scanf(" %c", &grid[at]) != 1) return 1;
            if (grid[at] == 'R') red = at;
            if (grid[at] == 'B') blue = at;
            /* As a bounds check that compares the column with the number of rows. */
            if (MISTAKES == ROWS_FOR_COLUMNS && at % WIDTH > rows) grid[at] = '#';
        }
    search(red, blue, 1);
    if (PROBLEM == 13459)
        printf("%d\n", best <= 10);
    else if (best > 10)
        puts("-1");
    else
        printf("%d\n%.*s", best + (MISTAKES == ONE_TOO_MANY), PROBLEM == 15644 ? best : 0,
               best_trail);
    return 0;
}
