"""Chooses the lexicon's words, by frequency and by dictionary: no puzzle has a say."""

from grouping.engine.lexicon.base import load_categories
from grouping.engine.lexicon.word_forms import plain
from tools.lexicon.sources import Sources

COMMON = 50_000  # the commonest words, all kept
LISTED = 140_000  # this far down, a word is kept if WordNet has it
_MIN_PHRASE_LIFT = 1.5


def choose_words(sources: Sources) -> list[str]:
    """Single words from commonest to rarest, then phrases and the rest of the category base."""
    ranked = list(sources.frequencies)
    members = [plain(member) for category in load_categories() for member in category.members]
    wordnet, in_base = sources.wordnet.index, set(members)
    singles = [
        word
        for rank, word in enumerate(ranked)
        if rank < COMMON or word in in_base or (rank < LISTED and word in wordnet)
    ]
    phrases = [
        phrase
        for (first, second), (lift, _) in sources.word_pairs.items()
        if (phrase := f"{first} {second}") in wordnet and lift >= _MIN_PHRASE_LIFT
    ]
    numbers = [str(number) for number in range(101)]
    return [word for word in dict.fromkeys(singles + numbers + phrases + sorted(in_base)) if word]
