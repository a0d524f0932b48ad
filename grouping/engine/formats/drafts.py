"""An entry of a file as it was read, before it is known to be a playable puzzle."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from grouping.engine.errors import InputError
from grouping.engine.formats import dates, fields
from grouping.engine.formats.fields import quote
from grouping.engine.formats.limits import MAX_GROUPS, MAX_ITEMS, MAX_TEXT_LENGTH
from grouping.engine.formats.places import at_place
from grouping.engine.puzzle import RULE_NAMES, Decoy, Group, Puzzle
from grouping.engine.shape import SHAPES, SIDES, STANDARD, Shape
from grouping.engine.translation import gettext
from grouping.engine.validation import (
    group_count_fault,
    group_faults,
    intro_faults,
    language_faults,
)
from grouping.engine.words import tidy

_MAX_FAULTS = 8
_LONGEST_POSITION = 20
_PUZZLE_FIELDS = (
    *("groups", "title", "author", "layout", "rules", "hints", "date", "decoys", "proved"),
    *("graded", "keep_case", "language", "intro", "classroom"),
)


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
    written_date: str = ""  # as the file has it. With no `date`, it could not be read
    possible_dates: tuple[str, ...] = ()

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
            if self.evident_shape != self.shape:  # a Puzzle would take the shape that it finds
                raise InputError(" ".join(group_faults(self.groups, self.shape, self.keep_case)))
            return Puzzle(**{name: getattr(self, name) for name in _PUZZLE_FIELDS})
        except InputError as error:
            raise InputError(
                at_place(self.place, " ".join([str(error), *self._advice()]))
            ) from None

    def warned(self, *warnings: str) -> "Draft":
        return replace(self, warnings=(*self.warnings, *filter(None, warnings)))

    def _advice(self) -> Iterator[str]:
        """Where to look for the fault, and how to state the shape if that may be all it lacks."""
        labels = [quote(group.label) for group in self.groups[:_MAX_FAULTS] if group.label]
        places = [
            place
            for group, place in zip(self.groups, self.group_places, strict=False)
            if place and not (group.label and len(group.words) == self.shape.size)
        ]
        if labels and len(self.groups) != self.shape.groups:
            yield gettext("Labels read: %(labels)s.") % {"labels": ", ".join(labels)}
        elif places:
            yield gettext("See %(places)s.") % {"places": ", ".join(places[:_MAX_FAULTS])}
        if self.evident_shape and self.evident_shape != self.shape:
            # Translators: Keep the quoted words in English, since a file must say them.
            message = gettext("If that is meant, add “Shape: %(groups)d groups of %(size)d”.")
            yield message % self.evident_shape._asdict()


class Unreadable(str):
    """A cell that will not do as a word or a label. In any other role it is no fault."""

    cause: str

    def __new__(cls, text: str, cause: str) -> "Unreadable":
        cell = super().__new__(cls, text)
        cell.cause = cause
        return cell


def unreadable_causes(texts: Iterable[str]) -> list[str]:
    return [text.cause for text in texts if isinstance(text, Unreadable)][:_MAX_FAULTS]


@dataclass
class RawGroup:
    """A group with everything still as the file's text."""

    label: str
    words: list[str]
    level: str = ""
    note: str = ""
    positions: list[str] = field(default_factory=list)  # each word's place on the board
    place: str = ""
    fault: str = ""


