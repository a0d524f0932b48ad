"""A puzzle: sixteen different words in four labelled groups, easiest first."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count

from grouping.engine.errors import InputError
from grouping.engine.words import tidy, word_key

GROUP_SIZE = 4
GROUP_COUNT = 4
TILE_COUNT = GROUP_SIZE * GROUP_COUNT
MAX_TILE_LENGTH = 60
MAX_LABEL_LENGTH = 120
RULE_NAMES = ("standard", "strict", "unlimited")
# The kinds of link between four words. A hint names the kind before anything else.
KINDS = (
    "synonym",
    "kind",
    "part",
    "place",
    "property",
    "name",
    "before",
    "after",
    "spelling",
    "hidden",
    "homophone",
    "anagram",
    "letter",
)


@dataclass(frozen=True)
class Group:
    label: str
    words: tuple[str, ...]
    kind: str = ""  # one of KINDS, where it is known
    note: str = ""  # spells out wordplay, such as "REDuce, TANgle, ..."

    def __post_init__(self) -> None:
        object.__setattr__(self, "label", tidy(self.label))
        object.__setattr__(self, "words", tuple(tidy(word) for word in self.words))


@dataclass(frozen=True)
class Decoy:
    """A red herring: a link, and every tile that fits it.

    With the label of one of the puzzle's groups, it lists that group and the other tiles that
    fit it too. With any other label, it is a tempting false group.
    """

    label: str
    words: tuple[str, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "words", tuple(self.words))


@dataclass(frozen=True)
class Puzzle:
    """Raises InputError, naming every fault, unless it can be played."""

    groups: tuple[Group, ...]
    title: str = ""
    author: str = ""
    layout: tuple[str, ...] = ()  # the starting order, row by row, if the author gave one
    rules: str = "standard"  # one of RULE_NAMES
    hints: bool = True
    date: str = ""  # ISO 8601, where the source gives one
    decoys: tuple[Decoy, ...] = ()
    # Groups and decoys are all the known links among the tiles, and they allow one partition.
    proved: bool = False
    # False when the source says that it does not know the order of difficulty.
    graded: bool = field(default=True, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "groups", tuple(self.groups))
        object.__setattr__(self, "decoys", tuple(self.decoys))
        object.__setattr__(self, "title", tidy(self.title))
        object.__setattr__(self, "author", tidy(self.author))
        faults = group_faults(self.groups) + credit_faults(self.title, self.author)
        if self.rules not in RULE_NAMES:
            faults.append(f"The rules must be one of {', '.join(RULE_NAMES)}.")
        if faults:
            raise InputError(" ".join(faults))
        object.__setattr__(self, "layout", self._spelled_as_in_groups(self.layout))

    def _spelled_as_in_groups(self, layout: Sequence[str]) -> tuple[str, ...]:
        if not layout:
            return ()
        spelling = {word_key(word): word for word in self.words}
        keys = [word_key(word) for word in layout]
        if sorted(keys) != sorted(spelling):
            raise InputError("The starting layout must hold each of the 16 words once.")
        return tuple(spelling[key] for key in keys)

    @property
    def words(self) -> tuple[str, ...]:
        """The words group by group. This order gives the answer away; show `tiles`."""
        return tuple(word for group in self.groups for word in group.words)

    @cached_property
    def tiles(self) -> tuple[str, ...]:
        """The starting order: the layout, or else a fixed shuffle with no group in one row."""
        if self.layout:
            return self.layout
        groups = [set(group.words) for group in self.groups]
        board = "\n".join(sorted(self.words))
        orders = (shuffled(self.words, f"{board}\n{attempt}") for attempt in count())
        return next(order for order in orders if not any(set(r) in groups for r in rows(order)))

    @cached_property
    def answers(self) -> tuple[frozenset[int], ...]:
        """Each group as positions in `tiles`."""
        return tuple(frozenset(map(self.tiles.index, group.words)) for group in self.groups)


def shuffled(words: Iterable[str], seed: str) -> tuple[str, ...]:
    """An order that owes nothing to the one given, and is the same on every Python."""
    return tuple(sorted(words, key=lambda w: hashlib.sha256(f"{seed}\n{w}".encode()).digest()))


def rows(tiles: Sequence[str]) -> list[Sequence[str]]:
    return [tiles[start : start + GROUP_SIZE] for start in range(0, len(tiles), GROUP_SIZE)]


def credit_faults(title: str, author: str) -> list[str]:
    return [
        f"The {name} has {len(text)} characters; the limit is {MAX_LABEL_LENGTH}."
        for name, text in (("title", title), ("author", author))
        if len(text) > MAX_LABEL_LENGTH
    ]


def group_faults(groups: Sequence[Group]) -> list[str]:
    """Everything that keeps these groups from being a puzzle, a sentence each."""
    if len(groups) != GROUP_COUNT:
        return [f"A puzzle needs {GROUP_COUNT} groups, and this has {len(groups)}."]
    faults = []
    first_seen: dict[str, tuple[str, str]] = {}
    for number, group in enumerate(groups, 1):
        name = f"group {number} (“{_clipped(group.label)}”)" if group.label else f"group {number}"
        subject = f"G{name[1:]}"
        if not group.label:
            faults.append(f"{subject} has no label.")
        if len(group.label) > MAX_LABEL_LENGTH:
            faults.append(
                f"The label of {name} has {len(group.label)} characters; "
                f"the limit is {MAX_LABEL_LENGTH}."
            )
        words = [word for word in group.words if word_key(word)]
        if len(words) != GROUP_SIZE:
            noun = "word" if len(words) == 1 else "words"
            faults.append(f"{subject} has {len(words)} {noun}; it needs {GROUP_SIZE}.")
        elif len(group.words) != GROUP_SIZE:
            faults.append(f"{subject} has an empty word.")
        for word in words[:TILE_COUNT]:
            if len(word) > MAX_TILE_LENGTH:
                faults.append(
                    f"“{_clipped(word)}” in {name} has {len(word)} characters; "
                    f"the limit is {MAX_TILE_LENGTH}."
                )
            if word_key(word) in first_seen:
                first, home = first_seen[word_key(word)]
                where = f"twice in {name}" if home == name else f"in both {home} and {name}"
                faults.append(f"“{_clipped(first)}” is {where}.")
            first_seen.setdefault(word_key(word), (word, name))
    return faults


def _clipped(text: str) -> str:
    return text if len(text) <= MAX_TILE_LENGTH else f"{text[: MAX_TILE_LENGTH - 1]}…"
