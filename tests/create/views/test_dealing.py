"""Start from a subject, Finish it for me, and swapping a dealt group."""

import pytest

from grouping.create.forms import Form
from grouping.engine.subjects import SUBJECTS
from tests.player import soup_of

TREES = {"label-2": "Trees", "word-2-1": "oak", "word-2-2": "elm", "word-2-3": "birch"}
MINE = Form().values | TREES | {"word-2-4": "palm", "note-2": "All in our park", "title": "Mine"}
SUBJECT = {"subject": next(iter(SUBJECTS)), "for-children": "on"}


@pytest.fixture
def press(client):
    """Gives the page, and the form as a browser would send it from there."""

    def post(action, fields):
        page = soup_of(client.post("/create/", fields | {"action": action}))
        inputs = page.select("input:not([type=radio], [type=checkbox]), input[checked]")
        sent = {field["name"]: field.get("value", "on") for field in inputs}
        sent |= {o.parent["name"]: o["value"] for o in page.select("option[selected]")}
        return page, Form.from_fields(sent)

    return post


def swappable(page):
    return [button["value"] for button in page.select("button[value^=swap]")]


def test_finishing_keeps_the_authors_group_in_its_place_and_case(press):
    page, form = press("finish", MINE)
    puzzle = form.puzzle()
    assert (puzzle.groups[1], puzzle.title) == (Form(MINE).groups[1], "Mine")
    assert "".join(puzzle.words).islower()
    assert "it has one solution" in page.select_one("#report").text
    assert swappable(page) == ["swap:1", "swap:3", "swap:4"]


def test_a_swap_changes_one_dealt_group_and_never_an_edited_one(press):
    _, before = press("finish", MINE)
    _, after = press("swap:3", before.values)
    changed = [old != new for old, new in zip(before.groups, after.groups, strict=True)]
    assert changed == [False, False, True, False]
    edited = after.values | {"word-3-1": "zzz"}
    page, unchanged = press("swap:3", edited)
    assert unchanged.values == edited
    assert "it stays" in page.select_one("#group-3 [role=alert]").text


@pytest.mark.parametrize(
    ("action", "fields", "message"),
    [
        ("finish", Form().values, "Write a group first"),
        ("finish", Form().values | TREES, "1 word is missing"),
        ("subject", MINE, "Choose a subject"),
        ("subject", MINE | SUBJECT, "would replace the groups that you wrote"),
    ],
)
def test_what_cannot_be_dealt_says_why_and_loses_nothing(press, action, fields, message):
    page, form = press(action, fields)
    assert message in page.select_one("#report").text
    assert "needs a label" not in page.text
    assert form.values == fields


def test_a_subject_that_we_lack_is_refused(press):
    page, _ = press("subject", Form().values | {"subject": "alchemy", "series": "x:²"})
    assert page.select_one("#report.wg-error")


def test_drafts_from_a_subject_follow_one_another_without_a_repeat(press):
    _, form = press("subject-anyway", MINE | SUBJECT)
    labels = [group.label for group in form.puzzle().groups]
    for _ in range(3):
        _, form = press("subject", form.values)
        labels += [group.label for group in form.puzzle().groups]
    assert len(set(labels)) == 16
    assert (form.values["series"].partition(":")[2], form.values["title"]) == ("3", "Mine")
