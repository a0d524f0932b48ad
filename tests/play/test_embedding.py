import django
import pytest
from django.core.cache import cache
from django.template import Context, Template, TemplateSyntaxError
from django.test import Client
from django.utils.deprecation import MiddlewareMixin

from tests.host import site
from tests.player import Player, soup_of
from tests.samples import CLASSIC_ANSWERS, SUN, TREES
from tests.together.samples import link_to

pytestmark = pytest.mark.usefixtures("host")


def htmx_scripts(response):
    return [s["src"] for s in soup_of(response)("script") if "/htmx-" in s["src"]]


def test_the_whole_app_works_under_a_prefix():
    player = Player("/games/puzzles/garden/")
    player.guess(TREES)
    assert "Score: 250" in player.text
    assert all(link["href"].startswith("/games/") for link in player.page("a"))


def test_a_plain_move_goes_on_in_a_page_that_leads_back_to_the_hosts(host):
    host.GROUPING = {"PAGES": []}
    player = Player("/plain/?page=2")
    player.guess(*CLASSIC_ANSWERS[:2])
    assert "Score: 500" in player.text
    player.open(player.page.find("a", string="Back to the page that this puzzle is on")["href"])
    assert player.response.request["QUERY_STRING"] == "page=2"
    player.open(player.form.noscript.a["href"])
    assert "Score: 500" in player.text
    assert player.client.get("/games/board/classic/?from=/plain/&pass=0").status_code == 404


def test_two_boards_of_one_puzzle_are_independent():
    player = Player("/twins/", board=1)
    ids = [element["id"] for element in player.page.select("[id]")]
    assert len(ids) == len(set(ids))
    player.index = 0
    player.guess(TREES)
    player.open("/twins/")
    own_pages = [Player(a["href"], player.client) for a in player.page.select("noscript a")]
    assert ["Score: 250" in page.text for page in own_pages] == [False, True, False]


def test_a_cached_fragment_never_holds_a_game():
    player = Player("/fragment/")
    player.guess(SUN)
    for address in (player.response.redirect_chain[-1][0], "/fragment/"):
        cache.clear()
        player.open(address)
        assert "Score: 0" in Player("/fragment/").text


@pytest.mark.parametrize(
    ("address", "shown"),
    [
        ("daily/2026-12-01", "daily/2026-12-01"),
        ("puzzles/garden", "puzzles/garden"),
        ("daily/2099-01-01", "This puzzle is not out."),
        ("daily/soon", "This puzzle is not out."),
        ("p/1damaged", "This puzzle cannot be played."),
    ],
)
def test_the_tag_takes_any_address(address, shown):
    template = Template("{% load grouping %}{% grouping_board address %}")
    assert shown in template.render(Context({"address": address}))


@pytest.mark.parametrize("path", ["/plain/", "/cached/plain/", "/games/classic/"])
def test_no_player_sees_anothers_game_through_a_cache(host, path):
    host.MIDDLEWARE = site.CACHED
    player = Player(path)
    player.guess(SUN)
    assert "Score: 250" in player.text
    for address in (path, player.response.redirect_chain[-1][0]):
        player.open(address)
        assert "Score: 0" in Player(address).text


def test_htmx_is_loaded_once_whoever_loads_it(client, host):
    assert len(htmx_scripts(client.get("/plain/"))) == 1
    assert len(htmx_scripts(client.get("/boosted/"))) == 1
    assert htmx_scripts(client.get("/plain/", headers={"HX-Request": "true"})) == []
    host.GROUPING = {"HTMX_VERSION": 4}
    assert "htmx-4" in htmx_scripts(client.get("/plain/"))[0]
    host.GROUPING = {"LOAD_HTMX": False}
    assert htmx_scripts(client.get("/plain/")) == []


def test_the_tag_needs_no_request_and_names_an_unknown_puzzle():
    template = Template("{% load grouping %}{% grouping_board name %}")
    assert "SUNDEW" in template.render(Context({"name": "classic"}))
    with pytest.raises(TemplateSyntaxError, match="'nowhere' is not"):
        template.render(Context({"name": "nowhere"}))


def test_numbers_in_forms_are_not_localised(host):
    host.USE_THOUSAND_SEPARATOR, host.LANGUAGE_CODE = True, "de"
    player = Player("/games/classic/")
    player.guess(SUN)
    assert "Punkte: 250" in player.text


def test_framing_is_allowed_for_the_named_origins_alone(host):
    host.GROUPING = {"FRAME_ANCESTORS": ["https://school.example"]}
    response = Client().get("/games/classic/")
    assert "X-Frame-Options" not in response
    assert response["Content-Security-Policy"] == "frame-ancestors 'self' https://school.example"


