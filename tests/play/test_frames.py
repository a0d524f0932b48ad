import pytest

from grouping.storage import sealed_links
from grouping.web.framing import may_frame
from tests.pages import parse
from tests.player import Player, soup_of
from tests.samples import CLASSIC_ANSWERS, GARDEN

LESSON = "https://school.example/lessons/4?week=2"


@pytest.fixture(autouse=True)
def _school(settings, set_clock):
    set_clock("2026-12-25T12:00")
    settings.GROUPING = {"NAME": "Quartet", "FRAME_ANCESTORS": ["https://school.example"]}


@pytest.mark.parametrize(
    ("referer", "shared"),
    [
        (f"{LESSON}&fbclid=1&utm_source=x", f"{LESSON}&result="),
        ("https://school.example/", "http://testserver/classic/?result="),
        ("https://school.example.evil.example/lesson", "http://testserver/classic/?result="),
    ],
)
def test_a_frame_plays_alone_and_shares_an_allowed_framing_page(client, referer, shared):
    player = Player("/classic/", client)
    player._show(client.get("/embed/classic/", headers={"Referer": referer}))
    player.guess(*CLASSIC_ANSWERS)
    assert player.response.request["PATH_INFO"] == "/embed/classic/"
    assert player.page.h1.text == "Quartet The classic"
    assert player.form.pre.text.split()[-1].startswith(shared)
    assert player.page.select("nav, a[href^='/']") == []


def test_a_result_in_the_framing_pages_address_invites(client):
    sender = Player("/classic/")
    sender.guess(*CLASSIC_ANSWERS)
    code = sender.form.pre.text.rpartition("=")[2]
    page = client.get("/embed/classic/", headers={"Referer": f"{LESSON}&result={code}"})
    assert soup_of(page).select_one(".wg-invitation")


def test_only_what_has_a_page_of_its_own_is_framed(client, settings):
    closed = ("daily/2027-01-08", f"preview/{sealed_links.seal(GARDEN)}", "p/1cut", "nothing")
    for address in ("daily", "daily/2026-11-02", "puzzles/high-tide"):
        assert client.get(f"/embed/{address}/").status_code == 200
    for address in closed:
        response = client.get(f"/embed/{address}/")
        assert (response.status_code, "X-Frame-Options" in response) == (404, False)
    settings.GROUPING = {"PAGES": []}
    for address in ("classic", "daily/2026-11-02", "puzzles/high-tide"):
        assert client.get(f"/embed/{address}/").status_code == 404


@pytest.mark.parametrize(
    ("path", "address"),
    [
        ("/", "daily"),
        ("/daily/2026-11-02/?utm_source=x", "daily/2026-11-02"),
        ("/classic", "classic"),
        ("/puzzles/high-tide/", "puzzles/high-tide"),
    ],
)
def test_a_pasted_address_becomes_its_frame(client, path, address):
    answer = client.get("/oembed/", {"url": f"http://testserver{path}", "maxwidth": 400}).json()
    frame = parse(answer["html"]).iframe
    assert frame["src"] == f"http://testserver/embed/{address}/"
    assert (answer["type"], answer["width"], answer["height"]) == (
        "rich",
        400,
        int(frame["height"]),
    )


def test_a_page_leads_to_its_own_oembed(client):
    token = sealed_links.seal(GARDEN)
    link = soup_of(client.get(f"/p/{token}/")).find("link", type="application/json+oembed")
    assert f"/embed/p/{token}/" in client.get(link["href"]).json()["html"]


@pytest.mark.parametrize(
    "url",
    [
        "",
        "http://[",
        "https://other.example/classic/",
        "http://testserver/stats/",
        "//testserver/p/1",
    ],
)
def test_oembed_knows_only_our_puzzles(client, url):
    assert client.get("/oembed/", {"url": url}).status_code == 404


@pytest.mark.parametrize(
    ("allowed", "page", "expected"),
    [
        ("https://*.school.example", "https://a.school.example/x", True),
        ("https://*.school.example", "https://school.example/x", False),
        ("https://school.example", "https://school.example:8443/x", False),
        ("https://school.example:*", "https://school.example:8443/x", True),
        ("https://school.example", "http://school.example/x", False),
        ("https://school.example", "https://school.example@other.example/", False),
        ("*", "javascript:alert(1)", False),
        ("https:", "https://any.example/x", True),
    ],
)
def test_origins_match_as_in_a_content_security_policy(settings, allowed, page, expected):
    settings.GROUPING = {"FRAME_ANCESTORS": [allowed]}
    assert may_frame(page) is expected
