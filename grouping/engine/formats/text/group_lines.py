"""One typed line as a label and its words."""

import re
from collections.abc import Sequence

from grouping.engine.formats.drafts import RawGroup
from grouping.engine.formats.fields import COLOUR_MARKS, DETAIL_OF, name_key, quote
from grouping.engine.formats.splitting import (
    FEWEST_WORDS,
    LONGEST_LIST,
    group_words,
    holds_list,
    masked,
    needs_quotes,
    plain,
    unquote,
)
from grouping.engine.puzzle import GROUP_SIZE
from grouping.engine.translation import gettext

# What parts a label from its words, the surest first.
_DIVIDERS = (
    re.compile(r":\*\*\s|:\s|："),
    re.compile(r"\s(?:--?|[–—=→]|[-=]>)\s|[—→]"),
    re.compile(r"\t"),
    re.compile(r"[:=]"),
    re.compile(r" \("),
    re.compile(r"-\s"),
)
_MOST_CUTS = 4  # tried for each divider
_LEVEL = r"yellow|green|blue|purple"
_LEVEL_BEFORE = re.compile(rf"^(?:({_LEVEL})(?: group)?|(?:group|category) \d)\s?[-–—:]\s", re.I)
_LEVEL_AFTER = re.compile(rf" [(\[]({_LEVEL}|easy|medium|hard|tricky)[)\]]$", re.I)
_MARK_BEFORE = re.compile(f"^([{''.join(COLOUR_MARKS)}])+[ :-]*+(?=.)")


def inline_group(text: str, loosely: bool, size: int = GROUP_SIZE) -> RawGroup | None:
    """The group on a line. Its label stays as typed until `clean_labels` can compare them all."""
    if text.startswith(("# ", "//")) or len(text) > LONGEST_LIST:
        return None
    opening = ""
    if (before := _LEVEL_BEFORE.match(text)) and _cuts(text[before.end() :], _DIVIDERS[:2]):
        opening, text = before[0], text[before.end() :]
    readings = []
    for divider in _DIVIDERS:
        cuts = _cuts(text, [divider])
        found = [(label, group_words(rest, spaces=loosely, size=size)) for label, rest in cuts]
        whole = [(label, words) for label, words in found if len(words) == size]
        if len(whole) > 1:
            return _one_of(whole, opening)
        if whole:
            return RawGroup(opening + whole[0][0], whole[0][1])
        for listed, label in cuts:  # the label may come last
            words = group_words(listed, size=size)
            if "\t" not in text and not holds_list(label) and len(words) == size:
                return RawGroup(opening + label, words)
        if divider in _DIVIDERS[:2]:
            readings += found[:1]
        if readings and len(readings[0][1]) >= FEWEST_WORDS:
            break  # a weaker divider would be inside a word or the label
    label, words = max(readings, key=lambda reading: len(reading[1]), default=("", []))
    return (
        RawGroup(opening + label, words) if len(words) >= (1 if loosely else FEWEST_WORDS) else None
    )


def _cuts(text: str, dividers: Sequence[re.Pattern[str]]) -> list[tuple[str, str]]:
    """Each way to part the text in two at one of the dividers."""
    cuts = []
    for divider in dividers:
        if not divider.search(text):
            continue
        for match, _ in zip(divider.finditer(masked(text)), range(_MOST_CUTS), strict=False):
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
    groups = [RawGroup(opening + label, words) for label, words in readings]
    if all(word == word.upper() for word in groups[-1].words):
        fitting = [group for group in groups if group.words[0] == group.words[0].upper()]
        if len(fitting) == 1 or not readings[0][0].isupper():
            return fitting[0]
    group = groups[-1]
    group.fault = gettext(
        "The label could be %(short)s or %(long)s. "
        'Put the label, or the first word, in "double quotes".'
    ) % {"short": quote(readings[0][0]), "long": quote(readings[-1][0])}
    return group


def clean_labels(groups: list[RawGroup]) -> None:
    """Takes markup and quotes off the labels, and colours too if every label has one."""
    for group in groups:
        group.label = plain(plain(re.sub(r"^#+ ", "", group.label)).removesuffix(":").strip())
    for pattern in (_MARK_BEFORE, _LEVEL_BEFORE, _LEVEL_AFTER):
        matches = [match for group in groups if (match := pattern.search(group.label))]
        if len(matches) == len(groups):
            for group, match in zip(groups, matches, strict=True):
                group.level = match[1] or group.level
                group.label = plain(pattern.sub("", group.label, count=1))
    quoted = [group for group in groups if group.label.startswith('"')]
    is_habit = len(quoted) == sum(bool(group.label) for group in groups)
    for group in quoted:
        # Quotes that protect nothing, and are not the file's habit, are part of the label.
        inside = unquote(group.label)
        if is_habit or label_needs_quotes(inside):
            group.label = inside


def label_needs_quotes(label: str) -> bool:
    return needs_quotes(label) or name_key(label) in DETAIL_OF
