"""Wordplay themes: a familiar category, and everyday words or phrases that disguise its members."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

from grouping.engine.generator.senses import belonging, likeness
from grouping.engine.generator.themes import STOCK, Theme
from grouping.engine.lexicon import index
from grouping.engine.lexicon.base import BLANK_KINDS, Category
from grouping.engine.lexicon.compiled import load_lexicon
from grouping.engine.lexicon.vocabulary import (
    everyday_set,
    everyday_words,
    forms,
    gives_away,
    is_tile,
)
from grouping.engine.lexicon.wordplay import ALL_DEVICES, Device
from grouping.engine.puzzle import GROUP_SIZE

MAX_HIDDEN_HOST = 10  # letters, in a single word
_WHOLE_WORDS = ("first-word", "last-word")
_AFFIX_LIST = (
    "a s d y r n e t er or ed en ly al ic ing ish ist ive ion ful ous ess let ette ery age ant "
    "ern th ade ee le ual ent ment ness less able un re de in im be en dis mis pre sub non"
)
_AFFIXES = frozenset(_AFFIX_LIST.split())
# Nobody would name these from CARD and LINE, or from KEY and LANE.
_TOO_LOOSE = ("short message", "parts of a basketball court")
_OPEN_LABELS = ("kinds of", "types of", "associated with", "gear for", "ingredients")
# Almost any short word is a letter or a shuffle away from somebody's name.
_FIRST_NAMES = ("boys' names", "girls' names", "nicknames")
# Nearly every long word starts with one of these, and means it.
_WORD_PARTS = ("prefixes", "suffixes", "prepositions")
# These fit so many words that a player needs a long root, from a set that everyone knows.
_LOOSE_DEVICES = ("inside", "add-any", "drop-any", "change-first", "change-any", "beginning")
_SHORTEST_ROOT = {"inside": 3, "change-first": 5, "change-any": 6, "drop-any": 5, "add-any": 4}
_LONGEST_LABEL = 4  # words, so that the label still reads well inside the device's
_SHORTEST_CUT = 2  # letters that a carrier adds to a hidden root, or that a beginning leaves off
# On the scale of `likeness`, against a category's first few members.
_TYPICAL = 5
_CLEARLY_A_SET = 0.42
_CLEARLY_A_MEMBER = 0.6
_TOO_NEAR = 0.62
_DEVICE = {device.name: device for device in ALL_DEVICES}


def derive_wordplay(plain: Sequence[Theme]) -> Iterator[Theme]:
    """The themes of every device. This takes seconds, so stock.py keeps the result."""
    words, phrases, roots_of = _familiar_words(plain), _phrases(plain), cache(_roots)
    for device in ALL_DEVICES:
        sources = {t: roots_of(t) for t in plain if not t.is_lively and _suits(device, t.category)}
        takes_phrases = device.name in (*_WHOLE_WORDS, "inside", "first-sound", "last-sound")
        yield from _themes(device, sources, words + phrases if takes_phrases else words)


def _themes(
    device: Device, sources: dict[Theme, tuple[str, ...]], words: Sequence[str]
) -> Iterator[Theme]:
    shortest = _SHORTEST_ROOT.get(device.name, 3)
    known_roots = {word for roots in sources.values() for word in roots if len(word) >= shortest}
    carriers = defaultdict(list)
    for word in words:
        for root in device.roots_in(word, STOCK):
            if root in known_roots and root != word and _is_disguise(word, root, device):
                carriers[root].append(word)
    return _played(sources, carriers, device)


def _familiar_words(plain: Sequence[Theme]) -> tuple[str, ...]:
    """Everyday words, and those that are well known in several categories, names apart."""
    listed = (w for t in plain if t.category.kind != "name" for w in t.words if w.isalpha())
    often = (word for word, count in Counter(listed).items() if count > 1)
    return tuple(dict.fromkeys((*everyday_words(), *often)))


def _phrases(plain: Sequence[Theme]) -> tuple[str, ...]:
    """Two-word phrases: well-known members, and those of a blank that the lexicon has as one."""
    entries = load_lexicon().rows
    found = []
    for theme in plain:
        if theme.category.kind in BLANK_KINDS:
            made = (theme.label.lower().replace("___", word) for word in theme.words)
            found += [p for p in made if p in entries and p.replace(" ", "") not in entries]
        elif theme.category.kind != "name" and not theme.is_lively:
            found += theme.words
    return tuple(p for p in dict.fromkeys(found) if p.count(" ") == 1 and is_tile(p))


def _roots(theme: Theme) -> tuple[str, ...]:
    """The members that a player would know in disguise. None if they do not look like a set."""
    typical = theme.words[:_TYPICAL]
    if theme.category.kind == "kind" and likeness(typical) < _CLEARLY_A_SET:
        return ()
    others = (word for word in theme.category.others if word in everyday_set())
    plain = [word for word in others if belonging(word, typical) >= _CLEARLY_A_MEMBER]
    label = theme.category.label
    return tuple(word for word in (*theme.words, *plain) if not gives_away(label, word))


def _played(
    sources: dict[Theme, tuple[str, ...]], carriers: dict[str, list[str]], device: Device
) -> Iterator[Theme]:
    for source, known in sources.items():
        hidden = [root for root in known if root in carriers]
        if len(hidden) >= GROUP_SIZE:
            pairs = ((word, root) for root in hidden for word in carriers[root])
            roots = {word: root for word, root in pairs if _seems_elsewhere(word, root, source)}
            if len(set(roots.values())) >= GROUP_SIZE:
                yield Theme(source.category, tuple(roots), device, tuple(roots.values()))


def _seems_elsewhere(word: str, root: str, source: Theme) -> bool:
    """CATFISH is no disguise for an animal, nor BRAKE PEDAL for a part of a car."""
    rest = [part for part in (word, *word.split()) if part != root]
    near = any(belonging(part, source.words[:_TYPICAL]) > _TOO_NEAR for part in rest)
    return not (
        near or gives_away(source.category.label, word) or index.may_belong(word, source.category)
    )


def _suits(device: Device, category: Category) -> bool:
    """Whether the category is familiar enough to be recognized under this wordplay."""
    in_plain_sight = device.kind in ("hidden", "homophone") and device.name not in _LOOSE_DEVICES
    if category.label in _TOO_LOOSE or (category.label in _FIRST_NAMES and not in_plain_sight):
        return False
    if device.kind == "hidden" and category.label in _WORD_PARTS:
        return False
    if category.label.startswith(_OPEN_LABELS) or category.kind not in ("kind", "part", "name"):
        return False  # too open-ended to be guessed from its disguises
    words = len(category.label.split())
    if device.name in _LOOSE_DEVICES:
        return words <= 3 and category.difficulty <= 2
    hardest = 3 if in_plain_sight and category.kind == "kind" else 2
    return words <= _LONGEST_LABEL and category.difficulty <= hardest


def _is_disguise(word: str, root: str, device: Device) -> bool:
    """Whether the word really hides its root, as TANGENT does tan but REDDISH does not red."""
    if device.name in _WHOLE_WORDS:
        return True
    if root in forms(word) or word in forms(root):
        return False
    if device.name in ("first-sound", "last-sound"):
        return _sounds_apart(word, root, device)
    if device.name == "beginning":
        return len(word) > 3 and _hides_at_an_end(root, word, _DEVICE["start"])
    if device.kind != "hidden":
        return device.kind != "anagram" or len(word) > 3 or device.name == "reversal"
    if " " not in word and len(word) > MAX_HIDDEN_HOST:
        return False
    if device.name == "inside":
        letters = word.replace(" ", "")
        is_whole = " " in word and root not in word  # it runs across the space
        return root in letters[1:-1] and (is_whole or (" " not in word and len(root) > 3))
    return _hides_at_an_end(word, root, device)


def _sounds_apart(word: str, root: str, device: Device) -> bool:
    """Only a whole word of a phrase or compound is sure to be said as it would be alone."""
    parts = _DEVICE[device.name.replace("sound", "word")].roots_in(word)
    return any(root in _DEVICE["homophone"].roots_in(part, STOCK) for part in parts)


def _hides_at_an_end(word: str, root: str, device: Device) -> bool:
    at_start = device.name == "start"
    rest = word.removeprefix(root) if at_start else word.removesuffix(root)
    if at_start and rest[1:] in _AFFIXES:
        rest = rest.removeprefix(root[-1])
    halves = (root, rest) if at_start else (rest, root)
    compound = index.listed_as_phrase(*halves) or (len(rest) > 3 and rest in everyday_set())
    return not (compound or rest in _AFFIXES or len(rest) < _SHORTEST_CUT)
