"""No single tap loses anything, and boards of every shape play."""

from dataclasses import replace
from datetime import date

import pytest

from grouping.engine import Group, daily
from grouping.engine.shape import SHAPES
from grouping.storage import cookies, sealed_links
from tests.player import Player, soup_of
from tests.samples import ANSWERS, GARDEN, HAND, MONEY, TREES, WRONG, answers_of, numbered

pytestmark = pytest.mark.usefixtures("samples")
PATH = "/puzzles/garden/"
DAILY = answers_of(daily.puzzle_on(date(2026, 12, 25)))
DAILY_WRONG = list(zip(*DAILY, strict=True))


@pytest.fixture(autouse=True)
def _christmas(set_clock):
    set_clock("2026-12-25T12:00")


def link(puzzle):
    return f"/p/{sealed_links.seal(puzzle)}/"


def test_restart_asks_first_however_often_it_is_pressed():
    player = Player(PATH)
    player.guess(TREES)
    for _ in range(2):
        player.press("Restart")
        assert "Start again?" in player.text
        assert "Score: 250" in player.text
    player.press("Keep this game")
    assert "Start again?" not in player.text
    assert "Score: 250" in player.text
    player.restart()
    assert "Score: 0" in player.text


def test_a_dailys_first_result_outlives_restarts():
    player = Player("/")
    player.guess(DAILY_WRONG[0], *DAILY)
    first = player.form.pre.text
    for _ in range(2):
        player.restart()
        assert (len(player.words), player.form.pre.text) == (16, first)
        yours = soup_of(player.client.get("/review/daily/2026-12-25/")).select_one(".wg-route")
        assert len(yours("li")) == 5
        player.guess(*DAILY[::-1])
        assert player.form.pre.text == first


@pytest.mark.parametrize(
    ("guesses", "heading", "summary"),
    [
        ([*DAILY_WRONG[:2], *DAILY], "Well solved!", "4 of 4 groups · 2 mistakes"),
        ([*DAILY_WRONG[:3], *DAILY], "Just in time!", "Solved, with 3 or more mistakes"),
        (DAILY_WRONG, "Not this time", "Not solved"),
    ],
)
def test_a_daily_whose_cookie_has_gone_shows_its_record(guesses, heading, summary, finished_games):
    player = Player("/")
    player.guess(*guesses)
    record = player.cookies[cookies.RECORD]
    player.client.cookies.clear()
    player.client.cookies[cookies.RECORD] = record
    player.open("/")
    assert (player.words, player.form.select_one(".wg-summary h2").text) == ([], heading)
    assert player.form.pre.text.split("  \n")[1] == summary
    assert "not found" not in player.text
    assert "solver" not in player.text
    player.press("Restart")
    player.guess(*DAILY)
    assert player.form.pre.text.split("  \n")[1] == summary
    assert (player.cookies[cookies.RECORD], finished_games[-1]["replay"]) == (record, True)


def test_the_signal_counts_what_came_before_a_restart(finished_games):
    player = Player(PATH)
    player.guess(*WRONG[:3])
    player.restart()
    player.guess(WRONG[0], *ANSWERS)
    (heard,) = finished_games
    assert (heard["mistakes"], heard["total_mistakes"], heard["restarted"]) == (1, 4, True)
    assert list(map(set, heard["guesses"])) == list(map(set, [WRONG[0], *ANSWERS]))


def test_a_restart_after_only_right_guesses_is_still_a_restart(finished_games):
    player = Player(PATH)
    player.guess(TREES)
    player.restart()
    player.guess(*ANSWERS)
    assert (finished_games[0]["restarted"], "Perfect" in player.text) == (True, False)


def test_a_mark_on_words_that_were_guessed_wrong_can_be_removed():
    player = Player(PATH)
    player.press("Pencil mark: circle", WRONG[0])
    player.guess(WRONG[0])
    player.press("Pencil mark: circle")
    assert player.form.select(".wg-face.wg-mark-0") == []


def test_after_a_wrong_guess_another_mark_selects_its_words():
    player = Player(PATH)
    player.press("Pencil mark: circle", TREES)
    player.guess(WRONG[0])
    player.press("Pencil mark: circle")
    assert player.selected == set(TREES)


def test_a_double_tap_on_a_wrong_submit_leaves_the_verdict_standing():
    player = Player(PATH)
    player.guess(WRONG[0])
    verdict = player.status
    player.guess(WRONG[0])
    assert player.status == verdict
    assert "status" not in player.send("submit").text
    player.guess(WRONG[1], WRONG[0])
    assert "No new mistake" in player.status


