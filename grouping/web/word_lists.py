"""Words in a row, as a band or an answer key shows them."""

from collections.abc import Sequence


def listed(words: Sequence[str]) -> str:
    """Parted by commas, unless one of them has a comma of its own."""
    unused = (mark for mark in (",", " ·", " |") if not any(mark.strip() in word for word in words))
    return f"{next(unused, ' /')} ".join(words)
