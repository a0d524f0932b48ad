"""Checks an author's puzzle and suggests words for it. See docs/fairness.md."""
