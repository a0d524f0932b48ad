"""A puzzle: sixteen different words in four labelled groups, easiest first."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count

from grouping.engine.errors import InputError
from grouping.engine.translation import as_opening, gettext, ngettext
from grouping.engine.words import tidy, word_key

GROUP_SIZE = 4
GROUP_COUNT = 4
TILE_COUNT = GROUP_SIZE * GROUP_COUNT
BOARD_SIZES = (8, 12, 16, 20)  # of the boards that may be pasted and solved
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
            message = gettext("The rules must be one of %(names)s.")
            faults.append(message % {"names": ", ".join(RULE_NAMES)})
        if faults:
            raise InputError(" ".join(faults))
        object.__setattr__(self, "layout", self._spelled_as_in_groups(self.layout))

    def _spelled_as_in_groups(self, layout: Sequence[str]) -> tuple[str, ...]:
        if not layout:
            return ()
        spelling = {word_key(word): word for word in self.words}
        keys = [word_key(word) for word in layout]
        if sorted(keys) != sorted(spelling):
            raise InputError(gettext("The starting layout must hold each of the 16 words once."))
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
    faults = []
    if len(title) > MAX_LABEL_LENGTH:
        message = ngettext(
            "The title has %(count)d character; the limit is %(limit)d.",
            "The title has %(count)d characters; the limit is %(limit)d.",
            len(title),
        )
        faults.append(message % {"count": len(title), "limit": MAX_LABEL_LENGTH})
    if len(author) > MAX_LABEL_LENGTH:
        message = ngettext(
            "The author has %(count)d character; the limit is %(limit)d.",
            "The author has %(count)d characters; the limit is %(limit)d.",
            len(author),
        )
        faults.append(message % {"count": len(author), "limit": MAX_LABEL_LENGTH})
    return faults


def group_count_fault(count: int) -> str:
    message = gettext("A puzzle needs %(needed)d groups, and this has %(count)s.")
    return message % {"needed": GROUP_COUNT, "count": f"{count:,}"}


def group_faults(groups: Sequence[Group]) -> list[str]:
    """Everything that keeps these groups from being a puzzle, a sentence each."""
    if len(groups) != GROUP_COUNT:
        return [group_count_fault(len(groups))]
    faults = []
    first_seen: dict[str, tuple[str, int]] = {}

    def name(number: int) -> str:
        label = _clipped(groups[number - 1].label)
        # Translators: This is the %(group)s of the messages about a puzzle's faults.
        text = gettext("group %(number)d (“%(label)s”)") if label else gettext("group %(number)d")
        return text % {"number": number, "label": label}

    def add(message: str, number: int, **values: object) -> None:
        faults.append(as_opening(message % {"group": name(number), **values}))

    for number, group in enumerate(groups, 1):
        if not group.label:
            add(gettext("%(group)s has no label."), number)
        if len(group.label) > MAX_LABEL_LENGTH:
            message = ngettext(
                "The label of %(group)s has %(count)d character; the limit is %(limit)d.",
                "The label of %(group)s has %(count)d characters; the limit is %(limit)d.",
                len(group.label),
            )
            add(message, number, count=len(group.label), limit=MAX_LABEL_LENGTH)
        words = [(word, key) for word in group.words if (key := word_key(word))]
        if len(words) != GROUP_SIZE:
            message = ngettext(
                "%(group)s has %(count)d word; it needs %(needed)d.",
                "%(group)s has %(count)d words; it needs %(needed)d.",
                len(words),
            )
            add(message, number, count=len(words), needed=GROUP_SIZE)
        elif len(group.words) != GROUP_SIZE:
            add(gettext("%(group)s has an empty word."), number)
        for word, key in words[:TILE_COUNT]:
            if len(word) > MAX_TILE_LENGTH:
                message = ngettext(
                    "“%(word)s” in %(group)s has %(count)d character; the limit is %(limit)d.",
                    "“%(word)s” in %(group)s has %(count)d characters; the limit is %(limit)d.",
                    len(word),
                )
                add(message, number, word=_clipped(word), count=len(word), limit=MAX_TILE_LENGTH)
            if key not in first_seen:
                first_seen[key] = word, number
                continue
            first, home = first_seen[key]
            if home == number:
                add(gettext("“%(word)s” is twice in %(group)s."), number, word=_clipped(first))
            else:
                message = gettext("“%(word)s” is in both %(other_group)s and %(group)s.")
                add(message, number, word=_clipped(first), other_group=name(home))
    return faults


def _clipped(text: str) -> str:
    return text if len(text) <= MAX_TILE_LENGTH else f"{text[: MAX_TILE_LENGTH - 1]}…"


def board_size_fault(count: int) -> str:
    *smaller, largest = map(str, BOARD_SIZES)
    message = gettext("A board has %(smaller)s or %(largest)s words, and this has %(count)s.")
    return message % {"smaller": ", ".join(smaller), "largest": largest, "count": f"{count:,}"}
