"""An editor writes, checks and schedules a puzzle."""

from dataclasses import replace

import pytest
from django.contrib.auth.models import Permission

from grouping.desk.forms import PuzzleForm
from grouping.desk.models import ScheduledPuzzle
from grouping.engine import Group, Puzzle
from grouping.engine.puzzle import Decoy
from tests.desk.editor import DESK, schedule, submit, text_of, typed
from tests.player import Player, soup_of
from tests.samples import GARDEN, numbered

pytestmark = pytest.mark.usefixtures("plain_site")

UNFAIR = Puzzle(
    [
        Group("Birds", ("ROBIN", "SPARROW", "WREN", "FINCH")),
        Group("Things that fly", ("EAGLE", "KITE", "HELICOPTER", "AIRPLANE")),
        Group("Metals", ("IRON", "COPPER", "ZINC", "TIN")),
        Group("Days", ("MONDAY", "TUESDAY", "FRIDAY", "SUNDAY")),
    ]
)


def test_a_saved_puzzle_reaches_readers_on_its_day_and_has_a_history(admin_client, set_clock):
    details = {"title": "Garden", "language": "en-GB", "intro": "Mind the nail.", "note_4": "oxBOW"}
    submit(admin_client, day="2026-12-23", **typed(GARDEN), **details)
    row = ScheduledPuzzle.objects.get()
    puzzle = row.puzzle()
    assert (puzzle.language, puzzle.intro, puzzle.groups[3].note) == (
        "en-GB",
        "Mind the nail.",
        "oxBOW",
    )
    assert admin_client.get("/daily/2026-12-23/").status_code == 404
    submit(admin_client, row, words_1="OAK, ELM, BEECH, PALM")
    set_clock("2026-12-23T00:00")
    player = Player("/")
    assert (player.page.h1.text, "BEECH" in player.words) == ("No. 1: Garden", True)
    assert "Changed Words 1." in admin_client.get(f"{DESK}{row.pk}/history/").text


def test_a_draft_may_be_unfinished_and_is_never_served(admin_client):
    submit(admin_client, day="2026-12-20", is_draft="on", label_2="Trees", words_2="OAK\nELM")
    row = ScheduledPuzzle.objects.get()
    assert row.groups[1] == Group("Trees", ("OAK", "ELM"))
    assert "cannot be played yet" in admin_client.get(f"{DESK}{row.pk}/preview/").text
    assert "has 2 words; it needs 4" in text_of(
        submit(admin_client, row, is_draft=""), ".errorlist"
    )
    submit(admin_client, row, **typed(GARDEN))
    assert admin_client.get("/daily/2026-12-20/").status_code == 404
    submit(admin_client, row, is_draft="")
    assert admin_client.get("/daily/2026-12-20/").status_code == 200


@pytest.mark.parametrize(
    ("changes", "place", "message"),
    [
        ({"day": "2026-12-25"}, ".field-day", "Another puzzle has this date"),
        ({"day": ""}, ".field-day", "Give it a date"),
        ({"day": "0026-12-25"}, ".field-day", "1970-01-01"),
        ({"day": "9999-12-25"}, ".field-day", "less than or equal"),
        ({"language": "Spanish!"}, ".field-language", "not the code of a language"),
        ({"label_4": "", "words_4": ""}, "form", "Group 4 has no label"),
        ({"words_2": "OAK,B,C,D"}, "form", "“OAK” is in both"),
        ({"label_5": "More", "words_5": "A,B,C,D"}, "form", "needs 4 groups, and this has 5"),
        ({"words_2": "A" * 3000}, ".field-words_2", "at most 2000"),
    ],
)
def test_a_fault_is_named_and_what_was_typed_is_kept(admin_client, changes, place, message):
    schedule("2026-12-25")
    page = submit(admin_client, **{"day": "2026-12-26", **typed(GARDEN), **changes})
    assert message in text_of(page, f"{place} .errorlist")
    assert "BIRCH" in page.select_one("[name=words_1]").text
    assert ScheduledPuzzle.objects.count() == 1


def test_a_date_taken_during_the_save_is_a_field_error_too(admin_client, monkeypatch):
    schedule("2026-12-25")
    # The first look for a clash comes before the other editor's save.
    monkeypatch.setattr(PuzzleForm, "validate_unique", lambda form: monkeypatch.undo())
    page = submit(admin_client, day="2026-12-25", **typed(GARDEN))
    assert "Another puzzle has this date" in text_of(page, ".field-day .errorlist")


def test_save_as_new_on_the_same_date_is_a_field_error(admin_client):
    schedule("2027-06-01")
    page = submit(admin_client, ScheduledPuzzle.objects.get(), _saveasnew="1")
    assert "Another puzzle has this date" in text_of(page, ".field-day .errorlist")


