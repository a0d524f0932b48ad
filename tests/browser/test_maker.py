import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from grouping.storage import sealed_links
from tests.samples import numbered

GROUPS = {
    "Trees": ["OAK", "ELM", "BIRCH", "PALM"],
    "Body parts": ["ELBOW", "KNEE", "ANKLE", "CHIN"],
    "Planets": ["MARS", "VENUS", "SATURN", "NEPTUNE"],
    "___ ball": ["BASE", "BASKET", "SNOW", "MEAT"],
}
LINES = "".join(f"{label}: {', '.join(words)}\n" for label, words in GROUPS.items())
either_way = pytest.mark.parametrize("javascript", [True, False], ids=["js", "no-js"])


def group(page, number):
    return page.get_by_role("group", name=f"Group {number}")


def press(scope, name, role="button"):
    # Not expect_navigation(), which a kept draft's new address would satisfy.
    with getattr(scope, "page", scope).expect_event("load"):
        scope.get_by_role(role, name=name, exact=True).click()


def back(page):
    with page.expect_event("load"):  # go_back() alone also ends at a kept draft's new address
        page.go_back()


def fill(page):
    page.goto("/create/")
    page.get_by_label("Title").fill("Friday quiz")
    for number, (label, words) in enumerate(GROUPS.items(), 1):
        group(page, number).get_by_label("What links them").fill(label)
        for place, word in enumerate(words, 1):
            group(page, number).get_by_label(f"Word {place}").fill(word)


def typed(page):
    return [field.input_value() for field in page.locator("input[dir=auto]").all()]


def paste(page, text):
    page.get_by_text("Paste or upload it").click()
    page.get_by_label("Paste four lines").fill(text)
    press(page, "Import")


@either_way
def test_make_check_share_play_and_print(new_page, javascript):
    author = new_page(java_script_enabled=javascript)
    fill(author)
    group(author, 3).get_by_label("Word 4").fill("")
    press(author, "Check puzzle")
    expect(author.get_by_role("alert")).to_contain_text("Group 3 (Planets): 1 word is missing.")
    press(group(author, 3), "Suggest words")
    press(group(author, 3), "NEPTUNE")
    with author.expect_event("load"):
        author.get_by_label("Author").press("Enter")
    expect(author.get_by_role("heading", name="We know of only one solution")).to_be_in_viewport()
    press(author, "Share")
    link = author.locator("#play-link").inner_text()
    assert len(link) < 600
    author.locator("#play-link").click()
    assert author.evaluate("getSelection().toString()").strip() == link

    player = new_page(java_script_enabled=javascript)
    player.goto(f"{link}).")
    expect(player.get_by_role("heading", name="Friday quiz")).to_be_visible()
    assert "Planets" not in player.content()
    for label, words in GROUPS.items():
        for word in words:
            player.get_by_role("checkbox", name=word, exact=True).locator("xpath=../..").click()
        player.get_by_role("button", name="Submit four").click()
        expect(player.get_by_role("heading", name=label)).to_be_visible()
    expect(player.get_by_role("status")).to_contain_text("You won!")

    with author.expect_download() as download:
        author.get_by_role("link", name="CSV").click()
    assert download.value.suggested_filename == "friday-quiz-puzzle.csv"
    press(author, "Printable sheet", "link")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", author.pdf(format=paper))) == 2


@either_way
@pytest.mark.parametrize("button", ["Preview", "Share", "Check again"])
def test_back_loses_nothing(new_page, javascript, button):
    page = new_page(java_script_enabled=javascript)
    fill(page)
    first = typed(page)
    press(page, "Preview")
    back(page)
    assert typed(page) == first

    press(page, "Check puzzle")  # from here on, Back returns to the answer to a POST
    page.get_by_label("Author").fill("Typed after the check")
    second = typed(page)
    press(page, button)
    back(page)
    assert typed(page) == second


@either_way
def test_back_undoes_an_import(new_page, javascript):
    page = new_page(java_script_enabled=javascript)
    page.goto("/create/")
    page.get_by_label("Title").fill("Mine")
    paste(page, LINES)
    assert "NEPTUNE" in typed(page)
    back(page)
    assert [value for value in typed(page) if value] == ["Mine"]


