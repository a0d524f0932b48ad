"""The grammar of puzzles typed as lines."""
