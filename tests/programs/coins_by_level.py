# 16197, one level at a time
import sys

with open("input.txt") as file:
    N, M = map(int, file.readline().split())
    B = file.read().split()


def push(y, x, dy, dx):
    ny, nx = y + dy, x + dx
    if not (0 <= ny < N and 0 <= nx < M):
        return None
    return (y, x) if B[ny][nx] == "#" else (ny, nx)


level = {tuple((y, x) for y in range(N) for x in range(M) if B[y][x] == "o")}
for presses in range(1, 11):
    following = set()
    for first, second in sorted(level):
        for d in [(0, -1), (0, 1), (-1, 0), (1, 0)]:
            a, b = push(*first, *d), push(*second, *d)
            if a and b:
                following.add((a, b))
            elif a or b:
                print(presses)
                sys.exit()
    level = following
print(-1)
