"""Puzzles typed as lines: "Label: A, B, C, D" and its everyday relations."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from grouping.engine.formats.drafts import Draft, RawGroup, in_fours, make_draft, span
from grouping.engine.formats.fields import COLOUR_MARKS, quote
from grouping.engine.formats.headings import Heading, setting
from grouping.engine.formats.limits import MAX_PUZZLES, check_count
from grouping.engine.formats.splitting import (
    group_words,
    masked,
    plain,
    unbullet,
    unnumber,
    unquote,
)
from grouping.engine.puzzle import GROUP_COUNT, GROUP_SIZE

_DIVIDERS = tuple(
    re.compile(divider)
    for divider in (r":\*\*\s|:\s|：", r"\s(?:--?|[–—=→]|[-=]>)\s|[—→]", r"\t", r"[:=]|-\s", r" \(")
)
_LEVEL = r"yellow|green|blue|purple"
_LEVEL_BEFORE = re.compile(rf"^(?:({_LEVEL})(?: group)?|(?:group|category) \d)\s?[-–—:]\s", re.I)
_LEVEL_AFTER = re.compile(rf" [(\[]({_LEVEL}|easy|medium|hard|tricky)[)\]]$", re.I)
_MARK_BEFORE = re.compile(f"^([{''.join(COLOUR_MARKS)}])+[ :-]*+(?=.)")
_RULE = re.compile(r"[-=_*~—]{3,}|```\w*")


@dataclass
class Line:
    number: int
    text: str  # without its bullet or number
    style: str  # the indent and marker, which tell a label from the words under it
    after_gap: bool
    group: RawGroup | None = None
    last: int = 0  # where its group ends, if on a later line


@dataclass
class Section:
    heading: Heading = field(default_factory=Heading)
    blocks: list[list[Line]] = field(default_factory=list)


def read_lines(texts: Sequence[str], *, loosely: bool = False, unit: str = "line") -> list[Draft]:
    """With `loosely`, a label with under three words is a group, and spaces may part words."""
    lines = list(_lines(texts))
    for line in lines:
        line.group = _inline_group(line.text, loosely)
    _settle_settings(lines)
    lines = _pair_labels(lines, loosely)
    drafts = []
    for section in _sections(lines):
        for number, part in enumerate(in_fours(section.blocks)):
            heading = section.heading if number == 0 else Heading()
            groups = _groups(part, unit)
            place = span(unit, part[0].number, part[-1].last or part[-1].number)
            drafts.append(make_draft(place, groups, heading.details, heading.layout))
            check_count(len(drafts), MAX_PUZZLES, "puzzles")
    return drafts


def _lines(texts: Sequence[str]) -> Iterator[Line]:
    after_gap, previous = False, None
    for number, raw in enumerate(texts, 1):
        raw = raw.replace("\xa0", " ").replace("\u202f", " ").replace("\u200b", "")
        stripped = raw.strip()
        if not stripped or _RULE.fullmatch(stripped):
            after_gap = True
            continue
        text = unnumber(unbullet(stripped))
        if previous and previous.text.endswith(",") and not after_gap and _is_wrap(previous, text):
            previous.text += f" {text}"
            continue
        marker = re.sub(r"\d+", "1", stripped[: len(stripped) - len(text)]).strip()
        shape = "#" * text.startswith(("# ", "## ", "### ")) + "*" * (plain(text) != text)
        indent = len(raw) - len(raw.lstrip())
        previous = Line(
            number, text, f"{indent}{marker}{shape}{':' * text.endswith(':')}", after_gap
        )
        after_gap = False
        yield previous


def _is_wrap(previous: Line, text: str) -> bool:
    words = previous.text.rpartition(": ")[2]
    return ":" not in text and len(words) < 250 and len(group_words(words)) < GROUP_SIZE


def _inline_group(text: str, loosely: bool) -> RawGroup | None:
    if text.startswith(("# ", "//")):
        return None
    opening = ""
    if (before := _LEVEL_BEFORE.match(text)) and _cuts(text[before.end() :], _DIVIDERS[:2]):
        opening, text = before[0], text[before.end() :]
    readings = []
    for divider in _DIVIDERS:
        cuts = _cuts(text, [divider])
        found = [(label, group_words(rest, spaces=loosely)) for label, rest in cuts]
        whole = [(label, words) for label, words in found if len(words) == GROUP_SIZE]
        if len(whole) > 1:
            return _one_of(whole, opening)
        if whole:
            return _labelled(*whole[0], opening)
        for listed, label in cuts:  # the label may come last
            if len(group_words(label)) == 1 and len(group_words(listed)) == GROUP_SIZE:
                return _labelled(label, group_words(listed), opening)
        if divider in _DIVIDERS[:2]:
            readings += found[:1]
        if readings and len(readings[0][1]) > 2:
            break  # a weaker divider would be inside a word or the label
    label, words = max(readings, key=lambda reading: len(reading[1]), default=("", []))
    return _labelled(label, words, opening) if len(words) > (0 if loosely else 2) else None


def _cuts(text: str, dividers: Sequence[re.Pattern[str]]) -> list[tuple[str, str]]:
    cuts = []
    for divider in dividers:
        if not divider.search(text):
            continue
        for match, _ in zip(divider.finditer(masked(text)), range(4), strict=False):
            label, rest = text[: match.start()].strip(), text[match.end() :].strip()
            if match[0].startswith(":**"):
                label += "**"
            if match[0] == " (":
                rest = rest[:-1] if rest.endswith(")") else ""
            elif rest[:1] + rest[-1:] in ("[]", "()") and rest.count(rest[0]) == 1:
                rest = rest[1:-1]
            # Tabs between all five cells are a spreadsheet's, and 10:30 is a time.
            is_time = match[0] == ":" and label[-1:].isdigit() and rest[:1].isdigit()
            if label and rest and not is_time and not (match[0] == "\t" and "\t" in rest):
                cuts.append((label, rest))
    return cuts


def _one_of(readings: list[tuple[str, list[str]]], opening: str) -> RawGroup:
    """A second colon belongs to the label or to the first word. Only letter case can tell."""
    if all(word == word.upper() for word in readings[-1][1]):
        fitting = [reading for reading in readings if reading[1][0] == reading[1][0].upper()]
        if len(fitting) == 1 or not readings[0][0].isupper():
            return _labelled(*fitting[0], opening)
    group = _labelled(*readings[-1], opening)
    group.fault = (
        f"The label could be {quote(readings[0][0])} or {quote(readings[-1][0])}. "
        'Put the label, or the first word, in "double quotes".'
    )
    return group


def _labelled(label: str, words: list[str], opening: str = "") -> RawGroup:
    """The label stays as typed until all four can be compared."""
    return RawGroup(opening + label, words)


def _clean_labels(groups: list[RawGroup]) -> None:
    """A colour is a level only if every group has one; "Blue - the colour" alone is a label."""
    for group in groups:
        group.label = plain(plain(re.sub(r"^#+ ", "", group.label)).removesuffix(":").strip())
    for pattern in (_MARK_BEFORE, _LEVEL_BEFORE, _LEVEL_AFTER):
        matches = [match for group in groups if (match := pattern.search(group.label))]
        if len(matches) == len(groups):
            for group, match in zip(groups, matches, strict=True):
                group.level = match[1] or group.level
                group.label = plain(pattern.sub("", group.label, count=1))
    for group in groups:
        if group.label.startswith('"'):
            group.label = unquote(group.label)


def _settle_settings(lines: list[Line]) -> None:
    """ "Author: POE, TWAIN, AUSTEN, WOOLF" is a group if the puzzle is short of one without it."""
    named = [line for line in lines if line.group and setting(line.text)]
    others = sum(bool(line.group) for line in lines) - len(named)
    whole = [line for line in named if line.group and len(line.group.words) == GROUP_SIZE]
    needed = whole[len(whole) - min(-others % GROUP_COUNT, len(whole)) :]
    kept = {line.number for line in (whole if others > 2 * GROUP_COUNT else needed)}
    for line in named:
        if line.number not in kept:
            line.group = None


def _pair_labels(lines: list[Line], loosely: bool) -> list[Line]:
    """Joins a label on a line of its own to the words below it."""
    result: list[Line] = []
    in_layout = False
    for line in lines:
        named = None if line.group else setting(line.text)
        words = [] if line.group or named else group_words(line.text)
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
            words = words if len(words) == GROUP_SIZE else []
        is_list = len(words) >= GROUP_SIZE or (len(words) == 3 and above and not line.after_gap)
        if not is_list or line.text.endswith(":") or line.text.startswith(("# ", "//")):
            result.append(line)
        elif above:
            above.group, above.last = _labelled(above.text, words), line.number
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
    if len(run) <= GROUP_SIZE:
        return run
    usual = Counter(line.style for line in run).most_common(1)[0][0]
    by_style = [line.style != usual for line in run]
    by_gap = [n == 0 or line.after_gap for n, line in enumerate(run)]
    by_case = [line.text != line.text.upper() for line in run]
    by_count = [n % (GROUP_SIZE + 1) == 0 for n in range(len(run))]
    options = [by_style, by_gap, by_case]
    if len(run) % (GROUP_COUNT * (GROUP_SIZE + 1)) == 0 and not any(
        _whole_groups(starts) > 1 for starts in options
    ):
        options.append(by_count)
    starts = max(options, key=_whole_groups)
    if not _whole_groups(starts):
        return run
    result: list[Line] = []
    for line, is_start in zip(run, starts, strict=True):
        if is_start or not result:
            result.append(line)
        else:
            head = result[-1]
            head.group = head.group or _labelled(head.text, [])
            head.group.words.append(unquote(plain(line.text.removesuffix(","))))
            head.last = line.number
    return result


def _whole_groups(starts: list[bool]) -> int:
    places = [n for n, start in enumerate(starts) if start] + [len(starts)]
    return sum(b - a == GROUP_SIZE + 1 for a, b in pairwise(places))


def _sections(lines: list[Line]) -> list[Section]:
    """Text after a whole puzzle opens the next one; text amid its groups is a remark."""
    sections, count = [Section()], 0
    for line in lines:
        section = sections[-1]
        if line.group:
            if line.after_gap or not section.blocks:
                section.blocks.append([])
            section.blocks[-1].append(line)
            count += 1
            continue
        named = setting(line.text)
        opens = (
            named[0] in ("title", "date")
            if named
            else count >= GROUP_COUNT or (line.after_gap and count > 2)
        )
        if count and opens:
            sections.append(Section())
            count = 0
        if named or not count:
            sections[-1].heading.add_line(line.text)
    if len(sections) > 1 and not sections[-1].blocks:  # a footer
        footer = sections.pop().heading
        sections[-1].heading.named = footer.named | sections[-1].heading.named
        sections[-1].heading.layout += footer.layout
    return _rejoined(sections)


def _rejoined(sections: list[Section]) -> list[Section]:
    """A remark before the last group has not opened another puzzle."""
    blocks = [block for section in sections for block in section.blocks]
    if len(sections) > 1 and sum(map(len, blocks)) == GROUP_COUNT:
        return [Section(sections[0].heading, blocks)]
    return sections


def _groups(lines: Sequence[Line], unit: str) -> list[RawGroup]:
    groups = []
    for line in lines:
        if line.group:
            line.group.place = f"{unit} {line.number}"
            groups.append(line.group)
    # Full stops that end every line are the sentence's, not the last word's.
    if all(line.text.endswith(".") and not line.last for line in lines):
        for group in groups:
            group.words[-1] = unquote(group.words[-1].removesuffix("."))
    _clean_labels(groups)
    return groups
