"""The form: checking, suggesting, importing, and keeping what was typed."""

import json
import os
import subprocess
import sys
from dataclasses import replace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from grouping.create.forms import Form
from grouping.engine import Group, Puzzle
from grouping.engine.formats import write_json, write_text
from grouping.storage import sealed_links
from grouping.web.guards import heavy_work
from tests.pages import parse

PUZZLE = Puzzle(
    (
        Group("Trees", ("OAK", "ELM", "BIRCH", "PALM")),
        Group("Body parts", ("ELBOW", "KNEE", "ANKLE", "CHIN")),
        Group("Planets", ("MARS", "VENUS", "SATURN", "NEPTUNE")),
        Group("___ ball", ("BASE", "BASKET", "SNOW", "MEAT")),
    ),
    title='Week "3" <b>',
    author="Ms Ó",
    rules="unlimited",
    hints=False,
)
TYPED = {name: value for name, value in Form.from_puzzle(PUZZLE).values.items() if value}


@pytest.fixture
def press(client):
    def post(action, fields=TYPED, **more):
        return client.post(reverse("grouping:create"), {**fields, "action": action, **more})

    return post


def soup(response):
    return parse(response.content)


def text(response, selector):
    return " ".join(soup(response).select_one(selector).get_text().split())


def fields(response):
    """What a browser would send from the page, less the empty fields."""
    inputs = soup(response).select("input:not([type=radio], [type=checkbox]), input[checked]")
    return {
        i["name"]: i.get("value", "on") for i in inputs if i.get("value", i.has_attr("checked"))
    }


def shared(response):
    assert response.status_code == 303
    return sealed_links.unseal(response["Location"].split("/")[-2], "edit")


def upload(content, name="puzzles.json"):
    return SimpleUploadedFile(name, content.encode())


def test_importing_the_urls_loads_nothing_heavy():
    code = (
        "import sys, django; django.setup(); import grouping.urls;"
        "print([m for m in ('numpy', 'segno', 'grouping.engine.lexicon') if m in sys.modules])"
    )
    env = os.environ | {"DJANGO_SETTINGS_MODULE": "config.settings"}
    assert subprocess.check_output([sys.executable, "-c", code], env=env, text=True) == "[]\n"


@pytest.mark.parametrize("action", ["check", "preview", "share", "share-anyway"])
def test_faults_are_named_by_group_and_nothing_is_lost(press, action):
    typed = TYPED | {"word-2-2": " oak ", "word-3-4": " ", "title": "T" * 121}
    response = press(action, typed)
    summary = text(response, "#report")
    assert "Group 2 (Body parts): “oak” is also in group 1 (Trees)." in summary
    assert "Group 3 (Planets): 1 word is missing." in summary
    assert "The title is over 120 characters." in summary
    invalid = [field["name"] for field in soup(response).select("[aria-invalid]")]
    assert invalid == ["title", "word-1-1", "word-2-2", "word-3-4"]
    assert fields(response) == typed


@pytest.mark.parametrize("action", ["", "up:1", "up:9", "members", "label:²:x", "resume", "::"])
def test_a_button_that_the_form_lacks_changes_nothing(press, action):
    assert fields(press(action)) == TYPED


@pytest.mark.parametrize("action", ["check", "preview", "share", "members:1", "import"])
def test_a_busy_solver_loses_nothing(press, action):
    with heavy_work():
        response = press(action, paste="Trees: OAK")
    assert response.status_code == 503
    assert "busy" in text(response, "[role=alert]")
    assert fields(response) == TYPED
    assert text(response, "textarea") == "Trees: OAK"


def test_check_leads_with_the_verdict(press):
    report = text(press("check"), "#report")
    assert report.startswith("We know of only one solution")
    assert "also fits “Body parts”." in report
    assert "Our solver won" in report


def test_check_says_which_words_it_does_not_know(press):
    report = text(press("check", TYPED | {"word-3-1": "מאדים"}), "#report")
    assert "Words that we do not know" in report
    assert "מאדים" in report
    assert "only one solution" not in report


def test_a_second_solution_is_shown_before_it_is_shared(press):
    typed = TYPED | {"word-2-3": "GUM"}
    response = press("share", typed)
    trees = soup(response).select(".wg-rival li")[0]
    assert [word.text for word in trees.select("bdi")] == ["Trees", "OAK", "ELM", "BIRCH", "GUM"]
    assert not shared(press("share-anyway", typed)).proved


def test_sharing_keeps_every_choice_and_adds_the_proof(press):
    puzzle = shared(press("share"))
    assert puzzle.proved
    assert write_text(puzzle) == write_text(PUZZLE)
    assert (
        len("http://testserver" + reverse("grouping:shared", args=[sealed_links.seal(puzzle)]))
        < 600
    )


def test_a_proof_never_makes_the_link_long(press, monkeypatch):
    monkeypatch.setattr("grouping.create.finishing.SHORT_LINK", 100)
    assert shared(press("share")) == PUZZLE


