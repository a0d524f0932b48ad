"""An entry of a file as it was read, before it is known to be a playable puzzle."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from grouping.engine.errors import InputError
from grouping.engine.formats import fields
from grouping.engine.formats.fields import quote
from grouping.engine.formats.limits import MAX_GROUPS, MAX_ITEMS, MAX_TEXT_LENGTH
from grouping.engine.formats.places import at_place
from grouping.engine.puzzle import RULE_NAMES, Decoy, Group, Puzzle
from grouping.engine.shape import SHAPES, SIDES, STANDARD, Shape
from grouping.engine.translation import gettext
from grouping.engine.validation import group_count_fault, group_faults
from grouping.engine.words import tidy

T = TypeVar("T")

_MAX_FAULTS = 8
_LONGEST_POSITION = 20


@dataclass(frozen=True)
class Draft:
    """A puzzle as read. It may have any number of groups and words, for an author to mend."""

    place: str  # such as "Entry 2 (2026-01-06)" or "Lines 3–6"
    groups: tuple[Group, ...] = ()
    title: str = ""
    author: str = ""
    layout: tuple[str, ...] = ()
    rules: str = "standard"
    hints: bool = True
    date: str = ""
    decoys: tuple[Decoy, ...] = ()
    proved: bool = False
    graded: bool = True
    faults: tuple[str, ...] = ()  # what could not be read, or could be read in two ways
    warnings: tuple[str, ...] = ()  # what was left out of a puzzle that is still playable
    group_places: tuple[str, ...] = ()  # each group's line, where it has one
    shape: Shape = STANDARD  # as the file states it
    keep_case: bool = False
    language: str = ""
    intro: str = ""
    classroom: bool = False

    @property
    def evident_shape(self) -> Shape | None:
        """The shape of the groups as they stand, if a puzzle can have it."""
        shapes = {Shape(len(self.groups), len(group.words)) for group in self.groups}
        return shapes.pop() if len(shapes) == 1 and shapes <= set(SHAPES) else None

    def puzzle(self) -> Puzzle:
        """Raises InputError, naming the place and the causes, unless it can be played."""
        if self.faults:
            raise InputError(at_place(self.place, " ".join(self.faults)))
        try:
            if faults := group_faults(self.groups, self.shape, self.keep_case):
                raise InputError(" ".join(faults))
            return Puzzle(
                self.groups,
                title=self.title,
                author=self.author,
                layout=self.layout,
                rules=self.rules,
                hints=self.hints,
                date=self.date,
                decoys=self.decoys,
                proved=self.proved,
                graded=self.graded,
                keep_case=self.keep_case,
                language=self.language,
                intro=self.intro,
                classroom=self.classroom,
            )
        except InputError as error:
            raise InputError(at_place(self.place, f"{error} {self._pointer()}".rstrip())) from None

    def _pointer(self) -> str:
        """Where to look for the fault, and how to state the shape if that may be all it lacks."""
        advice = []
        places = [
            place
            for group, place in zip(self.groups, self.group_places, strict=False)
            if place and not is_whole(group, self.shape.size)
        ]
        labels = [quote(group.label) for group in self.groups[:_MAX_FAULTS] if group.label]
        if len(self.groups) != self.shape.groups and labels:
            advice.append(gettext("Labels read: %(labels)s.") % {"labels": ", ".join(labels)})
        elif places:
            advice.append(gettext("See %(places)s.") % {"places": ", ".join(places[:_MAX_FAULTS])})
        if self.evident_shape and self.evident_shape != self.shape:
            # Translators: Keep the quoted words in English, since a file must say them.
            message = gettext("If that is meant, add “Shape: %(groups)d groups of %(size)d”.")
            advice.append(message % self.evident_shape._asdict())
        return " ".join(advice)


class Unreadable(str):
    """A spreadsheet cell that will not do as a word or label, since what was typed is lost."""

    cell = ""
    message = ""  # translated only if it is shown: a column of dates is no fault

    @property
    def cause(self) -> str:
        cause = gettext(self.message) % {"cell": self.cell, "text": self}
        advice = gettext("Format it as text and type it again.")
        return f"{cause} {advice}"


def unreadable_causes(texts: Iterable[str], most: int) -> list[str]:
    unreadable = [text for text in texts if isinstance(text, Unreadable)]
    return [text.cause for text in unreadable[:most]]


@dataclass
class RawGroup:
    """A group with everything still as the file's text."""

    label: str
    words: list[str]
    level: str = ""
    positions: list[str] = field(default_factory=list)  # each word's place on the board
    place: str = ""
    kind: str = ""
    note: str = ""
    fault: str = ""


def is_whole(group: Group, size: int = STANDARD.size) -> bool:
    return bool(group.label) and len(group.words) == size and all(group.words)


