from dataclasses import replace
from datetime import date, timedelta
from urllib.parse import unquote

import pytest

from grouping.catalog.boards import Board
from grouping.engine import Decoy, daily
from grouping.engine.game import Game, State
from grouping.play.ending import Ending
from grouping.play.sharing import Sharing
from grouping.storage.saved_games import FIRST_TRY, Earlier, SavedGame
from tests.player import Player
from tests.samples import ANSWERS, GARDEN, TREES, answers_of

MISS = frozenset(min(answer) for answer in GARDEN.answers)


def ending(puzzle, order=(0, 1, 2, 3), misses=(), earlier=FIRST_TRY):
    state = State((*misses, *(puzzle.answers[group] for group in order)))
    return Ending(Board("classic", puzzle), Game(puzzle, state), earlier)


def test_a_decoy_that_holds_a_true_group_names_only_the_strays():
    puzzle = replace(GARDEN, decoys=[Decoy("Woods", (*TREES, "CROSS")), Decoy("Timber", TREES)])
    (herring,) = ending(puzzle).herrings
    assert (herring.trap.kind, [placed.word for placed in herring.words]) == ("spares", ["CROSS"])


def test_a_stunt_excuses_no_wrong_guess():
    puzzle = replace(GARDEN, decoys=[Decoy("Every tile is a noun", GARDEN.words)])
    assert ending(puzzle).judged(MISS).herring == ""


def test_no_daily_calls_a_true_group_a_red_herring():
    for days in range(daily.number_of(daily.last_day())):
        puzzle = daily.puzzle_on(daily.FIRST_DAY + timedelta(days))
        for herring in ending(puzzle).herrings:
            if herring.trap.kind == "whole_board":
                continue
            named = {placed.word for placed in herring.words}
            assert not any(named >= set(words) for words in answers_of(puzzle)), puzzle.date


@pytest.mark.parametrize(
    ("game", "feats"),
    [
        (ending(GARDEN), ["No mistakes"]),
        (ending(GARDEN, (3, 0, 1, 2), [MISS]), ["Hardest first"]),
        (ending(GARDEN, (3, 2, 1, 0)), ["No mistakes", "Hardest to easiest"]),
        (ending(GARDEN, (3, 2, 1, 0), earlier=Earlier(solved=1)), []),
        (ending(replace(GARDEN, graded=False), (3, 2, 1, 0), [MISS]), []),
    ],
)
def test_feats_are_named_and_shared(game, feats):
    assert game.feats == feats
    text = Sharing(
        game.board, SavedGame(game.game.state, earlier=game.earlier), ""
    ).text_before_link
    assert ("★" in text) is bool(feats)
    assert all(feat in text for feat in feats)


def test_a_daily_ends_with_the_streak_and_the_time_to_the_next(set_clock, settings):
    settings.TIME_ZONE = "Europe/Berlin"
    set_clock("2026-12-25T17:39:30")
    player = Player("/")
    player.guess(*answers_of(daily.puzzle_on(date(2026, 12, 25))))
    assert "Streak: 1. The next puzzle is due on Dec. 26, 2026, in 5 h 21 min." in player.text
    assert "\nhttp://testserver/daily/2026-12-25/?result=" in player.form.pre.text


def test_plain_links_send_the_result_and_previews_have_a_picture(client, samples):
    player = Player("/puzzles/garden/")
    player.guess(*ANSWERS)
    links = {link.text: unquote(link["href"]) for link in player.form.select(".wg-send a")}
    text = player.form.pre.text.replace("  \n", "\n")
    assert links["Text message"] == f"sms:?&body={text}"
    assert links["Mail"].endswith(text.replace("\n", "\r\n"))
    assert all("http://testserver/puzzles/garden/" in url for url in links.values())
    assert all(tag["src"].startswith("/") for tag in player.page.select("[src]"))
    picture = player.page.find("meta", property="og:image")["content"]
    assert picture.startswith("http://testserver/")
    assert client.get(picture)["Content-Type"] == "image/png"
