"""The table of wordplay: TANGENT starts with a color, and MEET sounds like a food.

A *device* disguises a word, the *root*, as a tile. The solver looks for every device in
ALL_DEVICES, and the generator deals them all. A proof searches for those in DEVICES.
"""

import sys
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import ascii_lowercase
from typing import Protocol

from grouping.engine.lexicon.base import Category, load_categories
from grouping.engine.lexicon.filing import Directory
from grouping.engine.lexicon.kinds import as_noun, names_words
from grouping.engine.lexicon.vocabulary import everyday_set

HOMOPHONES_FILE = Path(__file__).with_name("homophones.txt")
SOURCE_KINDS = ("synonym", "kind", "part", "place", "property", "name")
MIN_ROOT = 3
_LONGEST_HIDDEN = 9
_CHANGEABLE = range(4, 9)  # lengths of word; a shorter one is a letter away from too many
MAX_COMPLETIONS = 60


class Stock:
    """The words among which a device looks for roots: here, the members of the category base.

    The solver has a subclass with a wider vocabulary.
    """

    shortest = MIN_ROOT

    def homophones(self, word: str) -> Sequence[str]:
        return [other for other in _homophones().get(word, ()) if other != word]

    def anagrams(self, letters: str) -> Sequence[str]:
        alike = (_sorted_sources()[at] for at in _by_letters()["".join(sorted(letters))])
        return [word for word in alike if word != letters]

    def with_a_letter(self, before: str, after: str) -> Sequence[str]:
        """The words that are `before`, one letter and `after`."""
        return [word for c in ascii_lowercase if (word := before + c + after) in _sources()]

    def in_order(self) -> Sequence[str]:
        return _sorted_sources()

    def is_common(self, word: str) -> bool:
        return word in everyday_set()


_BASE = Stock()


class Roots(Protocol):
    def __call__(self, word: str, stock: Stock = _BASE) -> Sequence[str]: ...


@dataclass(frozen=True, slots=True)
class Device:
    """One way to disguise a category's member, the root, as another word or phrase."""

    name: str
    kind: str  # one of puzzle.KINDS
    template: str  # the label, around the category's own
    roots: Roots  # all that a word could be a disguise of, whether real words or not
    spell_out: Callable[[str, str], str]  # from the word and its root
    searched: bool = False  # for by every proof; the others fit almost any board by chance
    reads_spaces: bool = False

    def label(self, category: Category) -> str:
        label = category.label
        return self.template.format(
            f"words for “{label}”" if is_gloss(category) else as_noun(label)
        )

    def roots_in(self, phrase: str, stock: Stock = _BASE) -> Iterable[str]:
        """The roots of a lower-case word or phrase. Most devices run its words together."""
        return self.roots(phrase if self.reads_spaces else phrase.replace(" ", ""), stock)


@dataclass(frozen=True, slots=True)
class Wordplay:
    device: Device
    category: Category
    pairs: tuple[tuple[str, str], ...]  # each word as given, and its root

    @property
    def label(self) -> str:
        return self.device.label(self.category)

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(word for word, _ in self.pairs)

    @property
    def note(self) -> str:
        return ", ".join(self.device.spell_out(word.lower(), root) for word, root in self.pairs)


def _starts(word: str, stock: Stock = _BASE) -> list[str]:
    return [word[:size] for size in range(len(word) - 1, stock.shortest - 1, -1)]


def _ends(word: str, stock: Stock = _BASE) -> list[str]:
    return [word[-size:] for size in range(len(word) - 1, stock.shortest - 1, -1)]


def _insides(word: str, stock: Stock = _BASE) -> list[str]:
    return [
        word[start:end]
        for start in range(len(word))
        for end in range(start + MIN_ROOT, min(len(word), start + _LONGEST_HIDDEN) + 1)
        if end - start < len(word)
    ]


def halves(word: str, stock: Stock = _BASE) -> list[tuple[str, str]]:
    """The first and last word of a phrase or a compound."""
    if " " in word:
        return [(word.partition(" ")[0], word.rpartition(" ")[2])]
    cuts = range(MIN_ROOT, len(word) - MIN_ROOT + 1)
    common = stock.is_common
    return [(word[:at], word[at:]) for at in cuts if common(word[:at]) and common(word[at:])]


def _first_words(word: str, stock: Stock = _BASE) -> list[str]:
    return [first for first, _ in halves(word, stock)]


def _last_words(word: str, stock: Stock = _BASE) -> list[str]:
    return [last for _, last in halves(word, stock)]


def _sounds_like(word: str, stock: Stock = _BASE) -> Sequence[str]:
    return stock.homophones(word)


def _first_sounds(word: str, stock: Stock = _BASE) -> list[str]:
    return [root for start in _starts(word) for root in stock.homophones(start)]


def _last_sounds(word: str, stock: Stock = _BASE) -> list[str]:
    return [root for end in _ends(word) for root in stock.homophones(end)]


def _anagrams(word: str, stock: Stock = _BASE) -> Sequence[str]:
    return stock.anagrams(word)


def _reversed(word: str, stock: Stock = _BASE) -> list[str]:
    return [word[::-1]]


def _less_first(word: str, stock: Stock = _BASE) -> list[str]:
    return [word[1:]]


def _less_last(word: str, stock: Stock = _BASE) -> list[str]:
    return [word[:-1]]


def _less_any(word: str, stock: Stock = _BASE) -> list[str]:
    return [word[:at] + word[at + 1 :] for at in range(len(word))]


def _plus_first(word: str, stock: Stock = _BASE) -> Sequence[str]:
    return stock.with_a_letter("", word) if len(word) >= MIN_ROOT else []