def make_draft(
    place: str,
    groups: Sequence[RawGroup],
    details: Mapping[str, str] | None = None,
    layout: Sequence[str] = (),
    faults: Iterable[str] = (),
    warnings: Iterable[str] = (),
) -> Draft:
    """The one place where text becomes levels, a layout, rules, hints and a date."""
    details = details or {}
    shape = fields.stated_shape(details)
    if len(groups) > MAX_GROUPS:
        faults = [group_count_fault(len(groups), shape)]
        groups = groups[:MAX_GROUPS]
    texts = [text for group in groups for text in (group.label, *group.words)]
    if oversize := _oversize(groups, texts, [*details.values(), *layout]):
        return Draft(place, faults=(oversize,))
    found = [*faults, *(group.fault for group in groups if group.fault)]
    found += unreadable_causes(texts, _MAX_FAULTS)
    warnings = list(warnings)

    levels = [fields.read_level(group.level) if group.level else None for group in groups]
    if None not in levels:
        groups = [groups[n] for n in sorted(range(len(groups)), key=lambda n: levels[n] or 0)]
    rules = details.get("rules", "").strip().lower() or "standard"
    if rules not in RULE_NAMES:
        message = gettext("The rules must be one of %(names)s, not %(text)s.")
        found.append(message % {"names": ", ".join(RULE_NAMES), "text": quote(rules)})
    hints = details.get("hints", "").strip().lower() or "on"
    if hints not in fields.SWITCHES:
        # Translators: Keep "on" and "off", which are what a file must say.
        found.append(gettext("Hints must be on or off, not %(text)s.") % {"text": quote(hints)})
    if fields.read_shape(details.get("shape", "")) not in (None, shape):
        message = gettext(
            "A puzzle has %(least)d to %(most)d groups of %(least)d to %(most)d words."
        )
        found.append(message % {"least": SIDES[0], "most": SIDES[-1]})
    for name in ("shape", "case"):
        if details.get(name) and not fields.detail_of(name, details[name]):
            message = gettext("The setting %(text)s was not understood.")
            warnings.append(message % {"text": quote(f"{name.title()}: {details[name]}")})
    date = ""
    try:
        date = fields.read_date(details["date"]) if details.get("date") else ""
    except InputError as error:
        warnings.append(str(error))
    try:
        layout = layout or _layout_from_positions(groups)
    except InputError as error:
        found.append(str(error))

    return Draft(
        place,
        tuple(map(_tidied, groups)),
        title=tidy(details.get("title", "")),
        author=tidy(details.get("author", "")),
        layout=tuple(map(tidy, layout)),
        rules=rules if rules in RULE_NAMES else "standard",
        hints=fields.SWITCHES.get(hints, True),
        date=date,
        graded=None not in levels or not any(group.level for group in groups),
        faults=tuple(dict.fromkeys(found))[:_MAX_FAULTS],
        warnings=tuple(warnings),
        group_places=tuple(group.place for group in groups),
        shape=shape,
        keep_case=fields.CASES.get(fields.name_key(details.get("case", "")), False),
    )


def _tidied(raw: RawGroup) -> Group:
    group = Group(raw.label, tuple(raw.words), raw.kind, raw.note)
    return group if all(group.words) else replace(group, words=tuple(filter(None, group.words)))


def _oversize(groups: Sequence[RawGroup], texts: list[str], others: list[str]) -> str:
    """The fault of an entry that is too large even to offer for mending."""
    count = max([len(others), *(len(group.words) for group in groups)])
    if count > MAX_ITEMS:
        message = gettext("A group or a layout has more than %(limit)d words, which is the limit.")
        return message % {"limit": MAX_ITEMS}
    longest = max(others + texts, key=len, default="")
    if len(longest) > MAX_TEXT_LENGTH:
        message = gettext("%(text)s is far too long for a word, a label or a title.")
        return message % {"text": quote(longest)}
    return ""


def _layout_from_positions(groups: Sequence[RawGroup]) -> list[str]:
    """Positions count from 0 or 1. "2 3" is row 2, column 3."""
    if not any(position.strip() for group in groups for position in group.positions):
        return []
    placed = {}
    for group in groups:
        for word, position in zip(group.words, group.positions, strict=False):
            try:
                numbers = position[:_LONGEST_POSITION].replace(",", ".").split()
                placed[tuple(int(float(number)) for number in numbers)] = word
            except (ValueError, OverflowError):
                message = gettext("The position of %(word)s is not a number.")
                raise InputError(message % {"word": quote(word)}) from None
    if len(placed) != sum(len(group.words) for group in groups) or () in placed:
        raise InputError(gettext("Each word needs a starting position of its own."))
    return [placed[position] for position in sorted(placed)]


def in_fours(blocks: Sequence[Sequence[T]], count: int = STANDARD.groups) -> list[Sequence[T]]:
    """Deals blocks of groups, which empty lines set apart, into puzzles of `count` groups."""
    blocks = [block for block in blocks if block]
    flat = [group for block in blocks for group in block]
    # Empty lines part puzzles only if they set at least one whole puzzle apart.
    is_spacing = len(flat) <= count + 1 or len(blocks) == len(flat)
    if flat and is_spacing and all(len(block) % count for block in blocks):
        blocks = [flat]
    puzzles: list[Sequence[T]] = []
    for block in blocks:
        step = len(block) if len(block) % count else count
        puzzles += [block[start : start + step] for start in range(0, len(block), step)]
    return puzzles
