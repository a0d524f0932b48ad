import re
import subprocess
import sys
from dataclasses import replace
from itertools import permutations

import pytest

from grouping.catalog import library
from grouping.engine import Group
from grouping.engine.classic import CLASSIC
from grouping.storage import sealed_links
from tests.player import Player, soup_of
from tests.samples import (
    ANSWERS,
    AWKWARD,
    CLASSIC_ANSWERS,
    CLASSIC_WRONG,
    GARDEN,
    HAND,
    ONE_AWAY,
    SUN,
    TREES,
    WRONG,
)

pytestmark = pytest.mark.usefixtures("samples")
PATH = "/puzzles/garden/"


def test_the_classic_from_start_to_win_and_restart():
    player = Player("/classic/")
    assert player.words == list(CLASSIC.tiles)
    assert "Shuffle" not in player.text
    player.guess(SUN)
    panel = player.form.select_one(".wg-band")
    assert player.form.find(id=panel["aria-labelledby"]).text == "starts with SUN"
    assert ", ".join(SUN) in panel.text
    assert player.tile("SUNDEW")["aria-disabled"] == "true"
    player.guess(CLASSIC_WRONG[0][1:])
    assert "Select four" in player.status
    player.press("Clear selection")
    assert "Score: 250" in player.text
    assert "Mistakes: 0 of 2" in player.text
    player.guess(*CLASSIC_ANSWERS[1:])
    assert "Score: 1,000" in player.text
    player.press("Restart")
    assert "Score: 0" in player.text
    assert player.words == list(CLASSIC.tiles)


def test_a_deadlock_keeps_the_answers_hidden_everywhere():
    player = Player("/classic/")
    player.guess((*SUN[:3], "CIVIC"), CLASSIC_WRONG[0])
    assert "Mistakes: 2 of 2" in player.text
    html = player.response.text
    assert not any(group.label in html for group in CLASSIC.groups)
    assert "🟨" not in html
    assert "One away" not in html
    assert player.client.get("/review/classic/")["Location"] == "/classic/"
    player.guess(SUN)
    assert player.selected == set(CLASSIC_WRONG[0])


def test_wrong_guesses_stay_listed_and_a_repeat_is_free():
    player = Player(PATH)
    player.guess(ONE_AWAY, WRONG[0], ONE_AWAY)
    assert "already tried" in player.status
    assert "Mistakes: 2 of 4" in player.text
    assert ["One away" in item.text for item in player.form.select(".wg-notes li")] == [True, False]


def test_a_loss_reveals_the_rest_with_named_levels():
    player = Player(PATH)
    player.guess(*WRONG)
    levels = [" ".join(level.text.split()) for level in player.form.select(".wg-band-level")]
    assert levels[0] == "● Easy · not found"
    assert levels[3] == "●●●● Tricky · not found"


def test_five_ticks_in_a_plain_form_submit_nothing():
    player = Player(PATH)
    player.guess((*WRONG[0], "ELM"))
    assert "Deselect one" in player.status
    assert "Mistakes: 0 of 4" in player.text


def test_hints_come_a_step_at_a_time_and_count_in_the_result():
    player = Player(PATH)
    for expected in ("kinds of one thing", "is OAK", "ELM goes with OAK", "“Trees”"):
        assert expected not in player.response.text
        player.press("Hint")
        assert expected in player.status
    player.guess(*ANSWERS)
    assert "4 hints" in player.form.pre.text


def test_the_ending_shares_no_word_and_explains_itself():
    player = Player(PATH)
    player.guess(ONE_AWAY, *ANSWERS)
    _, miss, *rows, summary, address = player.form.pre.text.split("  \n")
    assert sorted(miss) == sorted("🟨🟩🟩🟩 1222")
    assert rows == ["🟨🟨🟨🟨 1111", "🟩🟩🟩🟩 2222", "🟦🟦🟦🟦 3333", "🟪🟪🟪🟪 4444"]
    assert summary == "4 of 4 groups · 1 mistake"
    assert address.startswith(f"http://testserver{PATH}?result=")
    assert "5 words fit “Parts of a hand”. PALM ● (Easy) was needed for “Trees”" in player.text
    assert "How the groups fall into place" in player.text
    player.open("/review/puzzles/garden/")
    yours, solvers = player.page.select(".wg-route")
    assert "PALM belongs in “Trees”" in yours.li.text
    assert "they all fit “Parts of a hand”" in yours.li.text
    assert "% sure" in solvers.li.text


def test_an_unproved_puzzle_claims_no_proof():
    player = Player(f"/p/{sealed_links.seal(replace(GARDEN, proved=False))}/")
    player.guess(*ANSWERS)
    assert "You won" in player.status
    assert "fall into place" not in player.text


def test_pages_and_cookies_are_the_same_whatever_the_answers(settings, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda limit: 7)
    monkeypatch.setattr("time.time_ns", lambda: 0)
    seen = set()
    for order in list(permutations(range(4)))[::5]:
        groups = [
            Group(f"secret {order}{n}", (*ANSWERS[n][:2], *ANSWERS[order[n]][2:])) for n in range(4)
        ]
        settings.GROUPING = {"PUZZLES": {"garden": replace(GARDEN, groups=groups)}}
        player = Player(PATH)
        update = player.toggle("OAK").text
        player.guess(WRONG[0])
        unsigned = {name: value.rpartition(".")[0] for name, value in player.cookies.items()}
        seen.add((update, player.response.text, str(unsigned)))
    assert len(seen) == 1


