"""The words and groups of a puzzle that readers will have met lately, or will soon."""

from datetime import date, timedelta
from typing import NamedTuple

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from grouping.catalog import clock
from grouping.desk.models import FIRST_DAY, LAST_DAY, ScheduledPuzzle
from grouping.engine import Group
from grouping.engine.words import word_key

# How near, before or after, another puzzle must be. A group is remembered for longer than a word.
WORDS_WITHIN = timedelta(days=30)
GROUPS_WITHIN = timedelta(days=365)
WORDS_OF_ONE_GROUP = 3  # two groups that share this many words are the same idea


class Repeat(NamedTuple):
    other: ScheduledPuzzle
    sentence: str


def repeats_in(row: ScheduledPuzzle) -> list[Repeat]:
    """Nearest first. A puzzle without a date is taken as today's."""
    day, groups = row.day or clock.today(), row.groups
    if not FIRST_DAY <= day <= LAST_DAY:  # a slip, which the form points out
        return []
    nearby = ScheduledPuzzle.objects.filter(day__range=(day - GROUPS_WITHIN, day + GROUPS_WITHIN))
    by_day = {other.day: other for other in nearby.exclude(pk=row.pk) if other.day}
    return [
        Repeat(by_day[then], sentence)
        for then in sorted(by_day, key=lambda then: abs(then - day))
        for sentence in _shared(groups, by_day[then].groups, then, abs(then - day))
    ]


def _shared(ours: list[Group], theirs: list[Group], then: date, apart: timedelta) -> list[str]:
    same = [group for group in ours if any(_is_same(group, other) for other in theirs)]
    message = _("The group “%(label)s”, or one much like it, is also used on %(date)s.")
    sentences = [message % {"label": group.label, "date": date_format(then)} for group in same]
    used = set().union(*map(_keys, theirs)) if apart <= WORDS_WITHIN else set()
    words = [w for group in ours if group not in same for w in group.words if word_key(w) in used]
    if words:
        message = _("Also used on %(date)s: %(words)s.")
        sentences.append(message % {"date": date_format(then), "words": ", ".join(words)})
    return sentences


def _is_same(one: Group, other: Group) -> bool:
    has_its_label = bool(one.label) and word_key(one.label) == word_key(other.label)
    return has_its_label or len(_keys(one) & _keys(other)) >= WORDS_OF_ONE_GROUP


def _keys(group: Group) -> set[str]:
    return set(map(word_key, group.words))
