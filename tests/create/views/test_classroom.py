"""Shapes, letter case, kept drafts and a term at once."""

import csv
import json
from dataclasses import replace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from grouping.create.forms import Form
from grouping.create.letter_case import case_sensitive
from grouping.engine import Group
from grouping.engine.formats import read_puzzles, write_text
from grouping.engine.shape import SHAPES
from grouping.storage import sealed_links
from tests.player import Player, soup_of
from tests.samples import GARDEN, answers_of, numbered

UNFAIR = replace(
    GARDEN,
    groups=[
        Group("Trees", ("OAK", "ELM", "BIRCH", "PALM")),
        Group("Body parts", ("ELBOW", "KNEE", "GUM", "CHIN")),
        *GARDEN.groups[2:],
    ],
    decoys=(),
    proved=False,
)


def typed(puzzle):
    return Form.from_puzzle(puzzle).values


def sent_again(page):
    """What a browser would send from the maker's form."""
    inputs = page.select("input:not([type=radio], [type=checkbox], [type=file]), input[checked]")
    return {field["name"]: field.get("value", "on") for field in inputs}


def press(client, action, fields, **more):
    return client.post("/create/", fields | {"action": action} | more)


def shared(response):
    return sealed_links.unseal(response["Location"].split("/")[-2], "edit")


def upload(*puzzles):
    return SimpleUploadedFile("term.txt", "\n".join(map(write_text, puzzles)).encode())


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_every_shape_is_checked_shared_exported_and_printed(client, shape):
    puzzle = numbered(*shape, layout=numbered(*shape).words[::-1])
    page = soup_of(press(client, "check", typed(puzzle)))
    assert (len(page.select(".wg-words input")), bool(page.select(".wg-report"))) == (
        shape.tiles,
        1,
    )
    assert shared(press(client, "share", sent_again(page))) == puzzle
    token = sealed_links.seal(puzzle, "edit")
    assert read_puzzles(client.get(f"/create/export/csv/{token}/").content).puzzles == [puzzle]
    assert (
        len(soup_of(client.get(f"/create/print/{token}/")).select(".wg-paper-grid li"))
        == shape.tiles
    )


def test_a_smaller_shape_sets_words_aside_and_a_larger_brings_them_back(client):
    smaller = soup_of(press(client, "reshape", typed(numbered(5, 5)), groups="3", size="3"))
    assert "W1D, W1E" in smaller.select_one("#shape").text
    assert shared(press(client, "share", sent_again(smaller))) == numbered(3, 3)
    larger = soup_of(press(client, "reshape", sent_again(smaller), groups="5", size="5"))
    assert shared(press(client, "share", sent_again(larger))) == numbered(5, 5)


@pytest.mark.parametrize(
    ("action", "link"), [("preview", "Keep editing"), ("share", "Edit a copy")]
)
def test_words_set_aside_outlast_preview_and_share(client, action, link):
    smaller = sent_again(soup_of(press(client, "reshape", typed(numbered()), groups="3", size="3")))
    page = soup_of(client.get(press(client, action, smaller)["Location"]))
    assert sent_again(soup_of(client.get(page.find("a", string=link)["href"]))) == smaller


@pytest.mark.parametrize("action", ["check", "preview", "share", "share-anyway"])
def test_a_shape_that_was_chosen_is_shown_before_it_is_shared(client, action):
    page = soup_of(press(client, action, typed(numbered()), groups="3"))
    assert "You changed the shape" in page.select_one("#report").text
    assert "W4A" in page.select_one("#shape").text
    assert shared(press(client, "share", sent_again(page))) == numbered(3, 4)


def test_the_introduction_notes_language_and_pupils_switch_reach_the_link(client):
    more = {"intro": "Look twice.", "note-2": "Well done", "language": "es", "classroom": "on"}
    puzzle = shared(press(client, "share", typed(GARDEN) | more))
    assert (puzzle.intro, puzzle.language, puzzle.classroom) == ("Look twice.", "es", True)
    assert puzzle.groups[1].note == "Well done"
    refused = soup_of(press(client, "share", typed(GARDEN), intro="x" * 301))
    assert "introduction is over 300" in refused.select_one("#report").text


def test_a_draft_of_the_first_release_keeps_its_note_and_shape(client):
    fields = {"label-1": "Trees", "word-1-1": "OAK", "extra-1": "1:hidden:a: note", "groups": "3"}
    token = sealed_links.seal_text(json.dumps(fields), "draft 1")
    opened = Form.from_fields(sent_again(soup_of(client.get("/create/", {"draft": token}))))
    assert (opened.groups[0].note, opened.shape, opened.was_reshaped) == ("a: note", (3, 4), False)


@pytest.mark.parametrize(
    ("more", "warning", "is_kept"),
    [({"title": "T" * 1001}, "draft is too long", False), ({"paste": "x" * 99_000}, "paste", True)],
    ids=["field", "paste"],
)
def test_a_draft_that_is_not_kept_whole_says_so(client, more, warning, is_kept):
    response = client.post("/create/draft/", typed(GARDEN) | more)
    assert warning in soup_of(response).select_one("[role=alert]").text
    assert (response.status_code, "HX-Replace-Url" in response) == (200, is_kept)