def _plus_last(word: str, stock: Stock = _BASE) -> list[str]:
    found = stock.with_a_letter(word, "") if len(word) >= MIN_ROOT else []
    return [root for root in found if not root.endswith("s")]  # a plural is no disguise


def _plus_any(word: str, stock: Stock = _BASE) -> list[str]:
    places = range(len(word) + 1)
    return [root for at in places for root in stock.with_a_letter(word[:at], word[at:])]


def _first_changed(word: str, stock: Stock = _BASE) -> Sequence[str]:
    return stock.with_a_letter("", word[1:])


def _any_changed(word: str, stock: Stock = _BASE) -> list[str]:
    places = range(len(word) if len(word) in _CHANGEABLE else 0)
    return [root for at in places for root in stock.with_a_letter(word[:at], word[at + 1 :])]


def _completions(word: str, stock: Stock = _BASE) -> list[str]:
    if len(word) < MIN_ROOT:
        return []
    words = stock.in_order()
    start, end = bisect_left(words, word), bisect_left(words, word + chr(sys.maxunicode))
    return list(words[start : min(end, start + MAX_COMPLETIONS)])


def _mark_start(word: str, root: str) -> str:
    return root.upper() + word[len(root) :] if word.startswith(root) else _bracket(word, root)


def _mark_end(word: str, root: str) -> str:
    return word[: -len(root)] + root.upper() if word.endswith(root) else _bracket(word, root)


def _mark_inside(word: str, root: str) -> str:
    return word.replace(root, root.upper(), 1) if root in word else _bracket(word, root)


def _bracket(word: str, root: str) -> str:
    return f"{word.upper()} ({root.upper()})"


# fmt: off
ALL_DEVICES = (
    Device("start", "hidden", "starting with {}", _starts, _mark_start, searched=True),
    Device("end", "hidden", "ending with {}", _ends, _mark_end, searched=True),
    Device("homophone", "homophone", "homophones of {}", _sounds_like, _bracket, searched=True,
           reads_spaces=True),
    Device("anagram", "anagram", "anagrams of {}", _anagrams, _bracket, searched=True),
    Device("add-first", "letter", "{} plus a first letter", _less_first, _mark_end, searched=True),
    Device("add-last", "letter", "{} plus a last letter", _less_last, _mark_start, searched=True),
    Device("drop-first", "letter", "{} minus the first letter", _plus_first, _bracket,
           searched=True),
    Device("drop-last", "letter", "{} minus the last letter", _plus_last, _bracket, searched=True),
    Device("first-word", "hidden", "starting with {}", _first_words, _mark_start,
           reads_spaces=True),
    Device("last-word", "hidden", "ending with {}", _last_words, _mark_end, reads_spaces=True),
    Device("inside", "hidden", "hiding {}", _insides, _mark_inside),
    Device("first-sound", "homophone", "starting with homophones of {}", _first_sounds, _bracket),
    Device("last-sound", "homophone", "ending with homophones of {}", _last_sounds, _bracket),
    Device("reversal", "anagram", "{} spelled backwards", _reversed, _bracket),
    Device("add-any", "letter", "{} plus a letter", _less_any, _bracket),
    Device("drop-any", "letter", "{} minus a letter", _plus_any, _bracket),
    Device("change-first", "letter", "{} with a new first letter", _first_changed, _bracket),
    Device("change-any", "letter", "{} with one letter changed", _any_changed, _bracket),
    Device("beginning", "hidden", "starts of {}", _completions, _bracket),
)
# fmt: on
DEVICES = tuple(device for device in ALL_DEVICES if device.searched)


def is_gloss(category: Category) -> bool:
    """Whether the label is what its words mean, as "praise" is, and not a name for them."""
    return category.kind == "synonym" and not names_words(category.label)


def disguises(word: str, device: Device) -> list[str]:
    """The members of any category that the device turns into this word."""
    return [root for root in device.roots(word.lower()) if root in _sources()]


def wordplay_among(words: Iterable[str], minimum: int = 4) -> list[Wordplay]:
    """Every device and category that fit the words through at least `minimum` different roots."""
    tiles = list(dict.fromkeys(words))
    categories = load_categories()
    found = []
    for device in DEVICES:
        fits: defaultdict[int, list[tuple[str, str]]] = defaultdict(list)
        for tile in tiles:
            for root in disguises(tile, device):
                for number in _sources()[root]:
                    fits[number].append((tile, root))
        for number, pairs in fits.items():
            if (
                len(pairs) >= minimum
                and min(map(len, map(set, zip(*pairs, strict=True)))) >= minimum
            ):
                first_root = dict(reversed(pairs))
                in_order = tuple((tile, first_root[tile]) for tile in tiles if tile in first_root)
                found.append(Wordplay(device, categories[number], in_order))
    return found


def _roots() -> list[list[str]]:
    """For each category of the base, its members that can be roots."""
    return [
        [member for member in category.members if len(member) >= MIN_ROOT and member.isalpha()]
        if category.kind in SOURCE_KINDS
        else []
        for category in load_categories()
    ]


@cache
def _sources() -> Directory:
    return Directory(_roots())


@cache
def _sorted_sources() -> list[str]:
    return sorted(set().union(*_roots()))


@cache
def _by_letters() -> Directory:
    """Places in `_sorted_sources`, under the word's letters in order."""
    return Directory([("".join(sorted(root)),) for root in _sorted_sources()])


@cache
def _homophones() -> dict[str, list[str]]:
    lines = HOMOPHONES_FILE.read_text("utf-8").splitlines()
    sets = [line.split() for line in lines if not line.startswith("#")]
    return {word: words for words in sets for word in words}
