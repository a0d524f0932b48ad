"""Puzzles typed as lines: "Label: A, B, C, D" and its everyday relations."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from grouping.engine.formats.drafts import Draft, RawGroup
from grouping.engine.formats.fields import NAMES, name_key, stated_shape
from grouping.engine.formats.places import Unit
from grouping.engine.formats.records import NAMED, Record, deal, settings_in
from grouping.engine.formats.splitting import (
    BULLET,
    FEWEST_WORDS,
    group_words,
    holds_list,
    plain,
    unquote,
)
from grouping.engine.formats.typed.group_lines import clean_labels, inline_group
from grouping.engine.shape import SIDES, STANDARD, Shape

_RULE = re.compile(r"[-=_*~—]{3,}|```\w*")
_LONE_BULLET = re.compile(r"[-*•>]|\d{1,2}[.)]")
_NUMBER = re.compile(r"^\(?\d{1,2}(?:[.)]\s+|\)|\.(?=[^\W\d]{2})|[、．]\s*)(?=\S)")
_LONGEST_WRAPPED = 400  # characters in a line that the next may continue


@dataclass
class Line(Record):
    indent: int = 0
    marker: str = ""  # its bullet and markup, which tell a label from the words under it
    shape: Shape = STANDARD  # the last one stated above it


Doubtful = list[tuple[Line, RawGroup]]  # lines, each with the group that it could be


def typed_drafts(lines: list[Line], unit: Unit, shape: Shape) -> Iterator[Draft]:
    for part, its_shape in deal(lines, shape):
        yield part.draft(_groups(part.records, unit), unit, its_shape)


def read_lines(numbered: Iterable[tuple[int, str]], shape: Shape) -> list[Line]:
    """The lines that say something, with each group on the line where it starts."""
    lines = _unwrapped(_lines(numbered, shape))
    _find_inline_groups(lines)
    lines = _join_labels_to_lists(_attach_notes(lines))
    runs = groupby(lines, lambda line: not (line.group or any(line.settings.values())))
    lines = [line for is_plain, run in runs for line in (_stacked(list(run)) if is_plain else run)]
    if not any(line.group for line in lines):
        _find_unlabelled_rows(lines)
    return _attach_notes(lines)


def _lines(numbered: Iterable[tuple[int, str]], shape: Shape) -> Iterator[Line]:
    previous = 0
    for number, raw in numbered:
        raw = raw.replace("\xa0", " ").replace("\u202f", " ").rstrip()
        stripped = raw.lstrip()
        if not stripped or _RULE.fullmatch(stripped):
            continue
        after_gap, previous = number > previous + 1, number
        if _LONE_BULLET.fullmatch(stripped):
            continue
        text = _NUMBER.sub("", BULLET.sub("", stripped))
        bullet = re.sub(r"\d+", "1", stripped.removesuffix(text)).strip()
        marker = f"{bullet}{bool(re.match('#+ ', text))}{plain(text) != text}{text.endswith(':')}"
        line = Line(number, after_gap, text, settings=settings_in(text), marker=marker)
        line.indent = len(raw) - len(stripped)
        line.shape = shape = stated_shape(line.settings, shape)
        yield line


def _unwrapped(lines: Iterable[Line]) -> list[Line]:
    """Joins a line that ends in a comma to the next, and "Category: …" to "Words: …"."""
    result: list[Line] = []
    for line in lines:
        if result and _continues(result[-1], line):
            result[-1].text += f" {line.text}"
            result[-1].settings = settings_in(result[-1].text)
            continue
        if result and (words := _value_of(line, "words")):
            label = _value_of(result[-1], "label")
            if label and not holds_list(label):
                result[-1].text, line.text = f"{label}:", words
        result.append(line)
    return result


def _continues(above: Line, line: Line) -> bool:
    if line.after_gap or ":" in line.text or not above.text.endswith(","):
        return False
    is_short = len(above.text) <= _LONGEST_WRAPPED
    return is_short and len(group_words(above.text.rpartition(": ")[2])) < above.shape.size


def _value_of(line: Line, role: str) -> str:
    """What follows a name of this role and a colon."""
    match = NAMED.fullmatch(line.text)
    return match[2] if match and name_key(match[1]) in NAMES[role] and not line.settings else ""


def _find_inline_groups(lines: list[Line]) -> None:
    """A doubtful line is a group only if the puzzle needs one more.

    "Author: POE, TWAIN, WOOLF, ELIOT" could be a setting, and "Fish: cod eel ray sole" a remark.
    """
    doubtful: Doubtful = []
    for line in lines:
        size = line.shape.size
        line.group = None if _is_named(line) else inline_group(line.text, size)
        is_sure = line.group or (line.indent and _value_of(line, "note"))
        if not is_sure and (group := inline_group(line.text, size, loosely=True)):
            doubtful += [(line, group)] if len(group.words) == size or not _is_named(line) else []
    for line, group in _needed(doubtful, sum(bool(line.group) for line in lines)):
        line.group, line.settings = group, {}


def _needed(doubtful: Doubtful, sure: int) -> Doubtful:
    """Those that fill up the last puzzle, given how many groups are sure."""
    count = doubtful[-1][0].shape.groups if doubtful else 1
    whole = [(line, group) for line, group in doubtful if len(group.words) == line.shape.size]
    spaced = [(line, group) for line, group in whole if not _is_named(line)]
    if len(spaced) > max(sure, 1):  # this file parts its words by spaces
        # "Intro: Find the four groups" has four words too, but not in the letter case of tiles.
        cases = {_letter_case(group) for _, group in spaced}
        named = [(x, group) for x, group in whole if _is_named(x) and _letter_case(group) in cases]
        return spaced + named[::-1][: -(sure + len(spaced)) % count]
    whole = [(line, group) for line, group in whole if holds_list(line.text) or not _is_named(line)]
    if sure > 2 * count:  # in an archive, the count cannot say which ones
        return [(x, group) for x, group in whole if sure % count or x.settings.keys() - {"intro"}]
    short = [(line, group) for line, group in doubtful if len(group.words) != line.shape.size]
    return [*reversed(whole), *reversed(short)][: -sure % count]


def _letter_case(group: RawGroup) -> tuple[bool, ...]:
    text = " ".join(group.words)
    return text.isupper(), text.islower(), text.istitle()


def _is_named(line: Line) -> bool:
    return bool(line.settings or _value_of(line, "note"))


def _attach_notes(lines: list[Line]) -> list[Line]:
    """A "Note: …" right under a group is that group's."""
    result: list[Line] = []
    for line in lines:
        above = result[-1].group if result and not (line.after_gap or line.group) else None
        if above and not above.note and (note := _value_of(line, "note")):
            above.note = unquote(note)
        else:
            result.append(line)
    return result


