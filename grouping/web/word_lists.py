"""How a puzzle's words and its shape are put into a sentence."""

from collections.abc import Sequence

from django.utils.translation import pgettext_lazy

from grouping.engine.shape import Shape

# Translators: These are the %(size)s and %(groups)s of messages about a puzzle.
_NUMBERS = {
    3: pgettext_lazy("words in a group", "three"),
    4: pgettext_lazy("words in a group", "four"),
    5: pgettext_lazy("words in a group", "five"),
}


def number_words(shape: Shape) -> dict[str, str]:
    return {"size": str(_NUMBERS[shape.size]), "groups": str(_NUMBERS[shape.groups])}


def listed(words: Sequence[str]) -> str:
    """Parted by commas, unless one of them has a comma of its own."""
    unused = (mark for mark in (",", " ·", " |") if not any(mark.strip() in word for word in words))
    return f"{next(unused, ' /')} ".join(words)
