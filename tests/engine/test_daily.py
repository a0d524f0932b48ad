"""The calendar is frozen, so nothing here may consult the category base, which can grow."""

import hashlib
import json
import subprocess
import sys
from datetime import date, timedelta
from itertools import combinations

import pytest

from grouping.engine import InputError
from grouping.engine.daily import (
    CALENDAR_FILE,
    FIRST_DAY,
    last_day,
    number_of,
    puzzle_on,
    read_calendar,
)
from grouping.engine.proof import explain
from grouping.engine.puzzle import rows

# Digests of runs of days, by first and last number. Never edit one of FIXED, which reaches
# 2027-03-31. Before changing a day, move those that have begun from AHEAD to a new line of FIXED.
FIXED = {
    (1, 61): "b28378ba5f09eecc123ddd221afdfab2176dbacf79d51feaffe1d02e4c651ca6",
    (62, 151): "22b313dcbf986dd60befaca4c6ec82221687adbf39bd77349e2cb2cdb1928897",
}
AHEAD = {(152, 798): "4cc01030de95285c8cab69ac9288152a390dce34c3ab18ce490cd7b72f741868"}


def days(first, last):
    return [puzzle_on(FIRST_DAY + timedelta(days=n)) for n in range(first - 1, last)]


def digest(puzzles):
    played = [(p.date, p.layout, [(g.label, g.words) for g in p.groups]) for p in puzzles]
    return hashlib.sha256(json.dumps(played).encode()).hexdigest()


@pytest.fixture(scope="module")
def puzzles():
    return days(1, number_of(last_day()))


def test_the_fixed_days_never_change():
    assert {run: digest(days(*run)) for run in FIXED} == FIXED


def test_the_days_ahead_change_only_on_purpose(puzzles):
    assert {run: digest(days(*run)) for run in AHEAD} == AHEAD
    pinned = [number for first, last in FIXED | AHEAD for number in range(first, last + 1)]
    assert pinned == list(range(1, len(puzzles) + 1))


def test_numbers_start_at_one():
    assert number_of(date(2026, 11, 1)) == 1
    assert number_of(date(2026, 12, 25)) == 55


def test_there_is_no_puzzle_before_the_first():
    with pytest.raises(InputError, match="2026-11-01"):
        puzzle_on(date(2026, 10, 31))


def test_the_calendar_cycles_in_step_with_the_week(puzzles):
    after = last_day() + timedelta(days=1)
    assert puzzle_on(after).groups == puzzles[0].groups
    assert puzzle_on(after).date == after.isoformat()
    assert after.weekday() == FIRST_DAY.weekday()
    assert puzzle_on(date.max).proved


def count_solutions(tiles, links):
    if not tiles:
        return 1
    fours = {frozenset(four) for link in links for four in combinations(tiles & set(link), 4)}
    return sum(count_solutions(tiles - four, links) for four in fours if min(tiles) in four)


def test_every_day_has_one_solution_that_can_be_explained(puzzles):
    for puzzle in puzzles:
        # A stunt that all sixteen tiles share is no link.
        links = [link.words for link in (*puzzle.groups, *puzzle.decoys) if len(link.words) < 16]
        assert count_solutions(set(puzzle.words), links) == 1, puzzle.date
        assert puzzle.proved, puzzle.date
        assert len(explain(puzzle)) == 4, puzzle.date
        groups = [set(group.words) for group in puzzle.groups]
        assert not any(set(row) in groups for row in rows(puzzle.layout)), puzzle.date


def test_no_category_returns_within_90_days(puzzles):
    sources = [json.loads(line)["sources"] for line in read_calendar(CALENDAR_FILE)]
    used = [{*s, *(g.label for g in p.groups)} for s, p in zip(sources, puzzles, strict=True)]
    last_seen = {}
    for day, labels in enumerate(used):
        for label in labels:
            assert day - last_seen.get(label, -91) > 90, label
            last_seen[label] = day


def test_no_group_is_dealt_twice(puzzles):
    groups = [frozenset(group.words) for puzzle in puzzles for group in puzzle.groups]
    assert len(set(groups)) == len(groups)


def test_a_calendar_of_another_version_is_refused(tmp_path):
    path = tmp_path / "calendar.jsonl"
    path.write_text(CALENDAR_FILE.read_text("utf-8").replace('"version":1', '"version":2', 1))
    with pytest.raises(InputError, match="not a calendar that this version can read"):
        read_calendar(path)


def test_a_daily_needs_no_word_knowledge():
    code = (
        "import sys; from grouping.engine.daily import *; puzzle_on(FIRST_DAY); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "grouping.engine.daily" in loaded
    assert {"numpy", "grouping.engine.lexicon", "grouping.engine.generator"}.isdisjoint(loaded)
