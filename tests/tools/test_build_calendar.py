from datetime import date

import pytest

from grouping.engine.formats import write_json
from grouping.engine.generator import generate
from grouping.engine.generator.calendars import deal_unlike, word_sets
from grouping.engine.generator.proving import Deal
from grouping.engine.generator.spelling_puzzles import pools
from tools import build_calendar
from tools.build_calendar import around, load, main


@pytest.fixture
def path(tmp_path, monkeypatch):
    """A calendar of three days, of which two are published."""
    monkeypatch.setattr(build_calendar, "last_published", lambda: date(2026, 11, 2))
    path = tmp_path / "calendar.jsonl"
    assert run(path, "--days", 3) == 0
    return path


def run(path, *arguments):
    return main(["--calendar", str(path), *map(str, arguments)])


def test_extending_only_appends(path):
    before = path.read_bytes()
    assert run(path, "--days", 5) == 0
    assert path.read_bytes().startswith(before)
    sources = [source for found in load(path).values() for source in found.sources]
    assert len(set(sources)) == len(sources) >= 20


def test_an_unpublished_day_is_redealt_alone(path):
    before = load(path)
    assert run(path, "--redeal", 3) == 0
    assert [found == before[number] for number, found in load(path).items()] == [True, True, False]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--redeal", 3, 2], "Day 2 is published"),
        (["--redeal", 4], "has no day 4"),
        (["--days", 2], "cannot be shortened"),
        (["--avoid", "missing.json"], "missing.json"),
    ],
)
def test_a_refusal_changes_nothing(path, capsys, arguments, cause):
    before = path.read_bytes()
    assert run(path, *arguments) == 1
    assert cause in capsys.readouterr().err
    assert path.read_bytes() == before


def test_the_groups_of_an_archive_are_avoided(path, tmp_path):
    first = load(path)[1].puzzle
    archive, other = tmp_path / "archive.json", tmp_path / "other.jsonl"
    archive.write_text(write_json(first), "utf-8")
    assert run(other, "--days", 3, "--avoid", archive) == 0
    assert word_sets(load(other)[1].puzzle).isdisjoint(word_sets(first))


def test_the_end_of_the_calendar_is_near_its_start():
    calendar = {number: number for number in range(1, 10)}
    assert [found for days, found in around(calendar, 10, 10) if days <= 2] == [1, 2, 8, 9]


def test_a_spelling_day_with_no_rules_left_gets_a_meaning_puzzle():
    rules = tuple(rule.label for rule in pools("prefix"))
    used = Deal(generate("spelling", 1, 0), rules)
    dealt = deal_unlike(("spelling", 1), "seed", [(30, used)], set()).puzzle
    assert "spelling" not in {group.kind for group in dealt.groups}
