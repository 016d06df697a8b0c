#!/usr/bin/env python3
"""Breadth-first search."""

from __future__ import annotations

import sys
from collections import deque

import facts
import puzzle


def shortest(rows: list[str]) -> str | None:
    start = puzzle.start(rows)
    seen = {start}
    queue = deque([(start, "")])
    while queue:
        state, moves = queue.popleft()
        if len(moves) == facts.MAX_MOVES:
            break
        for move in puzzle.MOVES:
            after = puzzle.step(rows, state, move)
            if after is True:
                return moves + move
            if after is not False and after not in seen:
                seen.add(after)
                queue.append((after, moves + move))
    return None


def main() -> None:
    moves = shortest(sys.stdin.read().splitlines()[1:])
    print(facts.UNSOLVED if moves is None else facts.SOLVED.format(length=len(moves), moves=moves))


if __name__ == "__main__":
    main()
