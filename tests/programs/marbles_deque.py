# 13460: 더 많이 움직인 구슬을 한 칸 뒤로
import sys
from collections import deque

n, m = map(int, sys.stdin.readline().split())
graph = [list(sys.stdin.readline().strip()) for _ in range(n)]
for i in range(n):
    for j in range(m):
        if graph[i][j] == "R":
            red = (i, j)
        elif graph[i][j] == "B":
            blue = (i, j)


def move(x, y, dx, dy):
    cnt = 0
    while graph[x + dx][y + dy] != "#" and graph[x][y] != "O":
        x += dx
        y += dy
        cnt += 1
    return x, y, cnt


def bfs():
    q = deque([(*red, *blue, 1)])
    visited = {(*red, *blue)}
    while q:
        rx, ry, bx, by, depth = q.popleft()
        if depth > 10:
            break
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            nrx, nry, rcnt = move(rx, ry, dx, dy)
            nbx, nby, bcnt = move(bx, by, dx, dy)
            if graph[nbx][nby] == "O":
                continue
            if graph[nrx][nry] == "O":
                return depth
            if nrx == nbx and nry == nby:
                if rcnt > bcnt:
                    nrx, nry = nrx - dx, nry - dy
                else:
                    nbx, nby = nbx - dx, nby - dy
            key = (nrx, nry, nbx, nby)
            if key not in visited:
                visited.add(key)
                q.append((nrx, nry, nbx, nby, depth + 1))
    return -1


print(bfs())
