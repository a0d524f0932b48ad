"""Word Grouping: a daily game, a solver and a puzzle maker in one Django app."""
