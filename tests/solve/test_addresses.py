import logging
import random

import pytest
from django.test import Client

from grouping.standalone.logs import redact
from grouping.storage.sealed_links import seal_text
from grouping.web.guards import heavy_work
from tests.solve.visitor import ONE_AWAY, TREES, WORDS, Page, post, start

HTMX = {"HX-Request": "true"}


def visit(address, headers=None):
    return Page(Client().get(address, headers=headers))


def noise(count, first="a", last="z"):
    dice = random.Random(count)
    return "".join(chr(dice.randint(ord(first), ord(last))) for _ in range(count))


def test_every_step_has_an_address_that_shows_it_again_and_names_no_word():
    hinted = start("hint").press("hint")
    reported = hinted.report(TREES, "correct")
    at_odds = reported.report(ONE_AWAY, "wrong")
    steps = [hinted, reported, at_odds, reported.press("edit"), start("solve", WORDS[1:])]
    for page in steps:
        assert page.response.redirect_chain == [(page.address, 303)]
        assert visit(page.address).html == page.html
        assert not any(word in page.address.upper() for word in WORDS if len(word) > 4)
        assert not page.response.cookies


def test_htmx_is_told_the_address_and_gets_the_whole_page_on_going_back():
    update = post(HTMX, **start("hint").fields, action="suggest")
    restored = visit(update.response["HX-Push-Url"], HTMX)
    assert restored.soup.h1
    assert restored.to_try == update.to_try != set()
    refused = post(HTMX, words="OAK", action="hint")
    assert visit(refused.response["HX-Push-Url"], HTMX).status == 200


def test_the_first_answer_leaves_the_box_an_address_that_holds_its_text():
    update = post(HTMX, words=" ".join(WORDS), action="suggest")
    assert visit(update.response["HX-Replace-Url"], HTMX).typed == " ".join(WORDS)
    answer = visit(update.soup.select_one("[hx-push-url]")["hx-push-url"])
    assert answer.to_try == update.to_try != set()


def test_a_busy_answer_leaves_the_address_alone_and_a_reload_tries_again():
    with heavy_work():
        assert "HX-Push-Url" not in post(HTMX, words=", ".join(WORDS)).response
        page = start("solve")
    assert page.status == 503
    assert len(visit(page.address).groups) == 4


def test_a_form_of_the_first_release_is_answered_at_once():
    guess, hint = "\t".join(["correct", *TREES]), "kind"
    fields = {"view": "hints", "suggested": "", "guess": guess, "hint": hint}
    page = post(words=", ".join(WORDS), action="show", **fields)
    assert (page.status, page.groups) == (200, [set(TREES)])
    assert len(page.texts(".wg-ladder li:not(.wg-coming)")) == 1


def test_a_long_paste_is_cut_down_to_its_words():
    text = f'{{"words": {WORDS}, "id": "{noise(8000)}"}}'.replace("'", '"')
    page = visit("/solve/").press("solve", words=text)
    assert visit(page.address).texts(".wg-read li") == WORDS


def test_words_too_long_for_any_address_still_get_their_answer():
    letters = noise(20 * 60, "\U00020000", "\U0002a000")
    page = start("solve", [letters[at : at + 60] for at in range(0, len(letters), 60)])
    assert len(page.press("suggested:correct").groups) == 5


@pytest.mark.parametrize("damage", ["cut", "another purpose", "too long"])
def test_a_bad_address_says_so_above_an_empty_box(damage):
    token = {
        "cut": start("hint").address.partition("=")[2][:-1],
        "another purpose": seal_text('{"words":["OAK"]}', "play"),
        "too long": "1" * 5000,
    }[damage]
    page = visit(f"/solve/?state={token}")
    assert (page.status, page.typed) == (400, "")
    assert ("limit" if damage == "too long" else "damaged") in page.alert


def test_the_log_holds_no_address(caplog):
    page = start("solve", WORDS[1:])
    (refusal,) = (record for record in caplog.records if record.name == "django.request")
    served = logging.makeLogRecord(
        {"name": "django.server", "msg": "%s", "args": (f"GET {page.address} HTTP/1.1",)}
        | {"request": object(), "status_code": 400}
    )
    for record in (refusal, served):
        redact(record)
        assert record.getMessage() == "GET grouping:solve 400"


def test_an_address_of_the_first_release_opens_whole(settings):
    settings.SECRET_KEY = "a key that sealed these addresses"
    page = visit(
        "/solve/?state=12inzkiBdp7HmvznNGD1d9FJRocVaO6Fn3HeuJ8LDfWVkBf7IsDR0446ph5YPrm9rHXqqW5vr"
        "r91V52gNMnmCRen0hTiPJL5VJpPNYyFl4OkBOFrMvxQL8K3V4Isyi0qiue0YuLKUOqPOeQXPAXHkalwl3Gcra4J"
        "bByneR6u1uz9mEr3J05DwiH4YzhH7xgvdugfa1"
    )
    assert len(page.texts(".wg-read li")) == 8
    assert page.texts(".wg-guess") == ["One away OAK, MAPLE, BIRCH, MARS"]
    assert len(page.texts(".wg-ladder li:not(.wg-coming)")) == 1
