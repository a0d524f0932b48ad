"""A sample of each stored format's every version. Add to these; never change them."""

from dataclasses import replace
from datetime import date

import pytest

from grouping.engine import Group, daily
from grouping.engine.game import Outcome, State
from grouping.engine.record import Record, Result
from grouping.storage import cookies, packing, sealed_links
from grouping.storage.game_packing import unpack_game
from grouping.storage.saved_games import Earlier, SavedGame
from tests.player import Player
from tests.samples import GARDEN, TREES, numbered

PLAY_LINK_1 = (
    "1XJpOtevkwr64x9eRTXvLwKKw7YbHE0jhMaMXbt8UYclsaDbSsxifLpTc23h52oNpqMJCDLXD3KixQppOaRDVx94un"
    "2VYOmbtxBPWnmLaIzehYyGiXXj2dFJuPRgsA4tsxiRWS8LwIOSFabYuXJYKFFUOkDlYMoN0BKPw7FLUaeej2sJPh5h"
    "I6L9KzIxS5KNy5cTk07d44XA1azSiFbfr0moZkB9phTIch9UCqVbJrl284pJ1fEgIkj6pYiZcpiPuJkhzJuLPNw1BU"
    "nYId5dbmGt6iOudYMLJCW6yXIwjfBLYltHgKnOLfMSN94i91jJUWKk0uBVBSHGx"
)
EDIT_LINK_1 = (
    "1WuIEbO1QmOq0FFWfX8iQgdSRak0WRCWMZIbKEz8t7X9HUBcIWRJAcR1FqEYpxoADmvwomlQvCwMM2QkBsZQEolPpZ"
    "E5epJHR7N4P2Aq2MSFlgwR1iBA10UR2CcWEa0hE59A9TqRQ4dHWllOrkI7AOLo2QJugdg0J39iXXalrThr5Gyse6vo"
    "7WV92J7bAoHTgVvI5HyhC3jxSvBPAkuDv92PVjT2cNipntsj8chDQNzee2v4vuW0Zy23VuGA6kVZXPL1QjoJ7hltIW"
    "cYTjdTeaojIZSMPKciISJRhVLdE9UWSxtZuMysgzoNV9fhE1kvL3H4phFVt43S2"
)
LINK_GAME_1 = (
    "1AAABoqza9YUAAAAAAAAAAA0AAACAAAAAAQAAAAAAAAABAAAAAQAAAPAeAA.jgIbrpBsC8v3SdTMpm_F5oQVdkJZU9"
    "E0ZJ_WNH6Yt-k"
)
CLASSIC_GAME_1 = (
    "1AAABoqza9foAAAAAAAAAAAYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQYI.6kVJipxl4yGKZ5JFRN_3SLIWzHt8rjcQ7"
    "5_CmvQJQKs"
)
GAME_2 = (
    "2AAAAAAAAAAAAAAAHAAAAABEBBAAAAgAAGAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAIBAAEB8AAAAAAAAAAAAAAAA"
    "AAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQA"
)
GARDEN_GAME_3 = (
    "3EI1XdM7nL4cjFvClZTt0Lhl0i88yVbIy5fswLQzRIpMvvNmR2aw0AAAEDwADAAAAAAAABAAAAAAEhLABwwKwBYjIAg"
    "oAAQAAAAAArq4DAAEAAdvuRwEA.onBAk-Y_Y0RSKWCjBnZmng"
)
SHAPED_LINK_1 = (
    "139xecwJrZ28ZXa4nGiqLXgWAIEBAOykiH84Ab9aQmBnEMlQEXfIzChsyIR55Z3ttHWdlSUWypMvDO4CkG3fxdwX8Z"
    "UztB7k7TPHR8YFo90w3HsdUNiSFfAjmSBXNkAgCse61SAqfgsrnOX87Iax2KhMTxxxVBfBkJO"
)
# From version 1.0: the dailies of 2026-12-31 and 2027-01-01 won, and one group of the next found.
NEW_YEAR_1 = {
    "wg_record": "1Y2AgCGwFAQ.SkAGf7cXdu85J01k9kSDHGCf0Pf6EnGeG9kQCR0yDcI",
    "wg_g62128341": "1AAABorGcHfUAAAAAAAAAAAYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAghg.OybZ53f3Nyy4ghKT0HU"
    "f-5J8Em5jEJdYGN_OHghj3gY",
}
RECORD_1 = "1Y2BgYGdgYGBlwA0YJVgB.AqPO7zYNh2uFu61Z5YvFarZfI7Or31XNn_HTUW8OMXI"


