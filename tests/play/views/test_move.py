import pytest
from django.test import Client
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from grouping.signals import game_finished
from grouping.storage import sealed_links
from grouping.web.guards import heavy_work
from tests.player import Player, soup_of
from tests.samples import ANSWERS, GARDEN, TREES, WRONG

pytestmark = pytest.mark.usefixtures("samples")
PATH = "/puzzles/garden/"


def test_a_toggle_sends_one_tile_and_the_status():
    player = Player(PATH)
    response = player.toggle("OAK")
    (tile,) = soup_of(response).select("[type=checkbox]")
    assert (tile["aria-label"], tile.has_attr("checked")) == ("OAK", True)
    assert "1 of 4 selected" in response.text
    assert len(response.content) < 1024


def test_a_plain_move_is_answered_with_see_other():
    player = Player(PATH)
    player.press("Shuffle")
    response = player.client.post("/move/", player.fields("submit", TREES))
    assert (response.status_code, response["Location"]) == (303, PATH)


@pytest.mark.parametrize("headers", [{}, {"HX-Request": "true"}])
@pytest.mark.parametrize(
    "change",
    [
        {"wg-move": "toggle:16"},
        {"wg-move": "toggle:-1"},
        {"wg-move": "toggle:²"},
        {"wg-move": "win"},
        {"wg-move": ""},
        {"wg-tile": "x"},
        {"wg-tile": "16"},
        {"wg-seen": "soon"},
        {"wg-copy": "9" * 5000},
        {"wg-board": "p/1damaged"},
    ],
)
def test_a_malformed_move_gets_400_and_changes_nothing(change, headers):
    player = Player(PATH)
    response = player.client.post("/move/", player.fields("clear") | change, headers=headers)
    assert response.status_code == 400
    assert not response.cookies


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from(["wg-move", "wg-board", "wg-host", "wg-seen", "wg-clock", "wg-tile"]),
    st.sampled_from(["", "p/", "daily/", "puzzles/", "/", "//["]),
    st.text(max_size=20),
    st.booleans(),
)
def test_no_form_crashes_a_move(field, prefix, text, with_htmx):
    form = {"wg-board": "classic", "wg-seen": "1.", "wg-move": "clear", field: prefix + text}
    headers = {"HX-Request": "true"} if with_htmx else {}
    assert Client().post("/move/", form, headers=headers, follow=True).status_code < 500


def test_a_stale_page_cannot_submit_words_that_it_does_not_show():
    player = Player(PATH)
    other_tab = Player(PATH, player.client)
    for word in WRONG[0]:
        other_tab.toggle(word)
    update = soup_of(player.send("submit", TREES))
    assert "Nothing was submitted" in update.text
    assert {tile["aria-label"] for tile in update.select("[checked]")} == set(WRONG[0])
    assert "Mistakes: 0 of 4" in update.text


@pytest.mark.parametrize(
    "spoil",
    [lambda value: value[:-3], lambda value: "1B" + value[2:], lambda value: "nonsense"],
    ids=["cut", "forged", "nonsense"],
)
@pytest.mark.parametrize("how", ["reload", "plain", "htmx"])
def test_a_spoiled_cookie_gives_a_fresh_game_and_a_notice(spoil, how):
    player = Player(PATH)
    player.guess(TREES)
    ((name, value),) = player.cookies.items()
    player.client.cookies[name] = spoil(value)
    if how == "htmx":
        text = soup_of(player.toggle("YEN")).text
    else:
        player.open(PATH) if how == "reload" else player.press("Shuffle")
        text = player.text
    assert "could not be read" in text
    assert "Score: 0" in text
    player.open(PATH)
    player.guess(TREES)
    assert "Score: 250" in player.text


def test_games_and_links_outlive_a_key_rotation(settings):
    path = f"/p/{sealed_links.seal(GARDEN)}/"
    player = Player(path)
    player.guess(TREES)
    settings.SECRET_KEY_FALLBACKS = [settings.SECRET_KEY]
    settings.SECRET_KEY = "the next key"
    for either in (path, f"/p/{sealed_links.seal(GARDEN)}/"):
        player.open(either)
        assert "Score: 250" in player.text


def test_a_plain_form_is_told_of_blocked_cookies():
    player = Player(PATH)
    hop = player.client.post("/move/", player.fields("submit", TREES))["Location"]
    assert "Cookies are blocked" in Client().get(hop).text


@pytest.mark.parametrize("target", ["https://other.example/", "//other.example/", "/\\other"])
def test_resume_stays_on_the_site(client, target):
    client.cookies["wg_zone"] = "UTC"
    assert client.get("/resume/", {"next": target})["Location"] == "/"


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Sec-Fetch-Site": "same-origin"}, 303),
        ({"Origin": "http://testserver"}, 303),
        ({"Sec-Fetch-Site": "cross-site", "Origin": "https://other.example"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Origin": "https://other.example"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_cross_site_posts_are_refused(headers, status):
    player = Player(PATH, Client(enforce_csrf_checks=True))
    response = player.client.post("/move/", player.fields("clear"), headers=headers)
    assert response.status_code == status
    assert bool(response.cookies) is (status == 303)


def test_the_signal_is_sent_once_a_game_and_marks_replays():
    heard = []

    def listen(address, won, score, mistakes, replay, **rest):
        heard.append((address, won, score, mistakes, replay))

    game_finished.connect(listen)
    player = Player(PATH)
    player.guess(*WRONG)
    player.press("Submit four")
    player.restart()
    player.guess(*ANSWERS)
    game_finished.disconnect(listen)
    assert heard == [
        ("puzzles/garden", False, 0, 4, False),
        ("puzzles/garden", True, 1000, 0, True),
    ]


def test_excess_heavy_work_is_turned_away_while_moves_get_through(client):
    with heavy_work():
        response = client.post("/practice/")
        assert (response.status_code, response["Retry-After"]) == (503, "2")
        assert Player(PATH).toggle("OAK").status_code == 200
    assert client.post("/practice/").status_code == 303


def test_a_failing_receiver_does_not_cost_the_last_move():
    def fail(**kwargs):
        raise RuntimeError

    game_finished.connect(fail)
    player = Player(PATH)
    player.guess(*ANSWERS)
    game_finished.disconnect(fail)
    assert "You won" in player.status


def test_trusted_origins_may_post(client, settings):
    settings.CSRF_TRUSTED_ORIGINS = ["https://*.school.example"]
    form = Player(PATH).fields("clear")
    for host, status in [("a.school.example", 303), ("notschool.example", 403)]:
        headers = {"Origin": f"https://{host}", "Sec-Fetch-Site": "cross-site"}
        assert client.post("/move/", form, headers=headers).status_code == status
