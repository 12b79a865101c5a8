/* Marble escape by breadth-first search. Each marble rolls as if it were alone, and the one that
 * came farther steps back if they meet. MISTAKES says what the program gets wrong. */
#include <stdio.h>
#include <stdlib.h>

enum {
    ELEVENTH_TILT = 1 << 0,
    NINTH_TILT_LAST = 1 << 1,
    BOTH_DROP_WINS = 1 << 2,
    VISITED_RED_ONLY = 1 << 3,
    VISITED_APART = 1 << 4,
    BLUE_DROP_ABORTS = 1 << 5,
    BLUE_LEAVES_HOLE = 1 << 6,
    MARBLES_OVERLAP = 1 << 7,
    START_CELLS_SOLID = 1 << 8,
    SILENT_WHEN_STUCK = 1 << 9,
    HOLE_IS_ZERO = 1 << 10,
    REQUEUES_FOR_EVER = 1 << 11
};
#ifndef MISTAKES
#define MISTAKES 0
#endif
#ifndef PROBLEM
#define PROBLEM 13460
#endif
#define MAKES(mistake) ((MISTAKES) & (mistake))

typedef struct {
    int y, x, rolled;
} Marble;

typedef struct {
    Marble red, blue;
    int count;
    char path[12];
} Node;

static const int dy[4] = {-1, 1, 0, 0}, dx[4] = {0, 0, -1, 1};
static char map[11][12];
static char visited[10][10][10][10], red_seen[10][10], blue_seen[10][10];
static Node *queue;
static size_t front, back, room;

static int in_hole(Marble m) {
    return map[m.y][m.x] == (MAKES(HOLE_IS_ZERO) ? '0' : 'O');
}

static int is_open(char cell) {
    return MAKES(START_CELLS_SOLID) ? cell == '.' || cell == 'O' : cell != '#';
}

static Marble roll(Marble m, int d) {
    m.rolled = 0;
    while (is_open(map[m.y + dy[d]][m.x + dx[d]])) {
        m = (Marble){m.y + dy[d], m.x + dx[d], m.rolled + 1};
        if (in_hole(m)) break;
    }
    return m;
}

static int was_visited(Marble r, Marble b) {
    if (MAKES(REQUEUES_FOR_EVER)) return 0;
    if (MAKES(VISITED_RED_ONLY)) return red_seen[r.y][r.x];
    if (MAKES(VISITED_APART)) return red_seen[r.y][r.x] && blue_seen[b.y][b.x];
    return visited[r.y][r.x][b.y][b.x];
}

static void push(Node node) {
    Marble r = node.red, b = node.blue;
    if (was_visited(r, b)) return;
    visited[r.y][r.x][b.y][b.x] = red_seen[r.y][r.x] = blue_seen[b.y][b.x] = 1;
    if (back == room) {
        room = 2 * room + 64;
        Node *larger = realloc(queue, room * sizeof *queue);
        if (!larger) abort();
        queue = larger;
    }
    queue[back++] = node;
}

static void finish(int count, const char *path) {
    printf("%d\n", PROBLEM == 13459 ? count > 0 : count);
    if (PROBLEM == 15644 && count > 0) puts(path);
    exit(0);
}

static void tilt(Node node, int d) {
    Marble r = roll(node.red, d), b = roll(node.blue, d);
    if (node.count < 11) node.path[node.count] = "UDLR"[d];
    node.count++;
    if (in_hole(r) && (!in_hole(b) || MAKES(BOTH_DROP_WINS))) finish(node.count, node.path);
    if (in_hole(b) && MAKES(BLUE_DROP_ABORTS)) finish(-1, "");
    if (in_hole(MAKES(BLUE_LEAVES_HOLE) ? r : b)) return;
    if (r.y == b.y && r.x == b.x && !MAKES(MARBLES_OVERLAP)) {
        Marble *late = r.rolled > b.rolled ? &r : &b;
        late->y -= dy[d];
        late->x -= dx[d];
    }
    node.red = r;
    node.blue = b;
    push(node);
}

int main(void) {
    int n, m;
    Node start = {0};
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int i = 0; i < n; i++) {
        if (scanf("%10s", map[i]) != 1) return 1;
        for (int j = 0; j < m; j++) {
            if (map[i][j] == 'R') start.red = (Marble){i, j, 0};
            if (map[i][j] == 'B') start.blue = (Marble){i, j, 0};
        }
    }
    int limit = MAKES(ELEVENTH_TILT) ? 11 : MAKES(NINTH_TILT_LAST) ? 9 : 10;
    push(start);
    while (front < back) {
        Node node = queue[front++];
        if (PROBLEM != 15653 && node.count >= limit) finish(-1, "");
        for (int d = 0; d < 4; d++) tilt(node, d);
    }
    if (!MAKES(SILENT_WHEN_STUCK)) finish(-1, "");
    return 0;
}