def test_a_double_tap_on_hint_in_a_plain_form_spends_one():
    player = Player(PATH)
    form = player.fields("hint")
    for _ in range(2):
        player.client.post("/move/", form)
    player.open(PATH)
    assert len(player.form.select(".wg-notes li")) == 1


@pytest.mark.parametrize("button", ["Submit four", "Shuffle", "Hint", "Pencil mark: circle"])
def test_a_fifth_tick_in_a_plain_form_unticks_nothing(button):
    player = Player(PATH)
    player.press(button, (*TREES, "YEN"))
    assert player.selected == {*TREES, "YEN"}
    assert player.status == "Too many words are selected. Deselect one."
    assert "4 of 4 selected" in player.toggle("YEN").text


def test_a_double_tap_on_a_right_submit_leaves_correct_standing():
    player = Player(PATH)
    form = player.fields("submit", TREES)
    player.guess(TREES)
    player.client.post("/move/", form)
    player.open(PATH)
    assert player.status.startswith("Correct: Trees.")
    assert "status" not in player.send("submit").text


def test_links_with_the_same_words_keep_their_own_games(client):
    moved = (Group("a", (*TREES[:3], HAND[0])), Group("b", (*HAND[1:], TREES[3])))
    other = replace(GARDEN, groups=(*moved, *GARDEN.groups[2:]))
    Player(link(GARDEN), client).guess(TREES, HAND)
    second = Player(link(other), client)
    assert "Find four" in second.status
    second.guess(MONEY)
    assert "Score: 500" in Player(link(GARDEN), client).text
    assert "Score: 250" in Player(link(other), client).text


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_every_shape_plays_to_its_end(shape):
    puzzle = numbered(*shape)
    player, answers = Player(link(puzzle)), answers_of(puzzle)
    assert player.form.select_one(f".wg-grid.wg-columns-{shape.size}")
    player.guess((*answers[0][:-1], answers[-1][0]))
    assert "One away" in player.status
    player.press("Shuffle")
    player.guess(*answers[:-1])
    player.press("Hint")
    assert answers[-1][0] in player.status
    player.guess(answers[-1])
    _, *rows, summary, _ = player.form.pre.text.split("  \n")
    assert [len(half) for row in rows for half in row.split()] == [shape.size] * 2 * (
        shape.groups + 1
    )
    assert summary == f"{shape.groups} of {shape.groups} groups · 1 mistake · 1 hint"
    review = player.page.find("a", string="Compare with the solver")
    assert bool(review and player.client.get(review["href"]).context["route"]) is (shape.size == 4)


def test_words_stay_as_typed_where_the_author_chose_so():
    groups = [Group("a", ("Co", "CO", "pH")), *numbered(3, 3).groups[:2]]
    player = Player(link(replace(numbered(3, 3), groups=groups, keep_case=True)))
    player.guess(("Co", "CO", "pH"))
    assert "Co, CO, pH" in player.text


def test_a_band_keeps_a_phrase_with_a_comma_apart():
    words = ("PARIS, TEXAS", "UP", "JAWS")
    groups = [Group("Films", words), *numbered(3, 3).groups[:2]]
    player = Player(link(replace(numbered(3, 3), groups=groups)))
    player.guess(words)
    assert "PARIS, TEXAS · UP · JAWS" in player.text


def test_only_a_presenter_reveals_and_it_counts_for_nothing(client, finished_games):
    assert Player(link(GARDEN)).send("reveal:0").status_code == 400
    assert client.get(f"/create/present/{sealed_links.seal(GARDEN)}/").status_code == 404
    presenter = Player(f"/create/present/{sealed_links.seal(GARDEN, 'edit')}/", client)
    presenter.press("Reveal: Hard")
    presenter.press("Reveal: Hard")
    assert presenter.status.startswith("Revealed: Currencies.")
    assert len(presenter.words) == 12
    assert presenter.send("reveal:4").status_code == 400
    presenter.guess(TREES, HAND)
    presenter.press("Reveal: Tricky")
    assert (finished_games, cookies.RECORD in presenter.cookies) == ([], False)
    assert "Score: 0" in Player(link(GARDEN), client).text


def test_a_tab_that_overtook_an_arrow_steps_from_the_cursor():
    player = Player(PATH)
    player.send("down")
    player.form.select_one("[name=wg-seen]")["value"] = (
        player.fields("")["wg-seen"].partition(".")[0] + "."
    )
    update = soup_of(player.send("point:1", **{"wg-from": "0"}))
    assert update.select_one("[autofocus]")["value"] == "5"
    assert player.send("point:6", **{"wg-from": "5"}).text == ""
