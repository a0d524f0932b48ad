"""One typed line as a label and its words."""

import re
from itertools import islice

from grouping.engine.formats.drafts import RawGroup
from grouping.engine.formats.fields import COLOUR_MARKS, NAMES, SETTING_OF, name_key, quote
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
_SURE_DIVIDERS = _DIVIDERS[:2]
# A label with one of these names would be taken for a setting or a note.
_NEVER_BARE = {*SETTING_OF, *NAMES["note"]} - {"shape", "case"}
_MOST_CUTS = 4  # tried for each divider
_LEVEL = r"yellow|green|blue|purple"
_LEVEL_BEFORE = re.compile(rf"^(?:({_LEVEL})(?: group)?|(?:group|category) \d)\s?[-–—:]\s", re.I)
_LEVEL_AFTER = re.compile(rf" [(\[]({_LEVEL}|easy|medium|hard|tricky)[)\]]$", re.I)
_MARK_BEFORE = re.compile(f"^([{''.join(COLOUR_MARKS)}])+[ :-]*+(?=.)")


def inline_group(text: str, size: int, *, loosely: bool = False) -> RawGroup | None:
    """The group on a line. Its label stays as typed until `clean_labels` can compare them all.

    With `loosely`, it may have under three words, and single spaces may part them.
    """
    if text.startswith(("# ", "//")) or len(text) > LONGEST_LIST:
        return None
    opening = ""  # such as "Yellow - ", which must not be taken for the whole label
    if (level := _LEVEL_BEFORE.match(text)) and any(
        _cuts(text[level.end() :], divider) for divider in _SURE_DIVIDERS
    ):
        opening, text = level[0], text[level.end() :]
    group = _divided(text, size, loosely)
    if not group or len(group.words) < (1 if loosely else FEWEST_WORDS):
        return None
    group.label = opening + group.label
    return group


def _divided(text: str, size: int, loosely: bool) -> RawGroup | None:
    """At the surest divider that gives a whole group, or else at a sure one that gives a list."""
    partial: list[RawGroup] = []
    for divider in _DIVIDERS:
        cuts = _cuts(text, divider)
        groups = [RawGroup(a, group_words(b, spaces=loosely, size=size)) for a, b in cuts]
        if whole := [group for group in groups if len(group.words) == size]:
            return _one_of(whole)
        for listed, label in cuts if "\t" not in text else ():  # the label may come last
            if len(words := group_words(listed, size=size)) == size and not holds_list(label):
                return RawGroup(label, words)
        if divider in _SURE_DIVIDERS:
            partial += groups[:1]
        if partial and len(partial[0].words) >= FEWEST_WORDS:
            break  # a weaker divider would be inside a word or the label
    return max(partial, key=lambda group: len(group.words), default=None)


def _cuts(text: str, divider: re.Pattern[str]) -> list[tuple[str, str]]:
    """Each way to part the text in two at this divider."""
    cuts = []
    for match in islice(divider.finditer(masked(text)), _MOST_CUTS) if divider.search(text) else ():
        label, rest = text[: match.start()].strip(), text[match.end() :].strip()
        if match[0].startswith(":**"):
            label += "**"
        if match[0] == " (":
            rest = rest[:-1] if rest.endswith(")") else ""
        elif rest[:1] + rest[-1:] in ("[]", "()") and rest.count(rest[0]) == 1:
            rest = rest[1:-1]
        is_time = match[0] == ":" and label[-1:].isdigit() and rest[:1].isdigit()
        is_sheet_row = match[0] == "\t" and "\t" in rest
        if label and rest and not (is_time or is_sheet_row):
            cuts.append((label, rest))
    return cuts


def _one_of(groups: list[RawGroup]) -> RawGroup:
    """A second colon belongs to the label or to the first word. Only letter case can tell."""
    first, last = groups[0], groups[-1]
    if first is last:
        return first
    if all(word == word.upper() for word in last.words):
        fitting = [group for group in groups if group.words[0] == group.words[0].upper()]
        if len(fitting) == 1 or not first.label.isupper():
            return fitting[0]
    last.fault = gettext(
        "The label could be %(short)s or %(long)s. "
        'Put the label, or the first word, in "double quotes".'
    ) % {"short": quote(first.label), "long": quote(last.label)}
    return last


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
    return needs_quotes(label) or name_key(label) in _NEVER_BARE
