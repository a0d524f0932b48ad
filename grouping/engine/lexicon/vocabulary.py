"""Which words may be tiles, and which may not share a board."""

import re
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path

from grouping.engine.lexicon.word_forms import ENDINGS, INFLECTIONS, PLURALS, plain, stems
from grouping.engine.words import word_key

EVERYDAY_FILE = Path(__file__).with_name("everyday.txt")
UNFIT_FILE = Path(__file__).with_name("unfit.txt")
MAX_LENGTH = 16  # reads well on a phone

_SHARED_STEM = 6  # letters at the start, as in LEGISLATION and LEGISLATIVE
_MIN_COUNTABLE = 3  # letters, so that A is not taken for the singular of AS
_JOINTS = (" ", "-", "")
_TILE = re.compile(r"[a-z]+([ -][a-z]+){0,2}")
_TAKING_ES = ("ies", "ches", "shes", "sses", "xes")
_IRREGULAR = (
    "mice:mouse geese:goose feet:foot teeth:tooth men:man women:woman children:child lice:louse "
    "ran:run sang:sing sung:sing song:sing rang:ring rung:ring sank:sink sunk:sink drank:drink "
    "flew:fly flown:fly flight:fly blew:blow drew:draw grew:grow threw:throw broke:break fell:fall "
    "broken:break stole:steal spoke:speak froze:freeze frozen:freeze rode:ride drove:drive "
    "wrote:write shot:shoot stuck:stick struck:strike hung:hang swung:swing spun:spin dug:dig "
    "bit:bite hid:hide slid:slide fed:feed led:lead held:hold sold:sell told:tell bent:bend "
    "sent:send spent:spend built:build burnt:burn lost:lose caught:catch bought:buy thought:think "
    "lit:light won:win "
    "fought:fight tore:tear torn:tear wore:wear worn:wear took:take shook:shake stood:stand sat:sit"
)
_PLURAL_PAIRS = (
    "mice:mouse geese:goose feet:foot teeth:tooth men:man women:woman children:child lice:louse "
    "leaves:leaf halves:half fungi:fungus cacti:cactus"
)
_IRREGULAR_PLURALS = dict(pair.split(":") for pair in _PLURAL_PAIRS.split())
_BRITISH_PAIRS = (
    "aeroplane:airplane aluminium:aluminum caesium:cesium defence:defense doughnut:donut "
    "foetus:fetus grey:gray jewellery:jewelry mollusc:mollusk mould:mold moustache:mustache "
    "oesophagus:esophagus oestrogen:estrogen pitta:pita plough:plow pyjamas:pajamas "
    "sulphur:sulfur tyre:tire yoghurt:yogurt lasagne:lasagna omelette:omelet"
)
_AMERICAN_FOR = dict(pair.split(":") for pair in _BRITISH_PAIRS.split())
_BRITISH_PARTS = (
    (re.compile(r"\b(\w*(?:met|lit|cent|theat|fib))re\b"), r"\1er"),
    (re.compile(r"\b(\w*(?:col|flav|harb|hon|hum|lab|neighb|arm|vap|behavi))our"), r"\1or"),
    (re.compile(r"isation\b"), "ization"),
)
_BASE_OF = dict(pair.split(":") for pair in _IRREGULAR.split())
_SMALL_WORDS = frozenset(("a", "an", "and", "as", "at", "for", "in", "of", "or", "the", "to"))


def _listed(path: Path) -> list[str]:
    lines = path.read_text("utf-8").splitlines()
    return [word for line in lines if not line.startswith("#") for word in line.split()]


@cache
def everyday_words() -> tuple[str, ...]:
    return tuple(word for word in _listed(EVERYDAY_FILE) if word not in _unfit())


@cache
def everyday_set() -> frozenset[str]:
    return frozenset(everyday_words())


@cache
def _unfit() -> frozenset[str]:
    return frozenset(_listed(UNFIT_FILE))


def is_fit(text: str) -> bool:
    """False if the text has a word from unfit.txt, which lists those unfit for a classroom."""
    return not any(stems(word, (*PLURALS, "ing")) & _unfit() for word in _words(text))