def test_a_puzzle_too_long_for_a_link_says_so(press):
    names = [name for name in TYPED if name.startswith(("word", "label"))]
    typed = TYPED | {
        name: "".join(chr(0x20000 + (number * 60 + at) ** 2 % 40009) for at in range(60))
        for number, name in enumerate(names)
    }
    response = press("share", typed)
    assert "too much text" in text(response, "[role=alert]")
    assert fields(response) == typed


def test_a_suggestion_is_taken_with_one_press(press):
    offered = press("members:1", {"label-1": "Trees", "word-1-2": "OAK"})
    button = soup(offered).select_one(".wg-offers button")
    taken = press(button["value"], fields(offered))
    assert button.text == fields(taken)["word-1-1"] == "ELM"
    assert "ELM" not in text(taken, ".wg-offers")


def test_a_suggested_label_is_taken_with_one_press(press):
    offered = press("members:2", {"word-2-1": "oak", "word-2-2": "elm"})
    button = soup(offered).select_one(".wg-idea-title button")
    assert fields(press(button["value"], fields(offered)))["label-2"] == "Trees"


def test_a_herring_replaces_the_chosen_word_of_a_full_group(press):
    button = soup(press("herrings:2")).find("button", string="FOOT")
    assert fields(press(button["value"], **{"instead-of": "1"})) == TYPED | {"word-2-2": "FOOT"}


def test_the_layout_outlives_a_mended_word_and_a_moved_group(press):
    source = replace(PUZZLE, layout=sorted(PUZZLE.words))
    typed = fields(press("import", {}, paste=write_text(source))) | {"word-1-2": "YEW"}
    typed = fields(press("up:2", typed))
    puzzle = shared(press("share", typed))
    assert [group.label for group in puzzle.groups[:2]] == ["Body parts", "Trees"]
    assert list(puzzle.layout) == [word.replace("ELM", "YEW") for word in source.layout]
    assert shared(press("share", typed | {"keep-layout": ""})).layout == ()


def test_a_groups_kind_lasts_until_the_group_changes_and_its_note_stays(press):
    noted = replace(PUZZLE.groups[0], kind="hidden", note="a: note")
    source = write_json(replace(PUZZLE, groups=(noted, *PUZZLE.groups[1:])))
    typed = fields(press("import", {}, file=upload(source)))
    assert shared(press("share", typed)).groups[0] == noted
    changed = shared(press("share", typed | {"word-1-1": "YEW"})).groups[0]
    assert (changed.kind, changed.note) == ("kind", "a: note")


@pytest.mark.parametrize(
    ("content", "cause"),
    [("%PDF-1.7", "a PDF"), ("", "empty"), ("x" * (6 << 20), "over the limit of 5 MB")],
    ids=["pdf", "empty", "large"],
)
def test_a_failed_import_loses_nothing(press, content, cause):
    response = press("import", file=upload(content), paste="\nmy notes")
    assert cause in text(response, "details[open] [role=alert]")
    assert fields(response) == TYPED
    assert soup(response).textarea.text.endswith("\nmy notes")


def test_a_paste_past_the_sites_limit_says_what_to_do(press, settings):
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE = 10_000
    response = press("import", paste="x" * 10_001)
    assert response.status_code == 413
    assert "upload the text as a file" in text(response, "main")


def test_check_on_a_blank_form_imports_the_chosen_file(press):
    assert fields(press("check", {}, file=upload(write_text(PUZZLE)))) == TYPED


def test_a_broken_import_opens_for_mending_and_names_what_it_left_out(press):
    pasted = write_text(PUZZLE).replace("PALM", "PALM, FIR").replace(", CHIN", "")
    response = press("import", {}, paste=pasted)
    assert "Group 1 had more than four words. Left out: FIR." in text(response, "[role=status]")
    assert "Group 2 (Body parts): 1 word is missing." in text(response, "#report")


def test_one_puzzle_is_picked_from_an_archive_of_thousands(press, client):
    entry = json.loads(write_json(PUZZLE))
    archive = [entry | {"title": f"No. {number}"} for number in range(2500)]
    archive[7] = entry | {"groups": entry["groups"][:3]}
    picker = press("import", file=upload(json.dumps(archive).ljust(5 << 20)))
    page = soup(picker)
    buttons = page.select(".wg-entries button")
    assert len(buttons) == 2499
    assert "Entry 8" in page.select_one(".wg-error li").text
    assert fields(picker) == TYPED  # for Cancel
    opened = client.post(reverse("grouping:create"), {"entry": buttons[-1]["value"]})
    assert fields(opened) == TYPED | {"title": "No. 2499"}


def test_a_post_from_another_site_is_refused(client):
    headers = {"Sec-Fetch-Site": "cross-site"}
    assert client.post(reverse("grouping:create"), TYPED, headers=headers).status_code == 403
