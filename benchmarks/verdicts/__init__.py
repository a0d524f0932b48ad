"""Measures the maker's verdicts and suggestions. See docs/fairness.md."""
