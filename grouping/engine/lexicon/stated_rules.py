"""Labels that state a test instead of a class: "Rhymes with cat", "Multiples of 3", "___ ball"."""

import math
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from grouping.engine.lexicon.compiled import TRAITS, load_lexicon
from grouping.engine.lexicon.labels import named_rule, term_list, terms
from grouping.engine.lexicon.links import heading
from grouping.engine.lexicon.spelling_rules import letters
from grouping.engine.lexicon.vocabulary import everyday_set
from grouping.engine.lexicon.word_classes import classes_named
from grouping.engine.lexicon.word_forms import plain
from grouping.engine.lexicon.wordplay import ALL_DEVICES, Device

_UNITS_LIST = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS_LIST = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMERAL = re.compile(r"[0-9]{1,9}|[0-9]{1,3}(,[0-9]{3}){1,2}")
_NUMBER_TESTS: dict[str, Callable[[int], bool]] = {
    "even": lambda n: n % 2 == 0,
    "odd": lambda n: n % 2 == 1,
    "prime": lambda n: n > 1 and all(n % factor for factor in range(2, math.isqrt(n) + 1)),
    "square": lambda n: math.isqrt(n) ** 2 == n,
    "cube": lambda n: round(math.cbrt(n)) ** 3 == n,
    "composite": lambda n: n > 1 and not _NUMBER_TESTS["prime"](n),
    "fibonacci": lambda n: any(_NUMBER_TESTS["square"](abs(5 * n * n + d)) for d in (4, -4)),
    "triangular": lambda n: math.isqrt(8 * n + 1) ** 2 == 8 * n + 1,
}
_PAIR_TESTS: dict[str, Callable[[int, int], bool]] = {
    "multiple": lambda n, given: n % given == 0,
    "divisible": lambda n, given: n % given == 0,
    "time table": lambda n, given: n % given == 0,
    "factor": lambda n, given: n > 0 and given % n == 0,
    "digit": lambda n, given: len(str(n)) == given,
    "power": lambda n, given: any(given**times == n for times in range(n.bit_length())),
    **dict.fromkeys(("greater than", "more than", "bigger than", "over", "above"), int.__gt__),
    **dict.fromkeys(("less than", "smaller than", "under", "below"), int.__lt__),
}
_SUGGESTED_NUMBERS = range(1, 151)
_PARTS_OF_SPEECH = ("noun", "verb", "adjective", "adverb")
_LIKELIEST = 0.9  # an estimate stays short of 1, which means known
_LOOSE_PAIR = 0.5  # words that are only often seen together count for this much of a set phrase


@dataclass(frozen=True)
class StatedRule:
    label: str  # ready to show
    kind: str  # one of puzzle.KINDS
    fit: Callable[[str], float]  # 1 if a tile passes, 0 if not, and between for an estimate
    decides: bool = True  # False where a tile that fails may only be one that we lack
    examples: Callable[[], Iterable[str]] = tuple  # tiles worth testing, to suggest those that pass


def stated_rules(label: str) -> list[StatedRule]:
    """Each test that the label may state. "Ends with colors" may mean the letters, or RED."""
    readers = (_spelling, _wordplay, _numbers, _length, _rhyme, _blank, _part_of_speech)
    return [rule for read in readers for rule in read(label)]


def number_in(text: str) -> int | None:
    """A whole number in digits, or one up to a hundred in words."""
    if _NUMERAL.fullmatch(text):
        return int(text.replace(",", ""))
    return _number_words().get(plain(text))


@cache
def _number_words() -> dict[str, int]:
    numbers = {word: number for number, word in enumerate(_UNITS_LIST.split())}
    for tens, word in enumerate(_TENS_LIST.split(), 2):
        numbers[word] = 10 * tens
        for units, unit in enumerate(_UNITS_LIST.split()[1:10], 1):
            numbers[f"{word} {unit}"] = 10 * tens + units
    return numbers | {"hundred": 100, "one hundred": 100}


@cache
def _common_words() -> list[str]:
    """Everyday words, the commonest first."""
    return [word for word in load_lexicon().words if word in everyday_set()]


def _spelling(label: str) -> Iterator[StatedRule]:
    if (rule := named_rule(label)) and rule.family != "anagram":
        yield StatedRule(heading(rule.label), "spelling", rule.matches)