def test_authors_text_stays_text():
    player = Player("/puzzles/awkward/")
    assert {"<SCRIPT>", '"QUOTED"', "{{ 7 }}", "MAẞE", "MASSE"} <= set(player.words)
    player.guess(("<SCRIPT>", '"QUOTED"', "{{ 7 }}", "MASSE"))
    assert "<b>Markup</b> & co" in player.status
    assert player.page.h1.text == AWKWARD.title
    assert AWKWARD.author in player.page.find("meta", property="og:description")["content"]
    assert not player.page.select("u, h1 i, h2 b, body script")


@pytest.mark.parametrize("path", ["/", "/classic/", "/archive/", "/stats/", "/practice/"])
def test_no_script_of_ours_and_nothing_cached_or_framed(client, path, set_clock):
    set_clock("2026-12-25T12:00")
    response = client.get(path)
    page = soup_of(response)
    assert all("django_htmx/" in script["src"] for script in page("script"))
    assert not re.search(r"\s(hx-on|on[a-z]+=|style=)", response.text)
    assert "no-store" in response["Cache-Control"]
    assert response["X-Frame-Options"] == "DENY"
    assert not response.cookies


def test_files_in_the_folder_play_by_name(client, settings, tmp_path):
    lines = "\n".join(f"{group.label}: {', '.join(group.words)}" for group in GARDEN.groups)
    (tmp_path / "Friday quiz.TXT").write_text(lines)
    (tmp_path / "broken.txt").write_text(lines.replace("OAK, ", ""))
    (tmp_path / ".hidden.txt").write_text(lines)
    settings.GROUPING = {"PUZZLE_DIR": tmp_path}
    shelf = [link["href"] for link in soup_of(client.get("/puzzles/")).select(".wg-shelf a")]
    assert shelf == ["/classic/", "/puzzles/broken/", "/puzzles/Friday%20quiz/"]
    player = Player("/puzzles/Friday%20quiz/")
    player.guess(HAND)
    assert "Score: 250" in player.text
    assert "3 words" in client.get("/puzzles/broken/").text
    for name in (".hidden", "missing", "..%2Fx", "a%00b", "x" * 300, "Friday%20quiz~2"):
        assert client.get(f"/puzzles/{name}/").status_code == 404


def test_the_shipped_puzzles_play(settings):
    settings.GROUPING = {}
    assert len(library.names()) >= 3
    for name in library.names():
        player = Player(f"/puzzles/{name}/")
        player.guess(*(group.words for group in library.find(name).groups))
        assert "You won" in player.status


def test_a_shared_link_plays_and_survives_punctuation(client):
    token = sealed_links.seal(GARDEN)
    for debris in ("", ").", "/).", "/,", "/%E2%80%9D", "!"):
        assert client.get(f"/p/{token}{debris}")["Location"] == f"/p/{token}/"
    player = Player(f"/p/{token}/?utm_source=chat")
    player.guess(TREES)
    assert "Score: 250" in player.text
    for damaged in (f"/p/{token[:-9]}/", f"/p/{token[:30]}%20{token[30:]}/", "/p/"):
        response = client.get(damaged, follow=True)
        assert response.status_code == 404
        assert "link is damaged" in response.text


@pytest.mark.parametrize("kind", ["meaning", "spelling"])
def test_practice_deals_a_new_proved_puzzle(client, kind):
    form = {"kind": kind, "difficulty": "1"}
    first, second = (client.post("/practice/", form)["Location"] for _ in range(2))
    assert first != second
    puzzle = sealed_links.unseal(first.split("/")[2])
    assert puzzle.proved
    assert ({group.kind for group in puzzle.groups} == {"spelling"}) is (kind == "spelling")
    assert client.post("/practice/", form | {"difficulty": "9"}).status_code == 400


def test_playing_imports_neither_numpy_nor_the_lexicon():
    script = """
import sys, django
django.setup()
from django.test.utils import setup_test_environment
setup_test_environment()
from grouping.engine import daily
from tests.player import Player
Player("/puzzles/high-tide/").toggle("KEEL")
Player("/daily/2026-11-01/").guess(*(g.words for g in daily.puzzle_on(daily.FIRST_DAY).groups))
print([name for name in sys.modules if name == "numpy" or "lexicon" in name])
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.stdout == "[]\n", result.stderr


@pytest.mark.parametrize(("size", "shape"), [("3x3", (3, 3)), ("5x4", (5, 4))])
def test_play_another_deals_the_same_kind_in_one_tap(client, size, shape):
    def dealt(response):
        return response["Location"], sealed_links.unseal(response["Location"].split("/")[2])

    path, puzzle = dealt(
        client.post("/practice/", {"kind": "spelling", "difficulty": "1", "size": size})
    )
    player = Player(path, client)
    player.guess(*(group.words for group in puzzle.groups))
    _, again = dealt(client.get(player.page.find("a", string="Play another")["href"]))
    assert (again.shape, again.title) == (shape, "Practice: Spelling, Gentle")
    assert again.words != puzzle.words
