"""What `trundle export` writes into facts.py for one problem."""

SIDES: range
MAX_MOVES: int | None
SOLVED: str
UNSOLVED: str