@pytest.mark.parametrize(("groups", "size", "read_as"), [(3, 3, "3"), (5, 4, "5"), (3, 4, "4")])
def test_a_paste_that_names_no_shape(client, groups, size, read_as):
    lines = [
        line for line in write_text(numbered(groups, size)).splitlines() if "Shape" not in line
    ]
    page = soup_of(press(client, "import", {}, paste="\n".join(lines)))
    assert sent_again(page)["groups"] == read_as
    assert ("names no shape" in page.text, "Fix these" in page.text) == (
        read_as != "4",
        read_as == "4",
    )


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("pH mV Aa volt", "pH mV Aa"),
        ("Co CO iron", "Co CO"),
        ("Paris rome OSLO O’Neil Jean-Paul A 3D", ""),
        ("NaCl McCoy", "NaCl McCoy"),
    ],
)
def test_words_that_call_for_their_own_case(words, found):
    assert case_sensitive(words.split()) == found.split()


def test_letter_case_is_offered_and_then_kept(client):
    fields = typed(numbered()) | {"word-1-1": "Co", "word-2-1": "CO"}
    page = soup_of(press(client, "share", fields))
    assert page.select_one("#report a[href='#keep-case']")
    puzzle = shared(press(client, "share", fields | {"keep-case": "on"}))
    assert {"Co", "CO"} <= set(Player(f"/p/{sealed_links.seal(puzzle)}/").words)

    share = client.post("/create/", fields | {"action": "share", "word-2-1": "pH"}, follow=True)
    offer = soup_of(share).find("a", string="Show the words as typed")
    assert sent_again(soup_of(client.get(offer["href"])))["keep-case"] == "on"


def test_a_draft_comes_back_from_its_address_which_shows_no_word(client):
    fields = typed(numbered(5, 3, hints=False)) | {"word-2-2": ""}
    address = client.post("/create/draft/", fields | {"paste": "my notes"})["HX-Replace-Url"]
    assert "Set W1" not in address
    page = soup_of(client.get(address))
    assert Form.from_fields(sent_again(page)).values == fields
    assert page.textarea.text.strip() == "my notes"
    assert "damaged" in client.get(address[:-5]).text


def test_previews_share_meets_the_same_stop_and_its_moves_stay_there(client):
    for puzzle, stopped in ((UNFAIR, True), (numbered(), False)):
        preview = Player(press(client, "preview", typed(puzzle))["Location"], client)
        share = client.get(preview.page.find("a", string="Share")["href"], follow=True)
        assert ("Not shared yet" in share.text) is stopped
    preview.guess(*answers_of(puzzle))
    assert "You won" in preview.status
    assert not preview.form.select("pre, .wg-send")
    assert "Score: 0" in Player(soup_of(share).select_one("#play-link").text, client).text


@pytest.mark.parametrize("action", ["check", "share", "members:1", "reshape"])
def test_a_chosen_file_is_offered_whatever_was_pressed(client, action):
    page = soup_of(press(client, action, typed(numbered()), file=upload(GARDEN)))
    assert "Trees" in page.select_one(".wg-entries button").text
    assert Form.from_fields(sent_again(page)).values == typed(numbered())


@pytest.mark.parametrize(
    "fields",
    [{"entry": "\t" * 30_000}, {"entry": "\t" * 500_000}, {"paste": '"' * 5_000_000}],
    ids=["tabs", "many tabs", "refused paste"],
)
def test_no_answer_is_large(client, fields):
    assert len(press(client, "import", fields).content) < 30_000


def test_a_long_field_loses_none_of_the_others(client):
    response = press(client, "check", typed(numbered()) | {"title": "T" * 5000})
    assert (response.status_code, sent_again(soup_of(response))["word-4-4"]) == (400, "W4D")


def test_a_term_gives_every_link_a_sheet_of_codes_and_one_print_out(client):
    puzzles = [numbered(3, 3, title="=1+1", date="2027-01-08"), UNFAIR, numbered(tag="Z")]
    button = soup_of(press(client, "import", {}, file=upload(*puzzles))).select_one("[name=term]")
    page = soup_of(client.post("/create/term/", {"term": button["value"].replace("\n", "\r\n")}))
    rows = page.select(".wg-term")
    assert ["second solution" in row.text for row in rows] == [False, True, False]
    links = [row.pre.text for row in rows]
    for link, puzzle in zip(links, puzzles, strict=True):
        assert set(Player(link).words) == set(puzzle.words)

    def output(name):
        return client.post("/create/term/", sent_again(page.select("form")[1]) | {"output": name})

    _, *listed = csv.reader(output("links").content.decode("utf-8-sig").splitlines())
    assert [row[2] for row in listed] == links
    assert [row[0] for row in listed] == ["'=1+1", "Garden", "Puzzle 3"]
    assert len(soup_of(output("codes")).select(".wg-qr svg")) == 3
    assert "Set W1" not in output("codes").text
    print_out = soup_of(output("print"))
    assert (len(print_out.select(".wg-paper-grid")), len(print_out.select(".wg-answer"))) == (3, 11)


def test_a_whole_term_can_keep_its_case_and_be_for_pupils(client):
    puzzles = [numbered(tag="pH"), numbered(tag="mV")]
    button = soup_of(press(client, "import", {}, file=upload(*puzzles))).select_one("[name=term]")
    page = soup_of(client.post("/create/term/", {"term": button["value"]}))
    for name in ("keep-case", "classroom"):
        entries = page.select_one("[name=term]")["value"]
        fields = sent_again(page.form) | {"term": entries, name: "on"}
        page = soup_of(client.post("/create/term/", fields))
    links = [sealed_links.unseal(box.text.split("/")[-2]) for box in page.select(".wg-term pre")]
    assert [(puzzle.keep_case, puzzle.classroom) for puzzle in links] == [(True, True)] * 2


def test_a_term_has_a_stated_limit(client):
    response = client.post("/create/term/", {"term": "x\n" * 61})
    assert (response.status_code, "Up to 60" in response.text) == (400, True)
