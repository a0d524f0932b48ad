"""Puzzles typed as lines: "Label: A, B, C, D" and its everyday relations."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from grouping.engine.formats.drafts import Draft, RawGroup, in_fours, make_draft
from grouping.engine.formats.fields import (
    LABEL_NAMES,
    LIST_NAMES,
    name_key,
    shape_text,
    stated_shape,
)
from grouping.engine.formats.limits import check_puzzle_count
from grouping.engine.formats.places import Unit
from grouping.engine.formats.splitting import (
    FEWEST_WORDS,
    group_words,
    holds_list,
    plain,
    unbullet,
    unnumber,
    unquote,
)
from grouping.engine.formats.text.group_lines import clean_labels, inline_group
from grouping.engine.formats.text.title_lines import NAMED, Heading, in_blocks, in_sections, setting
from grouping.engine.shape import SIDES, STANDARD, Shape

_RULE = re.compile(r"[-=_*~—]{3,}|```\w*")
_LONE_BULLET = re.compile(r"[-*•>]|\d{1,2}[.)]")
_DIGITS = re.compile(r"\d+")
_LONGEST_WRAPPED = 400  # characters in a line that the next may continue


@dataclass
class Line:
    number: int
    text: str  # without its bullet or number
    style: str  # the indent and marker, which tell a label from the words under it
    after_gap: bool
    group: RawGroup | None = None
    last: int = 0  # where its group ends, if on a later line
    shape: Shape = STANDARD  # the last one stated above it

    def add_to(self, heading: Heading) -> None:
        heading.add_line(self.text, self.number)

    def ends_puzzle(self, count: int, shape: Shape) -> bool:
        if named := setting(self.text):
            return named[0] in ("title", "date") or (
                self.after_gap and named[0] in ("shape", "case")
            )
        return count >= self.shape.groups or (self.after_gap and count >= SIDES[0])


def read_lines(texts: Sequence[str], unit: Unit, *, loosely: bool = False) -> list[Draft]:
    """With `loosely`, a group may have under three words, and single spaces may part them."""
    lines = list(_lines(texts))
    for line in lines:
        if (setting(line.text) or [""])[0] != "shape":  # "4 groups of 3" is no list of words
            line.group = inline_group(line.text, loosely, line.shape.size)
    _settle_settings(lines)
    if loosely:
        _read_grid(lines)
    lines = _pair_labels(lines, loosely)
    drafts = []
    last_shape = lines[-1].shape if lines else STANDARD
    for section in in_sections(lines, [bool(line.group) for line in lines], Heading(), last_shape):
        shape = section.rows[0].shape if section.rows else STANDARD
        shape = stated_shape(section.heading.details, shape)
        parts = in_fours(in_blocks(section.rows), shape.groups)
        for part, warnings in zip(parts, section.heading.warnings(parts, unit), strict=True):
            heading = section.heading if part is parts[0] else Heading()
            groups = _groups(part, unit)
            place = unit.span(part[0].number, part[-1].last or part[-1].number)
            # A shape holds for the puzzles below it too, but 4 × 4 never needs stating.
            is_standard = [len(g.words) for g in groups] == [STANDARD.size] * STANDARD.groups
            details = {"shape": shape_text(STANDARD if is_standard else shape)} | heading.details
            drafts.append(make_draft(place, groups, details, heading.layout, (), warnings))
            check_puzzle_count(len(drafts))
    return drafts


def _lines(texts: Sequence[str]) -> Iterator[Line]:
    after_gap, previous, shape = False, None, STANDARD
    for number, raw in enumerate(texts, 1):
        raw = raw.replace("\xa0", " ").replace("\u202f", " ")
        stripped = raw.strip()
        if not stripped or _RULE.fullmatch(stripped):
            after_gap = True
            continue
        if _LONE_BULLET.fullmatch(stripped):
            continue
        text = unnumber(unbullet(stripped))
        if previous and previous.text.endswith(",") and not after_gap and _is_wrap(previous, text):
            previous.text += f" {text}"
            continue
        if previous and (words := _named(text, LIST_NAMES)):
            label = _named(previous.text, LABEL_NAMES)
            if label and not holds_list(label):  # "Category: Trees" over "Words: OAK, ..."
                previous.text, text = f"{label}:", words
        marker = _DIGITS.sub("1", stripped[: len(stripped) - len(text)]).strip()
        markup = "#" * text.startswith(("# ", "## ", "### ")) + "*" * (plain(text) != text)
        style = f"{len(raw) - len(raw.lstrip())}{marker}{markup}{':' * text.endswith(':')}"
        if named := setting(plain(text)):
            shape = stated_shape(dict([named]), shape)
        previous = Line(number, text, style, after_gap, shape=shape)
        after_gap = False
        yield previous


def _named(text: str, names: Sequence[str]) -> str:
    """What follows one of these names and a colon."""
    match = NAMED.fullmatch(text)
    return match[2] if match and name_key(match[1]) in names and not setting(text) else ""


def _is_wrap(previous: Line, text: str) -> bool:
    if ":" in text or len(previous.text) > _LONGEST_WRAPPED:
        return False
    return len(group_words(previous.text.rpartition(": ")[2])) < previous.shape.size


def _settle_settings(lines: list[Line]) -> None:
    """A line such as "Author: POE, TWAIN, WOOLF, ELIOT" is a group if the puzzle needs one more."""
    named = [line for line in lines if line.group and setting(line.text)]
    others = sum(bool(line.group) for line in lines) - len(named)
    whole = [line for line in named if line.group and len(line.group.words) == line.shape.size]
    count = lines[-1].shape.groups if lines else STANDARD.groups
    needed = whole[len(whole) - min(-others % count, len(whole)) :]
    kept = {line.number for line in (whole if others > 2 * count else needed)}
    for line in named:
        if line.number not in kept:
            line.group = None


def _read_grid(lines: list[Line]) -> None:
    """Lines that are all alike, with spaces between their words, are groups without labels."""
    rows = [(line, line.text.split()) for line in lines if not (line.group or setting(line.text))]
    if rows and len(rows[0][1]) < FEWEST_WORDS:
        del rows[0]  # the title
    uneven = sum(len(words) != line.shape.size for line, words in rows)
    styles = {(line.style, line.text.isupper(), line.text.islower()) for line, _ in rows}
    is_spaced = not any(holds_list(line.text) for line, _ in rows)
    if len(rows) >= SIDES[0] and uneven <= 1 and len(styles) == 1 and is_spaced:
        for line, words in rows:
            line.group = RawGroup("", words)


def _pair_labels(lines: list[Line], loosely: bool) -> list[Line]:
    """Joins a label on a line of its own to the words below it."""
    result: list[Line] = []
    in_layout = False
    for line in lines:
        named = None if line.group else setting(line.text)
        size = line.shape.size
        words = [] if line.group or named else group_words(line.text, size=size)
        above = result[-1] if result and not result[-1].group else None
        if in_layout and len(words) >= FEWEST_WORDS and not line.after_gap:
            line.text = f"Layout: {line.text}"
            result.append(line)
            continue
        in_layout = bool(named and named[0] == "layout")
        if above and setting(above.text) and not above.text.endswith(":"):
            above = None
        if loosely and above and len(words) == 1:
            words = group_words(line.text, spaces=True)
            words = words if len(words) == size else []
        is_list = len(words) >= size or (
            len(words) >= FEWEST_WORDS and above and not line.after_gap
        )
        if not is_list or line.text.endswith(":") or line.text.startswith(("# ", "//")):
            result.append(line)
        elif above:
            above.group, above.last = RawGroup(above.text, words), line.number
        else:
            line.group = RawGroup("", words)
            result.append(line)
    return [
        line
        for is_loose, run in groupby(result, lambda line: not (line.group or _has_value(line)))
        for line in (_stacked(list(run)) if is_loose else run)
    ]


def _has_value(line: Line) -> bool:
    named = setting(line.text)
    return bool(named and named[1])


def _stacked(run: list[Line]) -> list[Line]:
    """Finds groups with a word on each line, telling the labels by marker, gap, case or count."""
    count, height = run[0].shape.groups, run[0].shape.size + 1
    if len(run) < height:
        return run
    usual = Counter(line.style for line in run).most_common(1)[0][0]
    by_style = [line.style != usual for line in run]
    by_gap = [n == 0 or line.after_gap for n, line in enumerate(run)]
    by_case = [line.text != line.text.upper() for line in run]
    by_count = [n % height == 0 for n in range(len(run))]

    def whole_groups(starts: list[bool]) -> int:
        places = [n for n, start in enumerate(starts) if start] + [len(starts)]
        return sum(b - a == height for a, b in pairwise(places))

    starts = max(by_style, by_gap, by_case, key=whole_groups)
    if len(run) == count * height and whole_groups(starts) <= 1:
        starts = by_count
    if not whole_groups(starts):
        return run
    result: list[Line] = []
    for line, is_start in zip(run, starts, strict=True):
        if is_start or not result:
            result.append(line)
        else:
            head = result[-1]
            head.group = head.group or RawGroup(head.text, [])
            head.group.words.append(unquote(plain(line.text.removesuffix(","))))
            head.last = line.number
    return result


def _groups(lines: Sequence[Line], unit: Unit) -> list[RawGroup]:
    groups = []
    for line in lines:
        if line.group:
            line.group.place = unit.mention(line.number)
            groups.append(line.group)
    # Full stops that end every line are the sentence's, not the last word's.
    if all(line.text.endswith(".") and not line.last for line in lines):
        for group in groups:
            group.words[-1] = unquote(group.words[-1].removesuffix("."))
    clean_labels(groups)
    return groups
