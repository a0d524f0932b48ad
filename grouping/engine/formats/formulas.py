"""Keeps a spreadsheet from running a cell of a CSV file as a formula."""

import re

# After a semicolon too: that is where much of Europe's Excel starts a new cell.
_START = r"(?:^|(?<=;))"
_FORMULA = r"""(?=['" ]*[-=+@－＝＋＠])"""
_UNGUARDED = re.compile(_START + _FORMULA)
_GUARDED = re.compile(f"{_START}'{_FORMULA}")


def guard(cell: str) -> str:
    return _UNGUARDED.sub("'", cell)


def unguard(cell: str) -> str:
    """Undoes guard(), and leaves the apostrophe of 'TIS alone."""
    return _GUARDED.sub("", cell) if "'" in cell else cell
