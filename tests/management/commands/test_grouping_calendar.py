import io

import pytest
from django.core.management import CommandError, call_command

from grouping.engine.formats import read_puzzles
from tests.player import Player


def deal(path, *arguments):
    call_command(
        "grouping_calendar", "--start=2026-12-18", f"--out={path}", *arguments, stdout=io.StringIO()
    )
    return read_puzzles(path.read_bytes()).puzzles


def test_a_seed_deals_a_series_that_a_site_can_serve_and_extend(tmp_path, settings, set_clock):
    path = tmp_path / "weekly.json"
    first = deal(path, "--seed=ours", "--every=7", "--count=2")
    assert [puzzle.date for puzzle in first] == ["2026-12-18", "2026-12-25"]
    assert deal(path, "--seed=ours", "--every=7", "--count=3")[:2] == first
    set_clock("2026-12-26T12:00")
    settings.GROUPING = {"DAILY": path}
    assert Player("/").words == list(first[1].tiles)


def test_another_series_is_never_overwritten(tmp_path):
    path = tmp_path / "daily.json"
    first = deal(path, "--seed=one", "--count=1")
    with pytest.raises(CommandError, match="other puzzles"):
        deal(path, "--seed=two", "--count=1")
    assert read_puzzles(path.read_bytes()).puzzles == first


@pytest.mark.parametrize("argument", ["--count=0", "--count=5000", "--every=0"])
def test_a_number_out_of_range_is_refused(tmp_path, argument):
    with pytest.raises(CommandError, match="must be from 1"):
        deal(tmp_path / "daily.json", argument)
