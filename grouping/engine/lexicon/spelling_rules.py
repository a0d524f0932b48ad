"""Spelling rules: links between words that anyone can check by eye."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

MIN_PART = 3  # shorter runs of letters are shared by chance on nearly every board
MAX_PART = 12
VOWELS = "AEIOU"
_RUN_TESTS: dict[str, Callable[[str, str], bool]] = {
    "prefix": str.startswith,
    "suffix": str.endswith,
    "contains": str.__contains__,
}


@dataclass(frozen=True, slots=True)
class Rule:
    family: str  # one of FAMILIES
    label: str  # as it reads in the middle of a sentence
    part: str = ""  # the letters that the label names, in capitals

    def matches(self, word: str) -> bool:
        if self.family in _RUN_TESTS:
            return _RUN_TESTS[self.family](letters(word), self.part)
        return (self.family, self.part) in _traits(letters(word))


def _finds(pattern: str) -> Callable[[str], object]:
    return re.compile(pattern).search


def _in_order(text: str) -> bool:
    return len(text) >= 4 and list(text) == sorted(text)


_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_RUNS = "|".join(_ALPHABET[start : start + 3] for start in range(len(_ALPHABET) - 2))

# Families with one rule each: a label, and a test of a word's letters.
SHAPES: dict[str, tuple[str, Callable[[str], object]]] = {
    "doubled": ("two identical letters side by side", _finds(r"(.)\1")),
    "two-doubles": ("two pairs of double letters", _finds(r"(.)\1.*(.)\2")),
    "palindrome": ("reads the same reversed", lambda text: len(text) > 2 and text == text[::-1]),
    "same-ends": ("same first and last letter", _finds(r"^(.).+\1$")),
    "same-pair": ("starts and ends with the same two letters", _finds(r"^(..).*\1$")),
    "halves": ("first half is the same as the second", _finds(r"^(..+)\1$")),
    "in-order": ("letters in alphabetical order", _in_order),
    "reverse-order": ("letters in reverse alphabetical order", lambda text: _in_order(text[::-1])),
    "no-vowel": ("no A, E, I, O or U", _finds(r"^[B-DF-HJ-NP-TV-Z]{3,}$")),
    "all-vowels": ("has all of A, E, I, O and U", lambda text: set(VOWELS) <= set(text)),
    "vowel-run": ("three vowels in a row", _finds(r"[AEIOU]{3}")),
    "consonant-run": ("five consonants in a row", _finds(r"[B-DF-HJ-NP-TV-XZ]{5}")),
    "alphabet-run": ("three letters in a row as in the alphabet", _finds(_RUNS)),
    "four-times": ("one letter four times", lambda text: 4 in map(text.count, text)),
    "top-row": ("typed on the top row of a QWERTY keyboard", _finds(r"^[QWERTYUIOP]{4,}$")),
}
# Families with a rule for each run of letters.
_TEMPLATES = {
    "prefix": "starts with {}",
    "suffix": "ends with {}",
    "contains": "contains {}",
    "one-vowel": "{} is the only vowel, three times or more",
    "anagram": "anagrams of one another",
}
FAMILIES = (*_TEMPLATES, *SHAPES)


def rule(family: str, part: str = "") -> Rule:
    """The rule of a family, such as `rule("prefix", "SUN")` or `rule("palindrome")`."""
    if family in SHAPES:
        return Rule(family, SHAPES[family][0])
    return Rule(family, _TEMPLATES[family].format(part.upper()), part.upper())


def letters(word: str) -> str:
    """The word's letters alone, in capitals and without accents."""
    if word.isascii() and word.isalpha():
        return word.upper()
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKD", word).upper()))


def rules_among(words: Iterable[str], minimum: int = 4) -> dict[Rule, tuple[str, ...]]:
    """Every rule that at least `minimum` of the words obey, with those words as given.

    Where several runs of letters pick out the same words, only the longest is kept, and
    "contains" gives way to "starts with" or "ends with".
    """
    texts = {word: letters(word) for word in words}
    # A longer run of letters can be shared only where its first few are.
    openings = Counter(chain.from_iterable(map(_openings, texts.values())))
    shared = {opening for opening, count in openings.items() if count >= minimum}
    traits = {word: _traits(text).union(_runs(text, shared)) for word, text in texts.items()}
    common = [
        (trait, tuple(word for word in traits if trait in traits[word]))
        for trait, count in Counter(chain.from_iterable(traits.values())).items()
        if count >= minimum
    ]
    common.sort(key=lambda item: (FAMILIES.index(item[0][0]), -len(item[0][1]), item[0][1]))
    kept: dict[Rule, tuple[str, ...]] = {}
    for (family, part), found in common:
        if not any(_says_more(known, family, part) for known in kept if kept[known] == found):
            kept[rule(family, part)] = found
    return kept


def _says_more(known: Rule, family: str, part: str) -> bool:
    if family == "contains":
        return known.family in ("prefix", "suffix", "contains") and part in known.part
    return family == known.family


@lru_cache(maxsize=1024)
def _traits(text: str) -> frozenset[tuple[str, str]]:
    """The family and part of every rule that these letters obey, but for the runs of letters."""
    traits = [(family, "") for family, (_, test) in SHAPES.items() if test(text)]
    if vowel := only_vowel(text):
        traits.append(("one-vowel", vowel))
    if len(text) >= MIN_PART:
        traits.append(("anagram", letters_sorted(text)))
    return frozenset(traits)


def _openings(text: str) -> set[str]:
    return {text[start : start + MIN_PART] for start in range(len(text) - MIN_PART + 1)}


def _runs(text: str, openings: set[str]) -> Iterator[tuple[str, str]]:
    """The family and part of each rule about a run of the letters that has one of the openings."""
    for start in range(len(text) if openings else 0):
        if text[start : start + MIN_PART] in openings:
            for end in range(start + MIN_PART, min(len(text), start + MAX_PART) + 1):
                yield "contains", text[start:end]
                if start == 0:
                    yield "prefix", text[:end]
                if end == len(text):
                    yield "suffix", text[start:]


def only_vowel(text: str) -> str:
    """The vowel that capitals such as BANANA use three times or more, and alone, if any."""
    vowels = [letter for letter in text if letter in VOWELS]
    return vowels[0] if len(vowels) >= 3 and len(set(vowels)) == 1 else ""


def letters_sorted(text: str) -> str:
    return "".join(sorted(text))
