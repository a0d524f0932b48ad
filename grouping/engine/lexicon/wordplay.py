"""Wordplay, derived by rule from the category base: TANGENT starts with a color, MEET is meat."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import ascii_lowercase

from grouping.engine.lexicon.base import Category, load_categories

HOMOPHONES_FILE = Path(__file__).with_name("homophones.txt")
SOURCE_KINDS = ("synonym", "kind", "part", "place", "property", "name")
# Most synonym labels are a gloss, but these already name their words.
_NAMES_WORDS = ("slang ", "words ", "ways ", "cries ", "sounds ", "idioms ", "expressions ")
MIN_ROOT = 3


@dataclass(frozen=True, slots=True)
class Device:
    """One way to disguise a category's member, the root, as another word."""

    name: str
    kind: str  # one of puzzle.KINDS
    template: str  # the label, around the category's own
    roots: Callable[[str], Iterable[str]]  # all that a word could be a disguise of
    spell_out: Callable[[str, str], str]  # from the word and its root

    def label(self, category: Category) -> str:
        gloss = category.kind == "synonym" and not category.label.startswith(_NAMES_WORDS)
        return self.template.format(f"words for “{category.label}”" if gloss else category.label)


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


def _starts(word: str) -> Iterator[str]:
    return (word[:size] for size in range(len(word) - 1, MIN_ROOT - 1, -1))


def _ends(word: str) -> Iterator[str]:
    return (word[-size:] for size in range(len(word) - 1, MIN_ROOT - 1, -1))


def _sounds_like(word: str) -> Iterator[str]:
    return (other for other in _homophones().get(word, ()) if other != word)


def _anagrams(word: str) -> Iterator[str]:
    return (other for other in _by_letters().get("".join(sorted(word)), ()) if other != word)


def _with_first_letter(word: str) -> list[str]:
    return [letter + word for letter in ascii_lowercase] if len(word) >= MIN_ROOT else []


def _with_last_letter(word: str) -> list[str]:
    # A plural is no disguise.
    return [word + end for end in ascii_lowercase if end != "s"] if len(word) >= MIN_ROOT else []


def _capitalize_start(word: str, root: str) -> str:
    return root.upper() + word.removeprefix(root)


def _capitalize_end(word: str, root: str) -> str:
    return word.removesuffix(root) + root.upper()


def _in_brackets(word: str, root: str) -> str:
    return f"{word.upper()} ({root.upper()})"


DEVICES = (
    Device("start", "hidden", "starting with {}", _starts, _capitalize_start),
    Device("end", "hidden", "ending with {}", _ends, _capitalize_end),
    Device("homophone", "homophone", "homophones of {}", _sounds_like, _in_brackets),
    Device("anagram", "anagram", "anagrams of {}", _anagrams, _in_brackets),
    Device("add-first", "letter", "{} plus a first letter", lambda w: [w[1:]], _capitalize_end),
    Device("add-last", "letter", "{} plus a last letter", lambda w: [w[:-1]], _capitalize_start),
    Device("drop-first", "letter", "{} minus the first letter", _with_first_letter, _in_brackets),
    Device("drop-last", "letter", "{} minus the last letter", _with_last_letter, _in_brackets),
)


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


@cache
def _sources() -> dict[str, list[int]]:
    """Each possible root, and the places in the base of the categories that hold it."""
    sources = defaultdict(list)
    for number, category in enumerate(load_categories()):
        if category.kind in SOURCE_KINDS:
            for member in category.members:
                if len(member) >= MIN_ROOT and member.isalpha():
                    sources[member].append(number)
    return dict(sources)


@cache
def _by_letters() -> dict[str, list[str]]:
    by_letters = defaultdict(list)
    for root in _sources():
        by_letters["".join(sorted(root))].append(root)
    return dict(by_letters)


@cache
def _homophones() -> dict[str, list[str]]:
    lines = HOMOPHONES_FILE.read_text("utf-8").splitlines()
    sets = [line.split() for line in lines if not line.startswith("#")]
    return {word: words for words in sets for word in words}
