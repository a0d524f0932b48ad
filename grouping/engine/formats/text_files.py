"""Puzzles typed as lines: "Label: A, B, C, D" and its everyday relations."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from grouping.engine.formats.drafts import Draft, RawGroup, in_fours, make_draft
from grouping.engine.formats.fields import shape_text, stated_shape
from grouping.engine.formats.group_lines import clean_labels, inline_group
from grouping.engine.formats.limits import check_puzzle_count
from grouping.engine.formats.places import Unit
from grouping.engine.formats.splitting import group_words, plain, unbullet, unnumber, unquote
from grouping.engine.formats.title_lines import Heading, setting
from grouping.engine.shape import STANDARD, Shape

_RULE = re.compile(r"[-=_*~—]{3,}|```\w*")
_LONE_BULLET = re.compile(r"[-*•>]|\d{1,2}[.)]")
_DIGITS = re.compile(r"\d+")


@dataclass
class Line:
    number: int
    text: str  # without its bullet or number
    style: str  # the indent and marker, which tell a label from the words under it
    after_gap: bool
    group: RawGroup | None = None
    last: int = 0  # where its group ends, if on a later line
    shape: Shape = STANDARD  # the last one stated above it


@dataclass
class TextSection:
    heading: Heading = field(default_factory=Heading)
    blocks: list[list[Line]] = field(default_factory=list)


def read_lines(texts: Sequence[str], unit: Unit, *, loosely: bool = False) -> list[Draft]:
    """With `loosely`, a label with under three words is a group, and spaces may part words."""
    lines = list(_lines(texts))
    for line in lines:
        if (setting(line.text) or [""])[0] != "shape":  # "4 groups of 3" is no list of words
            line.group = inline_group(line.text, loosely, line.shape.size)
    _settle_settings(lines)
    lines = _pair_labels(lines, loosely)
    drafts = []
    for section in _sections(lines):
        shape = section.blocks[0][0].shape if section.blocks else STANDARD
        shape = stated_shape(section.heading.details, shape)
        for number, part in enumerate(in_fours(section.blocks, shape.groups)):
            heading = section.heading if number == 0 else Heading()
            groups = _groups(part, unit)
            place = unit.span(part[0].number, part[-1].last or part[-1].number)
            # A shape holds for the puzzles below it too, but 4 × 4 never needs stating.
            is_standard = [len(g.words) for g in groups] == [STANDARD.size] * STANDARD.groups
            details = {"shape": shape_text(STANDARD if is_standard else shape)} | heading.details
            drafts.append(make_draft(place, groups, details, heading.layout))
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
        marker = _DIGITS.sub("1", stripped[: len(stripped) - len(text)]).strip()
        markup = "#" * text.startswith(("# ", "## ", "### ")) + "*" * (plain(text) != text)
        style = f"{len(raw) - len(raw.lstrip())}{marker}{markup}{':' * text.endswith(':')}"
        if named := setting(plain(text)):
            shape = stated_shape(dict([named]), shape)
        previous = Line(number, text, style, after_gap, shape=shape)
        after_gap = False
        yield previous


def _is_wrap(previous: Line, text: str) -> bool:
    if ":" in text or len(previous.text) > 400:
        return False
    return len(group_words(previous.text.rpartition(": ")[2])) < previous.shape.size


def _settle_settings(lines: list[Line]) -> None:
    """ "Author: POE, TWAIN, AUSTEN, WOOLF" is a group if the puzzle is short of one without it."""
    named = [line for line in lines if line.group and setting(line.text)]
    others = sum(bool(line.group) for line in lines) - len(named)
    whole = [line for line in named if line.group and len(line.group.words) == line.shape.size]
    count = lines[-1].shape.groups if lines else STANDARD.groups
    needed = whole[len(whole) - min(-others % count, len(whole)) :]
    kept = {line.number for line in (whole if others > 2 * count else needed)}
    for line in named:
        if line.number not in kept:
            line.group = None


def _pair_labels(lines: list[Line], loosely: bool) -> list[Line]:
    """Joins a label on a line of its own to the words below it."""
    result: list[Line] = []
    in_layout = False
    for line in lines:
        named = None if line.group else setting(line.text)
        size = line.shape.size
        words = [] if line.group or named else group_words(line.text, size=size)
        above = result[-1] if result and not result[-1].group else None
        if in_layout and len(words) > 2 and not line.after_gap:
            line.text = f"Layout: {line.text}"
            result.append(line)
            continue
        in_layout = bool(named and named[0] == "layout")
        if above and setting(above.text) and not above.text.endswith(":"):
            above = None
        if loosely and above and len(words) == 1:
            words = group_words(line.text, spaces=True)
            words = words if len(words) == size else []
        is_list = len(words) >= size or (len(words) == 3 and above and not line.after_gap)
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
    """Groups with a word on each line, told from their labels by marker, gap, case or count."""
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


def _sections(lines: list[Line]) -> list[TextSection]:
    """Text after a whole puzzle opens the next one; text amid its groups is a remark."""
    sections, count = [TextSection()], 0
    for line in lines:
        section = sections[-1]
        if line.group:
            if line.after_gap or not section.blocks:
                section.blocks.append([])
            section.blocks[-1].append(line)
            count += 1
            continue
        named = setting(line.text)
        if named:
            opens = named[0] in ("title", "date") or (
                line.after_gap and named[0] in ("shape", "case")
            )
        else:
            opens = count >= line.shape.groups or (line.after_gap and count > 2)
        if count and opens:
            sections.append(TextSection())
            count = 0
        if named or not count:
            sections[-1].heading.add_line(line.text)
    if len(sections) > 1 and not sections[-1].blocks:  # a footer
        footer = sections.pop().heading
        sections[-1].heading.add_footer(footer)
    return _rejoined(sections)


def _rejoined(sections: list[TextSection]) -> list[TextSection]:
    """A remark before the last group has not opened another puzzle."""
    blocks = [block for section in sections for block in section.blocks]
    if len(sections) > 1 and blocks and sum(map(len, blocks)) == blocks[0][0].shape.groups:
        return [TextSection(sections[0].heading, blocks)]
    return sections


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
