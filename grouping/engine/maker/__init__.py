"""Checks an author's puzzle and suggests words for it. See docs/making.md.

Nothing is imported here: `faults` is light, while the other modules load the category base.
"""
