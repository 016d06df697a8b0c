#!/usr/bin/env python3
"""Exits 42 if standard input is exactly a legal input, and 43 if not."""

from __future__ import annotations

import sys

import facts
import puzzle


def is_valid(text: str) -> bool:
    size_line, *rows = text[:-1].split("\n")
    return (
        text.endswith("\n")
        and len(rows) in facts.SIDES
        and len(rows[0]) in facts.SIDES
        and all(len(row) == len(rows[0]) for row in rows)
        and puzzle.is_legal(size_line, rows)
    )


if __name__ == "__main__":
    sys.exit(42 if is_valid(sys.stdin.buffer.read().decode("latin-1")) else 43)