@pytest.mark.parametrize("shape", [(3, 5), (5, 3)])
def test_other_shapes(admin_client, shape):
    puzzle = numbered(*shape)
    submit(admin_client, day="2027-01-01", shape="{} groups of {}".format(*shape), **typed(puzzle))
    submit(admin_client, ScheduledPuzzle.objects.get(), title="Again")
    assert ScheduledPuzzle.objects.get().puzzle() == replace(
        puzzle, title="Again", date="2027-01-01"
    )


@pytest.mark.parametrize("change", [{"day": "2026-12-30"}, {"is_draft": "on"}])
def test_only_a_puzzle_that_is_not_out_can_be_moved_or_withdrawn(admin_client, change):
    out, coming = schedule("2026-12-22"), schedule("2026-12-23", "X")
    page = submit(admin_client, out, **change)
    assert "is published" in text_of(page, f".field-{next(iter(change))} .errorlist")
    assert admin_client.get("/daily/2026-12-22/").status_code == 200
    assert "changed successfully" in text_of(submit(admin_client, coming, **change), ".success")


def test_check_gives_advice_and_saves_nothing(admin_client):
    page = submit(admin_client, _check="1", **typed(UNFAIR))
    advice = text_of(page, ".desk-advice")
    assert "second solution" in advice
    assert "EAGLE" in advice
    assert not page.select(".errornote")
    assert not ScheduledPuzzle.objects.exists()


def test_a_proved_second_solution_is_published_only_on_purpose(admin_client):
    page = submit(admin_client, day="2027-01-01", **typed(UNFAIR))
    assert "second solution" in text_of(page, ".errorlist")
    assert page.select("[name=anyway]")
    submit(admin_client, day="2027-01-01", anyway="on", **typed(UNFAIR))
    submit(admin_client, ScheduledPuzzle.objects.get(), day="2027-01-02")
    assert str(ScheduledPuzzle.objects.get().day) == "2027-01-02"


def test_words_and_groups_used_lately_are_pointed_out(admin_client):
    def sharing(tag, group):
        return Puzzle([group, *numbered(tag=tag).groups[1:]])

    schedule("2026-12-10", puzzle=sharing("A", Group("Seaside", ("palm", "SAND", "PIER", "GULL"))))
    schedule("2026-10-01", puzzle=sharing("B", Group("Beasts", ("OX", "YAK", "GNU", "ELK"))))
    schedule("2026-03-01", puzzle=sharing("C", Group("Cash", ("PESO", "EURO", "YEN", "RAND"))))
    schedule("2025-03-01", puzzle=GARDEN)
    page = submit(admin_client, day="2026-12-23", _continue="1", **typed(GARDEN))
    for place in (".warning", ".desk-advice"):
        said = text_of(page, place)
        assert "Also used on Dec. 10, 2026: PALM." in said
        assert "“Currencies”, or one much like it, is also used on March 1, 2026." in said
        assert said.lower().count("also used") == 2


def test_an_edit_keeps_what_a_file_brought_while_it_is_true(admin_client):
    decoy = Decoy("Hand", ("PALM", "NAIL", "THUMB", "WRIST"))
    puzzle = replace(GARDEN, layout=GARDEN.words[::-1], decoys=[decoy], proved=True, hints=False)
    row = schedule("2027-01-01", puzzle=puzzle)
    submit(admin_client, row, author="Class 4")
    row.refresh_from_db()
    assert row.puzzle() == replace(puzzle, author="Class 4", date="2027-01-01")
    submit(admin_client, row, words_1="OAK\nELM\nBEECH\nPALM")
    row.refresh_from_db()
    mended = row.puzzle()
    assert mended.layout == tuple(word.replace("BIRCH", "BEECH") for word in puzzle.layout)
    assert (mended.proved, mended.decoys) == (False, ())


def test_each_page_needs_its_permission(client, django_user_model):
    row = schedule("2027-01-01", "SECRET")
    paths = [
        DESK + page for page in (f"{row.pk}/preview/", "calendar/", "export/?download", "import/")
    ]
    user = django_user_model.objects.create_user("reader")

    def statuses():
        return [client.get(path).status_code for path in paths]

    assert statuses() == [302] * 4
    client.force_login(user)
    assert statuses() == [302] * 4
    user.is_staff = True
    user.save()
    assert statuses() == [403] * 4
    user.user_permissions.add(Permission.objects.get(codename="view_scheduledpuzzle"))
    assert statuses() == [200, 200, 200, 403]
    page = soup_of(client.get(f"{DESK}{row.pk}/change/"))
    assert "SECRET1A" in text_of(page, ".field-answers")
    assert not page.select("[name=_check], [name=_save]")
