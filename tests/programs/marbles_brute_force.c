/* 13460 by trying every sequence of tilts, moving both marbles a cell at a time. */
#include <stdio.h>

static char map[12][12];
static const int dy[4] = {0, 1, 0, -1};
static const int dx[4] = {1, 0, -1, 0};
static int best = 99;

static void go(int ry, int rx, int by, int bx, int count, int last) {
    if (count >= 10) return;
    for (int d = 0; d < 4; d++) {
        if (last >= 0 && d % 2 == last % 2) continue;
        int y1 = ry, x1 = rx, y2 = by, x2 = bx, red_in = 0, blue_in = 0;
        for (int i = 0; i < 10; i++) {
            if (!red_in && map[y1 + dy[d]][x1 + dx[d]] != '#' && (blue_in || y1 + dy[d] != y2 || x1 + dx[d] != x2)) {
                y1 += dy[d];
                x1 += dx[d];
                red_in = map[y1][x1] == 'O';
            }
            if (!blue_in && map[y2 + dy[d]][x2 + dx[d]] != '#' && (red_in || y2 + dy[d] != y1 || x2 + dx[d] != x1)) {
                y2 += dy[d];
                x2 += dx[d];
                blue_in = map[y2][x2] == 'O';
            }
        }
        if (blue_in) continue;
        if (red_in) {
            if (count + 1 < best) best = count + 1;
            return;
        }
        go(y1, x1, y2, x2, count + 1, d);
    }
}

int main(void) {
    int n, m, ry = 0, rx = 0, by = 0, bx = 0;
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int i = 0; i < n; i++) {
        if (scanf("%11s", map[i]) != 1) return 1;
        for (int j = 0; j < m; j++) {
            if (map[i][j] == 'R') ry = i, rx = j;
            if (map[i][j] == 'B') by = i, bx = j;
        }
    }
    go(ry, rx, by, bx, 0, -1);
    printf("%d", best == 99 ? -1 : best);
    return 0;
}
