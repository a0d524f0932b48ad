"""What the ending says of each kind of trap, on the calendar's own boards."""

from datetime import timedelta

import pytest

from grouping.engine import daily
from grouping.engine.traps import traps_of
from tests.player import Player


def first_daily_with(wanted):
    for number in range(daily.number_of(daily.last_day())):
        puzzle = daily.puzzle_on(daily.FIRST_DAY + timedelta(number))
        for trap in filter(wanted, traps_of(puzzle)):
            return puzzle, trap
    raise AssertionError("The calendar has no such trap.")


@pytest.mark.parametrize(
    ("wanted", "said"),
    [
        (lambda t: t.kind == "false_group", "“{t.label}” looked like a group"),
        (lambda t: t.kind == "spares" and t.candidates == 6, "6 words fit “{t.label}”"),
        (lambda t: t.kind == "too_few", "“{t.label}” had too few words"),
        (lambda t: t.kind == "top_row", "The top row was laid out to be read"),
        (lambda t: t.kind == "whole_board", "in on it: {t.label}."),
        (lambda t: t.crossings, "{t.crossings[0][0]} was bait for “{t.crossings[0][1]}” as well"),
    ],
    ids=["false group", "six candidates", "too few", "top row", "whole board", "crossing"],
)
def test_the_ending_explains_the_trap(set_clock, wanted, said):
    puzzle, trap = first_daily_with(wanted)
    set_clock(f"{puzzle.date}T12:00")
    player = Player(f"/daily/{puzzle.date}/")
    assert player.words == list(puzzle.layout)
    player.guess(*(group.words for group in puzzle.groups))
    assert said.format(t=trap) in player.text
