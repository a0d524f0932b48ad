"""The forgiving reader of puzzles typed as lines."""
