"""Keeps dealt boards from giving away a daily puzzle's group."""

import json
from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from grouping.engine.daily import CALENDAR_FILE, read_calendar
from grouping.engine.lexicon.vocabulary import singular
from grouping.engine.words import word_key

_TELLING = 3  # this many of a group's words give it away, under any label


def spoils_a_daily(words: Iterable[str]) -> bool:
    """Whether three of these lower-case words are in one group. Every day counts: the calendar
    cycles, so each is still to come.
    """
    groups = _groups_by_word()
    found = [number for word in words for number in groups.get(singular(word), ())]
    return len(found) > len(set(found)) + 1 and max(map(found.count, found)) >= _TELLING


@cache
def _groups_by_word() -> dict[str, tuple[int, ...]]:
    days = (json.loads(line)["puzzle"] for line in read_calendar(CALENDAR_FILE))
    by_word = defaultdict(list)
    for number, group in enumerate(group for day in days for group in day["groups"]):
        for word in {singular(word_key(word)) for word in group["words"]}:
            by_word[word].append(number)
    return {word: tuple(numbers) for word, numbers in by_word.items()}
