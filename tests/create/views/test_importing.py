"""The import page: its menus of roles, its pool of groups, and the file that it carries."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from grouping.create import column_menus
from grouping.engine.formats.tables.roles import ROLES
from grouping.web.field_limits import FIELD_LIMITS
from tests.engine.formats.tables.test_roles import ASKED, ONE, POOL
from tests.engine.formats.test_files import HEADER, table
from tests.pages import parse


@pytest.fixture
def upload(client):
    def post(text, **typed):
        file = SimpleUploadedFile("puzzles", text.encode())
        return parse(client.post("/create/", {"action": "import", "file": file, **typed}).content)

    return post


@pytest.fixture
def press(client):
    """Sends a button's form as a browser would, with some of its fields changed."""

    def post(page, selector, **changes):
        button = page.select_one(selector)
        form, sent = button.find_parent("form"), {button["name"]: [button["value"]]}
        for field in form.select("input[type=hidden], input[checked], select"):
            chosen = field.select_one("[selected]") or field.select_one("option") or field
            sent.setdefault(field["name"], []).append(chosen.get("value", "on"))
        return parse(client.post(button.get("formaction", form["action"]), sent | changes).content)

    return post


def roles(page):
    return [option["value"] for option in page.select("th [selected]")]


def offered(page):
    return [button.span.text for button in page.select(".wg-entries button")]


def typed_labels(page):
    return [field["value"] for field in page.select("input[name^=label-]") if field["value"]]


def test_every_role_is_in_the_menu():
    assert set(column_menus.ROLE_NAMES) == set(ROLES)


def test_a_plain_table_opens_at_once_and_can_still_be_corrected(upload, press):
    form = upload(table([HEADER, *ONE]))
    assert typed_labels(form) == ["Trees", "Fish", "Planets", "Flowers"]
    page = press(form, "button[name=source]")
    assert roles(page) == ["label", "word", "word", "word", "word"]
    page = press(page, "#read", **{"role-0": ["word", "word", "word", "word", "label"]})
    assert offered(page) == ["Pine · Sole · Saturn · Daisy"]
    assert typed_labels(press(page, ".wg-entries button")) == ["Pine", "Sole", "Saturn", "Daisy"]


def test_a_column_that_was_left_out_can_be_given_a_role(upload, press):
    page = upload(table([["Topic", "Group", *HEADER[1:]], *(["Nature", *row] for row in ONE)]))
    assert page.select_one("#columns[open]")
    assert roles(page)[:2] == ["skip", "label"]
    page = press(page, "#read", **{"role-0": ["title", *roles(page)[1:]]})
    assert press(page, ".wg-entries button").select_one("#title")["value"] == "Nature"


@pytest.mark.parametrize(
    "question", ["labels could be in “tema” or “pista”", "a whole board, and not"]
)
def test_the_page_asks_and_takes_its_own_reading_for_an_answer(upload, press, question):
    page = upload(ASKED[question])
    assert question in page.text
    assert offered(page) == []
    assert offered(press(page, "#read")) == ["Trees · Fish · Planets · Flowers"]


def test_roles_that_give_no_puzzle_lose_neither_the_file_nor_what_was_typed(upload, press):
    page = upload(ASKED["a whole board, and not"], title="Mine")
    page = press(page, "#read", **{"role-0": ["skip", "skip"]})
    assert "No puzzle was found" in page.select_one("[role=alert]").text
    page = press(page, "#read", **{"role-0": ["words", "label"]})
    assert len(offered(page)) == 1
    assert press(page, "[value=resume]").select_one("#title")["value"] == "Mine"


def test_a_table_can_be_turned_or_given_a_header(upload, press):
    page = upload(table([list("pqrst"), *ONE]))
    assert offered(
        press(page, "#read", **{"header-0": "on", "runs-0": "across", "ran-0": "across"})
    ) == ["Trees · Fish · Planets · Flowers"]
    turned = press(page, "#read", **{"runs-0": "down", "ran-0": "across"})
    assert offered(turned) == ["p · q · r · s · t"]


def test_weeks_of_one_shape_open_and_a_shape_can_be_chosen(upload, press):
    weeks = upload(table([["Week", *HEADER], *([n // 3, *row] for n, row in enumerate(POOL))]))
    assert offered(weeks)[:2] == ["Trees · Fish · Planets", "Flowers · Metals · Birds"]
    dealt = press(upload(table([HEADER, *POOL])), "#read", shape="3 groups of 4")
    assert offered(dealt) == offered(weeks)


def test_groups_are_ticked_from_a_pool(upload, press):
    page = upload(table([["Author", "Class 4"], HEADER, *POOL[:11]]))
    boxes = [box["value"] for box in page.select("#pool[open] [name=group]")]
    page = press(page, "#open-ticked", group=boxes[1:3])
    assert "You ticked 2" in page.select_one("#pool [role=alert]").text
    assert len(page.select("[name=group][checked]")) == 2
    form = press(page, "#open-ticked", group=[*boxes[1:3], boxes[10]])
    assert typed_labels(form) == ["Fish", "Planets", "Rivers"]
    assert form.select_one("[name=author]")["value"] == "Class 4"
    assert not form.select("[aria-invalid]")


def test_only_the_first_few_faults_are_listed(upload):
    page = upload(json.dumps([{"groups": [{"label": "A", "words": ["B"]}]}] * 500))
    assert len(page.select(".wg-picker li")) == 11
    assert "And 490 more." in page.text


def test_a_file_too_large_to_carry_says_so(upload, monkeypatch):
    monkeypatch.setitem(FIELD_LIMITS, "source", 10)
    page = upload(table([HEADER, *POOL]))
    assert "too large to correct here" in page.text
    assert len(offered(page)) == 3


@pytest.mark.parametrize(
    "source", ["", "é", "AAAA", column_menus.carried(b" " * (6 << 20))], ids=len
)
def test_a_damaged_or_oversized_source_gets_a_message(client, source):
    assert "did not come back whole" in client.post("/create/import/", {"source": source}).text
