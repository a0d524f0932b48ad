"""Where a word may be broken, by the hyphenation patterns of its language."""

from functools import cache

import pyphen
from django.conf import settings

from grouping.engine.words import base_language

_SHORTEST_PIECE = 3
# Pyphen's dictionaries for each language, tried in order. Those under the GPL alone, or with no
# licence beside them, are left out.
_DICTIONARIES = {
    "en": ("en_US", "en_GB"),
    "pt": ("pt_BR",),
    **{code: (code,) for code in ("be", "ca", "da", "de", "el", "es", "et", "eu", "fr")},
    **{code: (code,) for code in ("hr", "is", "it", "lt", "lv", "pl", "sl", "sq", "sv")},
}


def syllable_starts(letters: str, language: str) -> list[int]:
    """The places in one word that the patterns find. None, if its language has no patterns.

    A puzzle that states no language is taken to be in the site's.
    """
    code = base_language(language or settings.LANGUAGE_CODE)
    # Letter by letter, since İ would otherwise become two characters and shift the places.
    small = "".join(letter.lower()[0] for letter in letters)
    for name in _DICTIONARIES.get(code, ()):
        dictionary = _dictionary(name)
        places = dictionary.positions(small)
        dictionary.hd.cache.clear()  # Pyphen would keep every word that anyone ever sent
        if places:
            return [int(place) for place in places]
    return []


@cache
def _dictionary(name: str) -> pyphen.Pyphen:
    return pyphen.Pyphen(lang=name, left=_SHORTEST_PIECE, right=_SHORTEST_PIECE)
