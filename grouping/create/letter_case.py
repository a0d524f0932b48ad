"""Tells when an author's words would lose something by being shown in capitals."""

import re
from collections.abc import Sequence

from grouping.engine.words import word_key

_LONGEST_SYMBOL = 2  # letters, as in Na or Aa. A longer word with one capital is only a name.
_MOST_EXAMPLES = 4


def case_sensitive(words: Sequence[str]) -> list[str]:
    """A few of the words whose letter case seems to matter: pH, Na, or Co beside CO."""
    spellings: dict[str, set[str]] = {}
    for word in words:
        spellings.setdefault(word_key(word), set()).add(word)
    found = (w for w in words if w and (len(spellings[word_key(w)]) > 1 or _is_mixed(w)))
    return list(dict.fromkeys(found))[:_MOST_EXAMPLES]


def _is_mixed(word: str) -> bool:
    """Whether a small letter goes with a capital that does more than begin a name."""
    if word.istitle():
        return len(word) <= _LONGEST_SYMBOL and word != word.upper()
    parts = re.findall(r"\w+", word)
    return any(part[1:] != part[1:].lower() and part != part.upper() for part in parts)
