// 16197 by plain recursion, with no visited set.
#include <algorithm>
#include <cstdio>
#include <utility>
#include <vector>

using Coin = std::pair<int, int>;
int n, m;
char table[21][22];

bool outside(const Coin &c) { return c.first < 0 || c.first >= n || c.second < 0 || c.second >= m; }

int press(const Coin &a, const Coin &b, int depth) {
    if (depth == 10 || a == b) return 1000;
    int best = 1000;
    for (const Coin &d : {Coin{-1, 0}, Coin{0, 1}, Coin{1, 0}, Coin{0, -1}}) {
        Coin p{a.first + d.first, a.second + d.second}, q{b.first + d.first, b.second + d.second};
        if (outside(p) && outside(q)) continue;
        if (outside(p) || outside(q)) return depth + 1;
        if (table[p.first][p.second] == '#') p = a;
        if (table[q.first][q.second] == '#') q = b;
        best = std::min(best, press(p, q, depth + 1));
    }
    return best;
}

int main() {
    std::vector<Coin> coins;
    if (scanf("%d%d", &n, &m) != 2) return 1;
    for (int i = 0; i < n && scanf("%21s", table[i]) == 1; i++)
        for (int j = 0; j < m; j++)
            if (table[i][j] == 'o') coins.emplace_back(i, j);
    int answer = press(coins.at(0), coins.at(1), 0);
    printf("%d\n", answer == 1000 ? -1 : answer);
}
