// 15644. 겹치면 원래 위치를 비교해서 하나를 뒤로 보낸다.
#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct Node {
    int ry = 0, rx = 0, by = 0, bx = 0;
    string path;
};

string board[10];
bool seen[10][10][10][10];
const int dy[] = {0, 0, 1, -1}, dx[] = {-1, 1, 0, 0};
const string letters = "LRDU";

void slide(int &y, int &x, int d) {
    while (board[y + dy[d]][x + dx[d]] != '#') {
        y += dy[d];
        x += dx[d];
        if (board[y][x] == 'O') break;
    }
}

int main() {
    int n, m;
    cin >> n >> m;
    Node first;
    for (int i = 0; i < n; i++) {
        cin >> board[i];
        for (int j = 0; j < m; j++) {
            if (board[i][j] == 'R') first.ry = i, first.rx = j;
            if (board[i][j] == 'B') first.by = i, first.bx = j;
        }
    }
    queue<Node> q;
    q.push(first);
    while (!q.empty()) {
        Node now = q.front();
        q.pop();
        if (now.path.size() > 10) break;
        if (board[now.ry][now.rx] == 'O') {
            cout << now.path.size() << '\n' << now.path;
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            Node next = now;
            next.path = now.path + letters[d];
            slide(next.ry, next.rx, d);
            slide(next.by, next.bx, d);
            if (board[next.by][next.bx] == 'O') continue;
            if (next.ry == next.by && next.rx == next.bx) {
                if (d == 0) (now.rx > now.bx ? next.rx : next.bx)++;
                if (d == 1) (now.rx < now.bx ? next.rx : next.bx)--;
                if (d == 2) (now.ry < now.by ? next.ry : next.by)--;
                if (d == 3) (now.ry > now.by ? next.ry : next.by)++;
            }
            bool &known = seen[next.ry][next.rx][next.by][next.bx];
            if (!known) q.push(next);
            known = true;
        }
    }
    cout << -1;
}