def make_draft(
    place: str, groups: Sequence[RawGroup], settings: Mapping[str, str], layout: Sequence[str] = ()
) -> Draft:
    """The one place where text becomes levels, a layout and settings. Dates come afterwards."""
    shape = fields.stated_shape(settings)
    faults = [group_count_fault(len(groups), shape)] if len(groups) > MAX_GROUPS else []
    groups = groups[:MAX_GROUPS]
    texts = [text for group in groups for text in (group.label, *group.words)]
    if oversize := _oversize(groups, texts, layout, settings):
        return Draft(place, faults=(oversize,))
    faults += [group.fault for group in groups if group.fault]
    faults += [*unreadable_causes(texts), *_setting_faults(settings)]
    try:
        layout = layout or _layout_from_positions(groups)
    except InputError as error:
        faults.append(str(error))
    is_ranked = all(fields.read_level(group.level) is not None for group in groups)
    if is_ranked:
        groups = sorted(groups, key=lambda group: fields.read_level(group.level) or 0)
    rules = settings.get("rules", "").strip().lower()
    language, intro = tidy(settings.get("language", "")), tidy(settings.get("intro", ""))
    language = language.replace("_", "-")
    return Draft(
        place,
        tuple(map(_tidied, groups)),
        title=tidy(settings.get("title", "")),
        author=tidy(settings.get("author", "")),
        layout=tuple(map(tidy, layout)),
        rules=rules if rules in RULE_NAMES else "standard",
        hints=fields.SWITCHES.get(settings.get("hints", "").strip().lower(), True),
        graded=is_ranked or not any(group.level for group in groups),
        faults=tuple(dict.fromkeys(faults))[:_MAX_FAULTS],
        warnings=(*_left_out(groups, settings), *language_faults(language), *intro_faults(intro)),
        group_places=tuple(group.place for group in groups),
        shape=shape,
        keep_case=fields.CASES.get(fields.name_key(settings.get("case", "")), False),
        language="" if language_faults(language) else language,
        intro="" if intro_faults(intro) else intro,
        written_date=settings.get("date", ""),
    )


def with_dates(drafts: list[Draft]) -> list[Draft]:
    """Reads the dates of one sheet or file together, so that 15/01/2027 settles 08/01/2027."""
    settled = dates.settle(draft.written_date for draft in drafts)

    def dated(draft: Draft) -> Draft:
        days = settled[draft.written_date]
        if len(days) == 1:
            return replace(draft, date=days[0])
        warning = dates.date_warning(draft.written_date, days)
        return replace(draft, possible_dates=days).warned(warning)

    return [dated(draft) if draft.written_date else draft for draft in drafts]


def _tidied(raw: RawGroup) -> Group:
    note = tidy(raw.note) if 0 < len(raw.note) <= MAX_TEXT_LENGTH else ""
    group = Group(raw.label, tuple(raw.words), note=note)
    return group if all(group.words) else replace(group, words=tuple(filter(None, group.words)))


def _setting_faults(settings: Mapping[str, str]) -> Iterator[str]:
    rules, hints = (settings.get(name, "").strip().lower() for name in ("rules", "hints"))
    if rules and rules not in RULE_NAMES:
        message = gettext("The rules must be one of %(names)s, not %(text)s.")
        yield message % {"names": ", ".join(RULE_NAMES), "text": quote(rules)}
    if hints and hints not in fields.SWITCHES:
        # Translators: Keep "on" and "off", which are what a file must say.
        yield gettext("Hints must be on or off, not %(text)s.") % {"text": quote(hints)}
    if fields.read_shape(settings.get("shape", "")) not in (None, *SHAPES):
        message = gettext(
            "A puzzle has %(least)d to %(most)d groups of %(least)d to %(most)d words."
        )
        yield message % {"least": SIDES[0], "most": SIDES[-1]}


def _left_out(groups: Sequence[RawGroup], settings: Mapping[str, str]) -> Iterator[str]:
    for note in (group.note for group in groups if len(group.note) > MAX_TEXT_LENGTH):
        yield gettext("The note %(text)s is too long, so it was left out.") % {"text": quote(note)}
    for name in ("shape", "case"):
        if settings.get(name) and not fields.setting_of(name, settings[name]):
            message = gettext("The setting %(text)s was not understood.")
            yield message % {"text": quote(f"{name.title()}: {settings[name]}")}


def _oversize(
    groups: Sequence[RawGroup], texts: list[str], layout: Sequence[str], settings: Mapping[str, str]
) -> str:
    """The fault of an entry that is too large even to offer for mending."""
    if max([len(layout), *(len(group.words) for group in groups)]) > MAX_ITEMS:
        message = gettext("A group or a layout has more than %(limit)d words, which is the limit.")
        return message % {"limit": MAX_ITEMS}
    credits = [settings.get("title", ""), settings.get("author", "")]
    if len(longest := max([*texts, *layout, *credits], key=len)) > MAX_TEXT_LENGTH:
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