@pytest.mark.skipif(django.VERSION < (6, 0), reason="Django 6 brought the CSP middleware")
def test_framing_adds_to_the_sites_own_policy(host):
    host.GROUPING = {"FRAME_ANCESTORS": ["https://school.example"]}
    host.MIDDLEWARE = [*site.MIDDLEWARE, "django.middleware.csp.ContentSecurityPolicyMiddleware"]
    host.SECURE_CSP = {"default-src": ["'self'"], "frame-ancestors": ["'none'"]}
    policy = Client().get("/games/classic/")["Content-Security-Policy"]
    assert policy == "default-src 'self'; frame-ancestors 'self' https://school.example"


def test_a_broken_file_leaves_the_hosts_page_up(client, host, tmp_path):
    (tmp_path / "garden.txt").write_text("Trees: OAK, ELM")
    host.GROUPING = {"PUZZLE_DIR": tmp_path}
    assert "This puzzle cannot be played" in client.get("/twins/").text


def test_a_plain_move_past_midnight_stays_with_its_daily(set_clock):
    set_clock("2026-12-25T23:59")
    player = Player("/twins/", board=2)
    words, player.index = player.words, 0
    set_clock("2026-12-26T00:01")
    player.press("Clear selection")
    assert player.words == words


@pytest.mark.parametrize(
    "source",
    [
        '{% for name in names %}{% include "host/"|add:name %}{% endfor %}',
        "{% if nothing %}{% include empty %}{% endif %}",
        '{% if nothing %}{% include "broken.html" %}{% endif %}',
    ],
)
def test_looking_for_htmx_never_breaks_a_page(host, tmp_path, source):
    (tmp_path / "broken.html").write_text("{% unheard_of %}")
    host.TEMPLATES = [host.TEMPLATES[0] | {"DIRS": [tmp_path]}]
    page = Template("{% load grouping %}{% grouping_board 'classic' %}" + source)
    assert page.render(Context({"names": [], "empty": ""})).count("htmx-2") == 1


def test_the_result_leads_to_the_hosts_page():
    player = Player("/plain/?page=2&utm_source=mail")
    player.guess(*CLASSIC_ANSWERS)
    assert "\nhttp://testserver/plain/?page=2&result=1" in player.form.pre.text


def test_a_result_reaches_a_hosts_board_by_the_browser_and_never_by_a_cache():
    code = link_to("classic", CLASSIC_ANSWERS, name="Ana Lee").partition("=")[2]
    link = f"http://testserver/fragment/?result={code}"
    with_htmx, without = Player(link), Player(link)
    assert not any(private in with_htmx.response.text for private in (code, "Ana Lee"))
    headers = {"HX-Request": "true", "HX-Current-URL": link}
    arrival = with_htmx.client.post("/games/move/", with_htmx.fields("arrive"), headers=headers)
    assert "Ana Lee" in soup_of(arrival).select_one(".wg-invitation").text
    without.client.defaults["HTTP_REFERER"] = link
    without.guess(SUN)
    assert "Ana Lee" in without.form.select_one(".wg-invitation").text
    with_htmx.guess(*CLASSIC_ANSWERS)
    without.guess(*CLASSIC_ANSWERS[1:])
    assert all("You tied with Ana Lee" in player.text for player in (with_htmx, without))


def test_under_a_login_wall_only_the_public_board_plays(host):
    host.INSTALLED_APPS = [
        *host.INSTALLED_APPS,
        "django.contrib.contenttypes",
        "django.contrib.auth",
    ]
    wall = "django.contrib.auth.middleware.LoginRequiredMiddleware"
    host.MIDDLEWARE = [*site.MIDDLEWARE, "tests.host.site.reader", wall]
    player = Player("/plain/")
    player.guess(SUN)
    assert "Score: 250" in player.text
    assert player.client.get("/games/keys/?board=00000000&ok=1").status_code == 200
    assert player.client.get("/games/classic/").status_code == 302
    other_board = {"wg-board": "puzzles/garden"}
    assert player.send("clear", **other_board).status_code == 403
    assert player.send("clear", **{"wg-pass": ""}).status_code == 403
    player.client.cookies["member"] = "yes"
    assert player.send("clear", **other_board).status_code == 200


def test_a_subclass_of_a_csp_middleware_keeps_the_hosts_policy(host, monkeypatch):
    # django-csp's class, as far as this test needs it.
    theirs = type("CSPMiddleware", (MiddlewareMixin,), {"__module__": "csp.middleware"})
    monkeypatch.setattr(site, "Subclass", type("Subclass", (theirs,), {}), raising=False)
    host.GROUPING = {"FRAME_ANCESTORS": ["https://school.example"]}
    host.MIDDLEWARE = [*site.MIDDLEWARE, "tests.host.site.Subclass"]
    response = Client().get("/games/classic/")
    assert "Content-Security-Policy" not in response
    assert response._csp_replace == {"frame-ancestors": ["'self'", "https://school.example"]}