@lru_cache(maxsize=1 << 15)
def is_tile(word: str) -> bool:
    """Up to three plain words, short enough and fit for a classroom."""
    return 2 <= len(word) <= MAX_LENGTH and bool(_TILE.fullmatch(word)) and is_fit(word)


@lru_cache(maxsize=1 << 12)
def forms(text: str) -> frozenset[str]:
    """The words of the text and all their possible stems, some of which are not real words."""
    words = [word for word in _words(text) if word not in _SMALL_WORDS] or _words(text)
    bases = (_BASE_OF[word] for word in words if word in _BASE_OF)
    return frozenset(bases).union(*(stems(word, ENDINGS) for word in words))


def inflections(word: str) -> set[str]:
    """The word, its possible plurals, and its stems if it is a plural or a participle."""
    return stems(word, INFLECTIONS) | {f"{word}s", f"{word}es"}


@lru_cache(maxsize=1 << 12)
def singular(word: str) -> str:
    """The singular of a lower-case noun, or else the word itself: BERRIES gives BERRY."""
    if word in _IRREGULAR_PLURALS:
        return _IRREGULAR_PLURALS[word]
    if word.endswith(("us", "is")) and word[:-1] not in everyday_set():
        return word
    # The longest real word is the likeliest: BASES is from BASE, and MOVIES from MOVIE. Of two
    # as long, SAVES is from SAVE and not SAFE. A tie would be settled anew in each process.
    found = sorted(
        stems(word, PLURALS) - {word},
        key=lambda stem: (-len(stem), stem[-1] != "y", not word.startswith(stem), stem),
    )
    by_rule = found[1:] if word.endswith(_TAKING_ES) else found
    return next(chain(filter(everyday_set().__contains__, found), by_rule), word)


@lru_cache(maxsize=1 << 12)
def american(word: str) -> str:
    """The American spelling of a lower-case word, which most of the category base uses."""
    for british, replacement in _BRITISH_PARTS:
        word = british.sub(replacement, word)
    return _AMERICAN_FOR.get(word, word)


@lru_cache(maxsize=1 << 10)
def spellings(tile: str) -> frozenset[str]:
    """The ways in which the base might list a tile: "Metres" is there as "meter"."""
    key = word_key(tile)
    bare = plain(key).removeprefix("the ") if re.search(r"[^\W\d_]{2}", key) else key
    *before, last = bare.split() or [""]
    numbers = (last, singular(last), f"{last}s") if len(last) >= _MIN_COUNTABLE else (last,)
    phrases = [[*before, form] for number in numbers for form in (number, american(number))]
    return frozenset({key, f"the {bare}", *(j.join(words) for words in phrases for j in _JOINTS)})


def are_akin(one: str, other: str) -> bool:
    """Two forms of one word, or a word and something built on it, as SNOW and SNOWMAN are."""
    return bool(forms(one) & forms(other)) or _holds(one, other) or _holds(other, one)


def gives_away(label: str, tile: str) -> bool:
    """Whether the label names the tile or part of it, as "berries" does BLUEBERRY."""
    return bool(forms(label) & forms(tile)) or any(
        _built_on(tile, word) or _built_on(word, tile) for word in forms(label)
    )


def _holds(word: str, other: str) -> bool:
    """Whether `word` contains `other` or its stem, as UNIMPORTANT does that of IMPORTANCE."""
    if other[:3] not in word:
        return False
    return (
        (len(other) >= _SHARED_STEM and other[:_SHARED_STEM] in word)
        or (len(other) > 3 and other in word[1:-1])
        or any(_built_on(word, form) for form in (other, *forms(other)))
    )


def _built_on(word: str, part: str) -> bool:
    if len(part) < 3 or not (word.startswith(part) or word.endswith(part)):
        return False
    rest = word.removeprefix(part) if word.startswith(part) else word.removesuffix(part)
    return len(rest) > 1 and (len(part) > 3 or rest in everyday_set())


def _words(text: str) -> list[str]:
    return re.findall("[a-z]{2,}", text.lower())
