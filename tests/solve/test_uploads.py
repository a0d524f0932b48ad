import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from grouping.engine.screenshot import MAX_PICTURE_BYTES, Reading, SeenTile
from grouping.web.guards import heavy_work
from tests.engine.screenshot.sketches import WORDS as SHOWN
from tests.engine.screenshot.sketches import saved, sketch
from tests.solve.visitor import FLOWERS, PLANETS, TREES, Page, post, start


def first_page():
    return Page(Client().get("/solve/"))


def send(data, page=None, action="picture", **fields):
    picture = SimpleUploadedFile("board.png", data)
    return (page or first_page()).press(action, picture=picture, **fields)


@pytest.fixture
def seeing(monkeypatch):
    def see(texts, doubtful=(), warning=""):
        tiles = [SeenTile(text, text in doubtful) for text in texts]
        monkeypatch.setattr(
            "grouping.solve.uploads.read_picture", lambda _: Reading(tiles, warning)
        )

    return see


def test_the_words_come_back_in_the_box_and_nothing_is_solved_or_kept(settings, tmp_path):
    settings.FILE_UPLOAD_MAX_MEMORY_SIZE, settings.FILE_UPLOAD_TEMP_DIR = 1, tmp_path / "none"
    page = send(saved(sketch()), action="solve")
    assert page.typed == "OAK, MARS, MAPLE, VENUS\nBIRCH, SATURN, WILLOW, NEPTUNE"
    assert page.texts("#wg-seen")[0].startswith("8 words were read from the picture")
    assert (page.groups, page.texts("mark")) == ([], [])
    assert Page(Client().get(page.address)).html == page.html
    assert set(TREES) in page.press("solve").groups


def test_doubtful_and_unread_tiles_are_marked(seeing):
    seeing([*SHOWN[:6], "<B>", ""], doubtful=["<B>", ""])
    page = send(b"a picture")
    assert page.texts("mark") == ["<B>", "???"]
    assert page.texts(".wg-seen .wg-callout") == ["These may be misread: <B>, ???"]


def test_a_board_that_may_be_cut_says_so_and_keeps_its_words(seeing):
    seeing(TREES, warning="A row may be cut off.")
    page = send(b"a picture")
    assert page.texts(".wg-seen .wg-callout") == ["A row may be cut off."]
    assert page.typed == ", ".join(TREES)


def test_tiles_with_commas_and_quotes_reach_the_solver_whole(seeing):
    seeing(texts := [*SHOWN[:5], "20,000", "YES, PLEASE", '"HI"'])
    assert send(b"a picture").press("hint").texts(".wg-read li") == texts


def test_the_last_four_need_no_solver(seeing):
    seeing(TREES)
    assert "they are the last group" in send(b"a picture").html


def test_a_later_screenshot_keeps_the_reports(seeing):
    page = start("hint", TREES + PLANETS + FLOWERS).report([*TREES[:3], "TULIP"], "one_away")
    seeing(SHOWN)
    page = send(b"a picture", page.press("edit")).press("show")
    assert page.texts(".wg-guess") == ["One away OAK, MAPLE, BIRCH and a solved word"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "not a PNG"), (b"OAK", "not a PNG"), (b"x" * (MAX_PICTURE_BYTES + 9), "10 MB")],
    ids=["empty", "text", "too large"],
)
def test_a_bad_picture_is_explained_and_what_was_typed_stays(data, cause):
    page = send(data, words="OAK, ELM")
    assert (page.status, page.typed) == (400, "OAK, ELM")
    assert cause in page.alert


def test_the_button_without_a_picture_asks_for_one():
    assert "Choose a screenshot" in first_page().press("picture").alert


def test_a_picture_waits_its_turn_like_a_solve():
    with heavy_work():
        page = send(saved(sketch()), words="OAK")
    assert (page.status, page.typed) == (503, "OAK")


def test_a_caller_cannot_put_words_in_the_pages_mouth():
    page = post(action="edit", picture_error="Send money", seen="Send money")
    assert "Send money" not in page.html


def test_without_the_extra_the_page_offers_no_upload(monkeypatch):
    monkeypatch.setattr("grouping.solve.views.can_read_screenshots", lambda: False)
    assert "screenshot" not in first_page().html
    assert not first_page().soup.select("[type=file]")