def _join_labels_to_lists(lines: list[Line]) -> list[Line]:
    """Joins a label on a line of its own to the list below it, and "Layout:" to its rows."""
    result: list[Line] = []
    spaced = sum(not line.group and len(line.text.split()) == line.shape.size for line in lines)
    is_spaced = spaced >= max(SIDES[0], len(lines) / 3)
    for line in lines:
        above = result[-1] if result and not result[-1].group else None
        words = _bare_words(line, spaces=is_spaced and _is_label_of(above, line))
        is_close = above and not line.after_gap
        if is_close and above and "layout" in above.settings and len(words) >= FEWEST_WORDS:
            line.settings = {"layout": line.text}
        elif len(words) >= (FEWEST_WORDS if is_close else line.shape.size):
            if above and not any(above.settings.values()):
                above.group, above.settings = RawGroup(above.text, words), {}
                above.last = line.number
                continue
            line.group = RawGroup("", words)
        result.append(line)
    return result


def _is_label_of(above: Line | None, line: Line) -> bool:
    """Whether the line above differs enough to be the label of words that only spaces part."""
    if not above or line.after_gap or len(line.text.split()) != line.shape.size:
        return False
    return (
        above.text.endswith(":")
        or len(above.text.split()) != line.shape.size
        or (line.text.isupper() and not above.text.isupper())
    )


def _bare_words(line: Line, spaces: bool) -> list[str]:
    """The words of a line that is nothing but a list."""
    is_comment = line.text.startswith(("# ", "//")) or _value_of(line, "note")
    if line.group or line.settings or is_comment or line.text.endswith(":"):
        return []
    return group_words(line.text, spaces=spaces, size=line.shape.size)


def _stacked(run: list[Line]) -> list[Line]:
    """Finds the groups in a run of plain lines, where each word has a line of its own."""
    starts = _label_lines(run)
    if not any(starts):
        return run
    result: list[Line] = []
    for line, is_start in zip(run, starts, strict=True):
        if is_start or not result or _value_of(line, "note"):
            result.append(line)
        else:
            head = result[-1]
            head.group = head.group or RawGroup(head.text, [])
            head.group.words.append(unquote(plain(line.text.removesuffix(","))))
            head.settings, head.last = {}, line.number
    return result


def _label_lines(run: list[Line]) -> list[bool]:
    """Which lines are labels, going by their markers, gaps or letter case, or else by count."""
    count, height = run[0].shape.groups, run[0].shape.size + 1
    words = [line for line in run if not _value_of(line, "note")]
    if len(words) < height:
        return []
    usual = Counter((line.indent, line.marker) for line in words).most_common(1)[0][0]

    def whole_groups(starts: set[int]) -> int:
        return sum(b - a == height for a, b in pairwise([*sorted(starts), len(words)]))

    starts = max(
        {n for n, line in enumerate(words) if (line.indent, line.marker) != usual},
        {n for n, line in enumerate(words) if n == 0 or line.after_gap},
        {n for n, line in enumerate(words) if line.text != line.text.upper()},
        key=whole_groups,
    )
    if len(words) == count * height and whole_groups(starts) <= 1:
        starts = set(range(0, len(words), height))
    numbers = {words[n].number for n in starts} if whole_groups(starts) else set()
    return [line.number in numbers for line in run]


def _find_unlabelled_rows(lines: list[Line]) -> None:
    """Lines of words with spaces between them are groups that still need labels."""
    rows = [line for line in lines if not line.settings and len(line.text.split()) >= FEWEST_WORDS]
    uneven = sum(len(line.text.split()) != line.shape.size for line in rows)
    if len(rows) >= SIDES[0] and uneven <= 1:
        for line in rows:
            line.group = RawGroup("", line.text.split())


def _groups(lines: Sequence[Record], unit: Unit) -> list[RawGroup]:
    # Full stops that end every line are the sentence's, not the last word's.
    are_sentences = all(line.text.endswith(".") and not line.last for line in lines)
    groups = [line.group for line in lines if line.group]
    for line, group in zip(lines, groups, strict=True):
        group.place = unit.mention(line.number)
        if are_sentences:
            group.words[-1] = unquote(group.words[-1].removesuffix("."))
    clean_labels(groups)
    return groups