def _wordplay(label: str) -> Iterator[StatedRule]:
    for device in ALL_DEVICES:
        if (own := terms(device.template)) < terms(label):
            rest = " ".join(term for term in term_list(label) if term not in own)
            if roots := frozenset().union(*(sense.listed for sense in classes_named(rest))):
                yield StatedRule(label, device.kind, _disguise_test(device, roots), decides=False)


def _disguise_test(device: Device, roots: frozenset[str]) -> Callable[[str], float]:
    def test(tile: str) -> bool:
        word = plain(tile)
        # ORANGES does not start with a fruit: it is one.
        return any(root in roots and word != f"{root}s" for root in device.roots_in(word))

    return test


def _numbers(label: str) -> Iterator[StatedRule]:
    words = [term for term in term_list(label) if term != "number"]
    numbers = [number for number in map(number_in, words) if number]
    name = " ".join(word for word in words if not number_in(word))

    def rule(test: Callable[[int], bool]) -> StatedRule:
        def fit(tile: str) -> bool:
            return (number := number_in(tile)) is not None and test(number)

        return StatedRule(label, "property", fit, examples=lambda: map(str, _SUGGESTED_NUMBERS))

    if name in _NUMBER_TESTS and not numbers:
        yield rule(_NUMBER_TESTS[name])
    elif name in _PAIR_TESTS and len(numbers) == 1 and not re.search(r"\d[.,/]\d|-\d", label):
        yield rule(lambda number: _PAIR_TESTS[name](number, numbers[0]))


def _length(label: str) -> Iterator[StatedRule]:
    stated = re.fullmatch(r"(\d+|[a-z]+) ?letter", " ".join(term_list(label)))
    if stated and (count := number_in(stated[1])):
        yield StatedRule(
            label, "spelling", lambda t: len(letters(t)) == count, examples=_common_words
        )


def _rhymes_of(word: str) -> set[int]:
    """Numbers that rhyming words share."""
    lexicon = load_lexicon()
    row = lexicon.rows.get(plain(word))
    return set() if row is None else set(lexicon.relations["rhymes"].targets(row))


def _rhyme(label: str) -> Iterator[StatedRule]:
    stated = re.search(r"\brhym(?:e|es|ing) with (\w+)$", plain(label))
    if stated and (sounds := _rhymes_of(given := stated[1])):

        def fit(tile: str) -> bool:
            return bool(sounds & _rhymes_of(tile))

        def examples() -> list[str]:
            others = (word for word in _common_words() if word != given)
            return sorted(others, key=lambda word: abs(len(word) - len(given)))

        yield StatedRule(label, "property", fit, decides=False, examples=examples)


def _blank(label: str) -> Iterator[StatedRule]:
    lexicon = load_lexicon()
    for kind, side in (("before", "previous"), ("after", "next")):
        given = " ".join(terms(label) - {kind})
        if kind in terms(label) and given in lexicon.rows:
            partners: dict[str, float] = {}
            for relation, share in ((side, _LOOSE_PAIR), (f"{side}_fixed", _LIKELIEST)):
                _, rows, strengths = lexicon.relations[relation].table([lexicon.rows[given]])
                for row, strength in zip(rows.tolist(), strengths.tolist(), strict=True):
                    word = lexicon.words[row]
                    partners[word] = max(partners.get(word, 0), share * strength)
            yield StatedRule(label, kind, _look_up(partners), decides=False)


def _look_up(fits: dict[str, float]) -> Callable[[str], float]:
    return lambda tile: fits.get(plain(tile), 0)


def _part_of_speech(label: str) -> Iterator[StatedRule]:
    lexicon, name = load_lexicon(), " ".join(term_list(label))

    def fit(tile: str) -> float:
        """By how many of the word's senses are of this part of speech, against its commonest."""
        if (row := lexicon.rows.get(plain(tile))) is None:
            return 0
        traits = dict(zip(TRAITS, lexicon.traits([row])[0].tolist(), strict=True))
        most = max(traits[part] for part in _PARTS_OF_SPEECH)
        return float(_LIKELIEST * (traits[name] / most) ** 2) if most else 0

    if name in _PARTS_OF_SPEECH:
        yield StatedRule(label, "property", fit, decides=False)
