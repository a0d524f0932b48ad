"""The forgiving reader of puzzles in rows and columns."""
