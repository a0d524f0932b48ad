from dataclasses import replace

import pytest

from grouping.engine import Group
from grouping.engine.results import GameResult, outline_of
from grouping.storage import result_codes
from grouping.together.pastes import read_paste
from tests.samples import GARDEN

RESULT = GameResult(outline_of(GARDEN, "classic"), ((0, 1, 2, 3),), name="Ann")


@pytest.mark.parametrize(("equals", "line_break"), [("=", "\n"), ("=", "\n> "), ("=3D", "=\r\n")])
def test_a_link_is_read_wherever_an_email_breaks_it(equals, line_break):
    start, rest = "https://games.example/classic/", f"result{equals}{result_codes.seal(RESULT)}"
    for cut in [*range(7), *range(6 + len(equals), len(rest))]:
        paste = read_paste(f"{start}?{rest[:cut]}{line_break}{rest[cut:]}")
        assert (paste.results, paste.unreadable) == ([RESULT], []), cut


def test_a_result_does_not_fit_a_puzzle_whose_words_have_traded_places():
    first, *between, last = GARDEN.groups[0].words
    traded = replace(GARDEN, groups=[Group("Trees", (last, *between, first)), *GARDEN.groups[1:]])
    assert not RESULT.puzzle.matches(outline_of(traded, "classic"))
