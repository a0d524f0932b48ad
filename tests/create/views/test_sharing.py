from dataclasses import replace
from urllib.parse import unquote

import pytest
from django.urls import reverse

from grouping.engine import Group, Puzzle
from grouping.engine.formats import read_puzzles
from grouping.storage import sealed_links
from tests.pages import parse

MARKUP = '"><script>alert(1)</script>'
PUZZLE = Puzzle(
    (
        Group("חיות", ("כלב", "חתול", "סוס", "פרה")),
        Group(MARKUP, ("=1+1", "<u>x</u>", "40,000", "Maße")),
        Group("Fruit", ("🍎", "🍌", "🍇", "🍒")),
        Group("Trees", ("OAK", "ELM", "ASH", "PINE")),
    ),
    title=MARKUP,
    author="<u>me</u>",
)
PRIVATE = [("edit",), ("preview",), ("share",), ("print",), ("export", "csv")]


def address(route, puzzle=PUZZLE, purpose="edit"):
    name, *arguments = route
    return reverse(f"grouping:{name}", args=[*arguments, sealed_links.seal(puzzle, purpose)])


def soup(response):
    assert response.status_code == 200
    return parse(response.content)


@pytest.mark.parametrize("route", PRIVATE)
def test_a_play_token_opens_no_page_with_answers(client, route):
    response = client.get(address(route, purpose="play"))
    assert response.status_code == 404
    assert b"link is damaged" in response.content


@pytest.mark.parametrize("route", PRIVATE)
def test_punctuation_is_forgiven_and_damage_is_named(client, route):
    url = address(route)
    for mangled in (url[:-1], f"{url}).", f"{url[:-1]},"):
        assert client.get(mangled)["Location"] == url
    for cut in (url[:-9], url.rsplit("/", 2)[0] + "/"):
        assert b"link is damaged" in client.get(cut, follow=True).content


@pytest.mark.parametrize("route", PRIVATE[:4])
def test_an_authors_text_stays_text(client, route):
    response = client.get(address(route))
    assert not soup(response).select("script:not([src]), style, [style], u")
    assert "private" in response["Cache-Control"]
    assert response["X-Robots-Tag"] == "noindex"


def test_the_share_page_has_both_links_and_shows_no_answer(client):
    page = soup(client.get(address(["share"])))
    play = "http://testserver" + address(["shared"], purpose="play")
    assert page.select_one("#play-link").text == play
    assert page.select_one("#edit-link").text == "http://testserver" + address(["edit"])
    frame = parse(page.select_one("#snippet").text).iframe
    assert (frame["src"], frame["title"]) == (play.replace("/p/", "/embed/p/"), MARKUP)
    assert soup(client.get(frame["src"])).select(".wg-board")
    assert "Trees" not in page.text


def test_the_share_page_offers_a_link_for_pupils_and_leads_to_their_results(client):
    page = soup(client.get(address(["share"])))
    pupils = address(["shared"], replace(PUZZLE, classroom=True), "play")
    assert page.select_one("#pupils-link").text == f"http://testserver{pupils}"
    results = page.find("a", string="Compare results")["href"]
    assert results.endswith(f"?edit={sealed_links.seal(PUZZLE, 'edit')}")
    assert client.get(results).status_code == 200


@pytest.mark.parametrize(
    ("origins", "note"),
    [
        ([], "does not allow framing"),
        (["https://school.example"], "only on: https://school.example"),
    ],
)
def test_the_snippet_says_where_it_will_work(client, settings, origins, note):
    settings.GROUPING = {"FRAME_ANCESTORS": origins}
    assert note in soup(client.get(address(["share"]))).text


def test_the_poster_does_not_lead_to_the_answers(client):
    response = client.get(address(["poster"], purpose="play"))
    assert soup(response).select(".wg-qr svg path")
    assert sealed_links.seal(PUZZLE, "edit").encode() not in response.content


def test_a_link_too_long_for_a_qr_code_still_shares(client):
    def noise(seed):
        return "".join(chr(0x4E00 + (seed * 60 + at) ** 2 % 20011) for at in range(60))

    groups = [Group(noise(n), tuple(noise(n + k) for k in (4, 8, 12, 16))) for n in range(4)]
    assert (
        "too much text for a QR code" in soup(client.get(address(["share"], Puzzle(groups)))).text
    )


def test_the_sheet_has_the_tiles_on_one_page_and_the_key_on_the_next(client):
    puzzle = replace(PUZZLE, layout=PUZZLE.words[::-1])
    sheet, key = soup(client.get(address(["print"], puzzle))).select(".wg-paper")
    assert [tile.text for tile in sheet.select("li")][:4] == ["PINE", "ASH", "ELM", "OAK"]
    assert "Trees" not in sheet.text
    assert [label.text for label in key.select("h3")] == [group.label for group in puzzle.groups]


@pytest.mark.parametrize("suffix", ["txt", "csv", "json"])
def test_an_export_reads_back_the_same(client, suffix):
    puzzle = replace(PUZZLE, layout=PUZZLE.words[::-1], rules="strict", hints=False)
    response = client.get(address(["export", suffix], puzzle))
    assert read_puzzles(response.content).puzzles == [puzzle]


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("", "puzzle.txt"),
        ("../CON", "con-puzzle.txt"),
        ('a"; b=c.exe', "a-b-c-exe-puzzle.txt"),
        ("हिन्दी 🎉", "हिन्दी-puzzle.txt"),
        ("x" * 120, "x" * 50 + "-puzzle.txt"),
    ],
)
def test_file_names_are_safe(client, title, name):
    header = client.get(address(["export", "txt"], replace(PUZZLE, title=title)))[
        "Content-Disposition"
    ]
    assert unquote(header) in (
        f'attachment; filename="{name}"',
        f"attachment; filename*=utf-8''{name}",
    )
