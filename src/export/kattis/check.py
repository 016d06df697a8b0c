#!/usr/bin/env python3
"""Accepts any shortest solution. Usage: main.py INPUT ANSWER FEEDBACK_DIR < OUTPUT"""

from __future__ import annotations

import sys
from pathlib import Path

import facts
import puzzle


def fault(rows: list[str], expected: str, words: list[str]) -> str | None:
    if words[:1] != [expected]:
        return f"the first line should be {expected}"
    if expected == facts.UNSOLVED:
        return None if len(words) == 1 else "there is output after the answer"
    if len(words) != 2 or len(words[1]) != int(expected) or not set(words[1]) <= set(puzzle.MOVES):
        return f"the second line should be {expected} moves, and nothing should follow"
    state = puzzle.start(rows)
    for number, move in enumerate(words[1], 1):
        after = puzzle.step(rows, state, move)
        if isinstance(after, bool):
            return None if after else f"move {number} loses"
        state = after
    return "the moves do not win"


def main() -> int:
    board, answer, feedback = map(Path, sys.argv[1:4])
    words = [word.decode("latin-1") for word in sys.stdin.buffer.read().split()]
    reason = fault(board.read_text().splitlines()[1:], answer.read_text().split()[0], words)
    if reason is None:
        return 42
    (feedback / "judgemessage.txt").write_text(reason + "\n")
    return 43


if __name__ == "__main__":
    sys.exit(main())
