# 1938, with the log as a tuple of its three cells
from collections import deque

N = int(input())
land = [input() for _ in range(N)]
start = tuple((r, c) for r in range(N) for c in range(N) if land[r][c] == "B")
end = tuple((r, c) for r in range(N) for c in range(N) if land[r][c] == "E")


def ok(cells):
    return all(0 <= r < N and 0 <= c < N and land[r][c] != "1" for r, c in cells)


def solve():
    queue = deque([(start, 0)])
    seen = {start}
    while queue:
        log, count = queue.popleft()
        if log == end:
            return count
        options = [tuple((r + dr, c + dc) for r, c in log) for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0))]
        r, c = log[1]
        if ok([(r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1)]):
            flat = log[0][0] == r
            options.append(((r - 1, c), (r, c), (r + 1, c)) if flat else ((r, c - 1), (r, c), (r, c + 1)))
        for option in options:
            if ok(option) and option not in seen:
                seen.add(option)
                queue.append((option, count + 1))
    return 0


print(solve(), end="")