def test_pick_from_an_uploaded_file_then_pick_again(page):
    page.goto("/create/")
    page.get_by_text("Paste or upload it").click()
    content = f"{LINES}\n{LINES.replace('Trees', 'Woods')}".encode("utf-16")
    file = {"name": "two.txt", "mimeType": "text/plain", "buffer": content}
    page.get_by_label("Or choose a file").set_input_files(file)
    press(page, "Import")
    for label in ("Woods", "Trees"):
        page.get_by_role("button", name=label).click()
        expect(group(page, 1).get_by_label("What links them")).to_have_value(label)
        back(page)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_page_is_accessible_and_fits_a_small_phone(new_page, violations, scheme):
    page = new_page(width=320, color_scheme=scheme)

    def audit():
        assert violations(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= 320

    page.goto("/create/")
    press(page, "Check puzzle")
    audit()
    paste(page, f"{LINES.replace('ANKLE', 'GUM')}\n{LINES.replace('OAK, ', '')}")
    audit()
    page.locator(".wg-entries button").click()
    press(group(page, 2), "Red herrings")
    audit()
    press(page, "Check puzzle")
    audit()
    press(page, "Share anyway")
    audit()
    expect(page.locator(".wg-qr")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.locator(".wg-qr path")).to_have_css("stroke", "rgb(0, 0, 0)")
    for link in ("Printable sheet", "Show the code large"):
        press(page, link, "link")
        audit()
        back(page)


@pytest.mark.parametrize("version", [2, 4])
def test_a_reload_keeps_the_draft_and_back_is_not_flooded(page, settings, version):
    settings.GROUPING = {"HTMX_VERSION": version}
    page.goto("/create/")
    entries = page.evaluate("history.length")

    def type_and_reload(field, text):
        before = page.url
        field.fill(text)
        page.wait_for_url(lambda url: url != before)
        page.reload()
        expect(field).to_have_value(text)

    type_and_reload(group(page, 1).get_by_label("Word 1"), "pH")
    expect(page.get_by_text("even pH")).to_be_visible()
    assert page.evaluate("history.length") == entries
    press(page, "Check puzzle")
    page.wait_for_url(re.compile("draft="))
    type_and_reload(page.get_by_label("Title"), "Acids")
    assert [value for value in typed(page) if value] == ["Acids", "pH"]


@pytest.mark.parametrize("version", [2, 4])
def test_a_draft_that_cannot_be_saved_says_so_until_it_is(page, server, settings, version):
    settings.GROUPING = {"HTMX_VERSION": version}
    with page.expect_response("**/draft/unsaved/"):
        page.goto("/create/")
    server.down = True
    group(page, 4).get_by_label("Word 1").fill("oak")
    expect(page.get_by_text("Your draft is not being saved")).to_be_in_viewport()
    server.down = False
    group(page, 4).get_by_label("Word 2").fill("elm")
    expect(page.get_by_text("Your draft is not being saved")).to_have_count(0)


def test_the_largest_board_fits_a_projector_to_the_end(new_page):
    puzzle = numbered(5, 5, intro="Sort them.")
    puzzle = replace(puzzle, groups=[replace(each, note="A note") for each in puzzle.groups])
    page = new_page(width=1280, height=720)
    page.goto(f"/create/present/{sealed_links.seal(puzzle, 'edit')}/")
    for number in range(5):
        page.get_by_role("button", name="Reveal").nth(number).click()
        expect(page.locator(".wg-band")).to_have_count(number + 1)
        assert page.evaluate("document.documentElement.scrollHeight") <= 720
    expect(page.get_by_text("You won")).to_have_count(0)


@either_way
def test_a_subject_then_a_swap_then_a_group_of_ones_own(new_page, violations, javascript):
    page = new_page(java_script_enabled=javascript)
    page.goto("/create/")
    page.get_by_text("Start from a subject").click()
    page.get_by_label("Subject").select_option("biology")
    press(page, "Deal a draft")
    expect(page.get_by_text("Here is a draft")).to_be_in_viewport()
    dealt = typed(page)
    press(group(page, 2), "Swap this group")
    assert typed(page) != dealt
    group(page, 1).get_by_label("What links them").fill("Mine now")
    press(page, "Finish it for me")
    expect(group(page, 1).get_by_label("What links them")).to_have_value("Mine now")
    expect(page.get_by_role("button", name="Swap this group")).to_have_count(3)
    assert not javascript or violations(page) == []