@pytest.fixture(autouse=True)
def _sample_key(_fixed_key, settings):
    settings.SECRET_KEY_FALLBACKS = ["the key that the stored samples were made with"]


def test_links_of_version_1():
    puzzle = replace(GARDEN, author="Class 4", layout=GARDEN.words[::-1], date="2026-11-01")
    assert sealed_links.unseal(PLAY_LINK_1) == sealed_links.unseal(EDIT_LINK_1, "edit") == puzzle


def test_games_of_version_1(client):
    client.cookies.load({"wg_ga33249ef": LINK_GAME_1, "wg_g2fd7bb11": CLASSIC_GAME_1})
    player = Player(f"/p/{PLAY_LINK_1}/", client)
    assert (
        " ".join(player.words) == "NAIL WRIST ELM OAK OX PALM THUMB RAIN BIRCH KNUCKLE CROSS LONG"
    )
    assert (player.selected, player.status) == ({"OAK"}, "Shuffled.")
    assert player.tile("OX")["aria-describedby"].endswith("m2")
    for shown in ("Score: 250", "Mistakes: 1 of 4", "Currencies", "One away", "kinds of one thing"):
        assert shown in player.text
    assert "starts with SUN" in Player("/classic/", client).text


@pytest.mark.usefixtures("samples")
def test_a_game_of_version_3(client):
    client.cookies["wg_g02f8c65b"] = GARDEN_GAME_3
    assert "4 of 4 groups · 1 mistake · after a restart" in Player("/puzzles/garden/", client).text
    assert "1 played, 1 won" in client.get("/stats/").text


def test_old_games_are_told_apart_in_results():
    games = (unpack_game(cookie.partition(".")[0]) for cookie in (LINK_GAME_1, CLASSIC_GAME_1))
    assert len({game.saved.serial for game in games}) == 2


def test_a_record_of_version_1():
    days = {1: Result(0), 2: Result(2, hinted=True), 4: Result(4)}
    assert cookies.record_from_code(RECORD_1) == Record(days, others_played=7, others_won=5)


def test_a_links_game_of_version_1_goes_on_and_spares_another_links(client):
    client.cookies["wg_ga33249ef"] = LINK_GAME_1
    puzzle = sealed_links.unseal(PLAY_LINK_1)
    words = puzzle.words[1:] + puzzle.words[:1]
    regrouped = [Group(str(n), words[n : n + 4]) for n in range(0, 16, 4)]
    other = Player(f"/p/{sealed_links.seal(replace(puzzle, groups=regrouped))}/", client)
    other.guess(words[:4])
    player = Player(f"/p/{PLAY_LINK_1}/", client)
    player.guess(TREES)
    assert "Score: 500" in player.text
    assert "wg_ga33249ef" not in player.cookies


def test_a_game_of_version_2():
    state = State((frozenset(range(20, 25)),), frozenset({17}), 24, hints=(0, 1, 0, 0, 2))
    first = SavedGame(State(forgotten_misses=4), recalled=True)
    saved = SavedGame(state, Outcome.HINTED, Earlier(True, 4, 0, 1), 7, first=first)
    assert unpack_game(GAME_2).saved == saved


def test_a_link_of_another_shape_that_keeps_its_case():
    puzzle = sealed_links.unseal(SHAPED_LINK_1)
    assert (puzzle, puzzle.dealt_as) == (numbered(3, 5, "w", keep_case=True), "kind=meaning")


def test_progress_of_version_1():
    assert packing.unpack_progress("1AAAD___-") == {1: True, 2**23 - 1: False}


def test_a_streak_carries_on_into_the_new_calendar(client, set_clock):
    set_clock("2027-01-02T12:00")
    client.cookies.load(NEW_YEAR_1)
    player = Player("/", client)
    assert len(player.words) == 16
    player.guess(*(group.words for group in daily.puzzle_on(date(2027, 1, 2)).groups))
    assert "Streak: 3." in player.text
