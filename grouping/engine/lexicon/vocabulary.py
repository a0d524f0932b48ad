"""Which words may be tiles, and which may not share a board."""

import re
from functools import cache, lru_cache
from pathlib import Path

EVERYDAY_FILE = Path(__file__).with_name("everyday.txt")
UNFIT_FILE = Path(__file__).with_name("unfit.txt")
MAX_LENGTH = 13  # reads well on a phone

_SHARED_STEM = 6  # letters at the start, as in LEGISLATION and LEGISLATIVE
_TILE = re.compile(r"[a-z]+([ -][a-z]+)?")
_INFLECTIONS = ("s", "es", "ed", "ing")
_ENDINGS = (*_INFLECTIONS, "er", "ers", "est", "ly", "y", "ish", "ful", "less", "ness", "en", "ion")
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
    """False if any word of it is on the list of those never dealt."""
    return not any(_stripped(word, ("s", "es", "ing")) & _unfit() for word in _words(text))


@lru_cache(maxsize=1 << 15)
def is_tile(word: str) -> bool:
    """One or two plain words, short enough and fit for a classroom."""
    return 2 <= len(word) <= MAX_LENGTH and bool(_TILE.fullmatch(word)) and is_fit(word)


@lru_cache(maxsize=1 << 15)
def forms(text: str) -> frozenset[str]:
    """Each word of the text, and whatever it might be a form of. It errs toward too many."""
    words = [word for word in _words(text) if word not in _SMALL_WORDS] or _words(text)
    bases = (_BASE_OF[word] for word in words if word in _BASE_OF)
    return frozenset(bases).union(*(_stripped(word, _ENDINGS) for word in words))


def inflections(word: str) -> set[str]:
    """The word, its plural, and what it would be the plural or a participle of."""
    return _stripped(word, _INFLECTIONS) | {f"{word}s", f"{word}es"}


def are_akin(one: str, other: str) -> bool:
    """Two forms of one word, or a word and something built on it, as SNOW and SNOWMAN are."""
    return bool(forms(one) & forms(other)) or _holds(one, other) or _holds(other, one)


def gives_away(label: str, tile: str) -> bool:
    """Whether the label names the tile or part of it, as "berries" does BLUEBERRY."""
    return bool(forms(label) & forms(tile)) or any(
        _built_on(tile, word) or _built_on(word, tile) for word in forms(label)
    )


def _holds(word: str, other: str) -> bool:
    """UNIMPORTANT holds the stem of IMPORTANCE, AWAKEN holds WAKE, SPOTLIGHT most of LIGHTEN."""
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


def _stripped(word: str, endings: tuple[str, ...]) -> set[str]:
    found = {word}
    for ending in endings:
        stem = word.removesuffix(ending)
        if stem == word or len(stem) < 3 or (ending == "s" and stem.endswith("s")):
            continue
        found.add(stem)
        if ending[0] in "eiy":
            found.add(f"{stem}e")
            if stem[-1] == stem[-2]:
                found.add(stem[:-1])
        if stem.endswith("i"):
            found.add(f"{stem[:-1]}y")
        if ending == "es" and stem.endswith("v"):
            found.update((f"{stem[:-1]}f", f"{stem[:-1]}fe"))
    return found
