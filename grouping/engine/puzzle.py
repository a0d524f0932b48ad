"""A puzzle: different words in labelled groups of one size, easiest first."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count

from grouping.engine.errors import InputError
from grouping.engine.shape import SIDES, STANDARD, Shape, likeliest_shape
from grouping.engine.translation import figure, gettext
from grouping.engine.validation import MAX_LABEL_LENGTH as MAX_LABEL_LENGTH
from grouping.engine.validation import MAX_TILE_LENGTH as MAX_TILE_LENGTH
from grouping.engine.validation import credit_faults, group_faults, intro_faults, language_faults
from grouping.engine.words import capitals, is_turkish, loose_key, tidy, tile_key

# Of the standard shape. Each puzzle has its own, in `shape`.
GROUP_COUNT, GROUP_SIZE = STANDARD
TILE_COUNT = STANDARD.tiles
BOARD_SIZES = (8, 12, 16, 20)  # of the boards that may be pasted and solved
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
    # All the known links among the tiles allow one partition. Decoys are the tempting ones.
    proved: bool = False
    # False when the source says that it does not know the order of difficulty.
    graded: bool = field(default=True, compare=False)
    keep_case: bool = False  # shows the words as typed, and tells Co from CO
    # Of a practice puzzle: the choices that deal another like it, as a query string.
    dealt_as: str = field(default="", compare=False)
    language: str = ""  # of its words, as a code such as "es"; empty if it is not stated
    intro: str = ""  # a line from the author, shown above the board
    classroom: bool = False  # for pupils: no Restart, solver or sharing, and a result to hand in

    def __post_init__(self) -> None:
        object.__setattr__(self, "groups", tuple(self.groups))
        object.__setattr__(self, "decoys", tuple(self.decoys))
        for name in ("title", "author", "language", "intro"):
            object.__setattr__(self, name, tidy(getattr(self, name)))
        faults = self._group_faults() + credit_faults(self.title, self.author)
        faults += intro_faults(self.intro) + language_faults(self.language)
        if self.rules not in RULE_NAMES:
            message = gettext("The rules must be one of %(names)s.")
            faults.append(message % {"names": ", ".join(RULE_NAMES)})
        if faults:
            raise InputError(" ".join(faults))
        object.__setattr__(self, "layout", self._spelled_as_in_groups(self.layout))

    def _group_faults(self) -> list[str]:
        if len(self.groups) in SIDES:
            return group_faults(self.groups, self.shape, self.keep_case)
        message = gettext("A puzzle needs %(least)d to %(most)d groups, and this has %(count)s.")
        return [message % {"least": SIDES[0], "most": SIDES[-1], "count": figure(len(self.groups))}]

    def _spelled_as_in_groups(self, layout: Sequence[str]) -> tuple[str, ...]:
        if not layout:
            return ()
        for key in (tile_key, loose_key):  # a layout may have x2 for x², if that is no other tile
            spelling = {key(word, self.keep_case): word for word in self.words}
            keys = [key(word, self.keep_case) for word in layout]
            if len(keys) == self.shape.tiles and sorted(keys) == sorted(spelling):
                return tuple(map(spelling.__getitem__, keys))
        message = gettext("The starting layout must hold each of the %(count)d words once.")
        raise InputError(message % {"count": self.shape.tiles})

    @cached_property
    def shape(self) -> Shape:
        return likeliest_shape([len(group.words) for group in self.groups])

    def shown(self, word: str) -> str:
        """A word as players see it: in capitals, since letter case could tell groups apart."""
        return self._in_capitals.get(word, word)

    @cached_property
    def _in_capitals(self) -> dict[str, str]:
        """Empty if the words stay as typed, as they do when two would look alike in capitals."""
        passages = [group.label + "".join(group.words) for group in self.groups]
        language = self.language or ("tr" if is_turkish(passages) else "")
        shown = {word: capitals(word, language) for word in self.words}
        return {} if self.keep_case or len(set(shown.values())) < len(shown) else shown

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
        return next(
            order
            for order in orders
            if not any(set(r) in groups for r in rows(order, self.shape.size))
        )

    @cached_property
    def answers(self) -> tuple[frozenset[int], ...]:
        """Each group as positions in `tiles`."""
        return tuple(frozenset(map(self.tiles.index, group.words)) for group in self.groups)


def shuffled(words: Iterable[str], seed: str) -> tuple[str, ...]:
    """An order that owes nothing to the one given, and is the same on every Python."""
    return tuple(sorted(words, key=lambda w: hashlib.sha256(f"{seed}\n{w}".encode()).digest()))


def rows(tiles: Sequence[str], size: int = GROUP_SIZE) -> list[Sequence[str]]:
    return [tiles[start : start + size] for start in range(0, len(tiles), size)]


def board_size_fault(count: int) -> str:
    *smaller, largest = map(str, BOARD_SIZES)
    message = gettext("A board has %(smaller)s or %(largest)s words, and this has %(count)s.")
    return message % {"smaller": ", ".join(smaller), "largest": largest, "count": figure(count)}
