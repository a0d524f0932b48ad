"""The desk as a reader meets it."""

from datetime import date

import pytest
from django.core.management import call_command

from grouping.desk.models import ScheduledPuzzle
from grouping.desk.series import DeskSeries
from tests.desk.editor import schedule
from tests.player import Player
from tests.samples import answers_of, numbered

pytestmark = pytest.mark.usefixtures("plain_site")


@pytest.mark.parametrize("list_lasts", [0, 60])
@pytest.mark.parametrize("with_htmx", [True, False])
@pytest.mark.parametrize("day", ["2026-12-11", "2026-12-18"])
def test_every_move_of_a_game_costs_one_query(
    monkeypatch, django_assert_num_queries, finished_games, day, with_htmx, list_lasts
):
    monkeypatch.setattr("grouping.desk.series.SECONDS_A_LIST_LASTS", list_lasts)
    for friday in ("2026-12-04", "2026-12-11", "2026-12-18", "2026-12-25"):
        schedule(friday)
    player, answers = Player(f"/daily/{day}/"), answers_of(numbered())
    submit = player.form.select_one(".wg-submit")["value"]
    moves = [("toggle:0", []), ("hint", []), *((submit, words) for words in answers)]
    for move, words in moves:
        if with_htmx and words:
            player.press("Shuffle", words)  # selects them
        fields, headers = player.fields(move, words), {"HX-Request": "true"} if with_htmx else {}
        with django_assert_num_queries(1):
            player.client.post(player.form["action"], fields, headers=headers)
        player.open(f"/daily/{day}/")
    assert [game["won"] for game in finished_games] == [True]


def test_an_edit_by_another_process_shows_at_once():
    schedule("2026-12-18")
    assert Player("/").page.h1.text == "No. 1"
    ScheduledPuzzle.objects.update(title="By another process")
    assert Player("/").page.h1.text == "No. 1: By another process"
    assert DeskSeries().dates() == [date(2026, 12, 18)]
    ScheduledPuzzle.objects.update(is_draft=True)
    assert DeskSeries().dates() == []


def test_the_migrations_match_the_models():
    call_command("makemigrations", check=True, dry_run=True)
