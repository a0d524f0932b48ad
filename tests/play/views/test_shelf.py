import os

import pytest
from django.core.checks import run_checks

from grouping.engine.formats import write_text
from tests.player import Player, soup_of
from tests.samples import GARDEN, answers_of, numbered


@pytest.fixture
def folder(settings, tmp_path):
    settings.GROUPING = {"PUZZLE_DIR": tmp_path, "PAGES": ["puzzles"]}
    return tmp_path


def write_set(folder, count):
    puzzles = (numbered(tag=f"P{n}X", title=f"Week {n}") for n in range(1, count + 1))
    (folder / "autumn-term.txt").write_text("\n".join(map(write_text, puzzles)))


def shelf(client, query=""):
    page = soup_of(client.get(f"/puzzles/{query}"))
    return [" ".join(link.text.split()) for link in page.select(".wg-shelf a")], page


def test_a_set_is_listed_by_title_and_played_through_with_next(client, folder):
    write_set(folder, 14)
    player = Player("/puzzles/autumn-term/", client)
    for number in range(1, 14):
        answers = answers_of(numbered(tag=f"P{number}X"))
        player.guess(*(zip(*answers, strict=True) if number == 2 else answers))
        player.open(player.page.find("a", string="Next puzzle")["href"])
    titles, page = shelf(client)
    assert titles[:3] + titles[-1:] == ["Week 1 ✓ won", "Week 2 ✕ lost", "Week 3 ✓ won", "Week 14"]
    assert "13 of 14 finished" in page.text
    player.guess(*answers_of(numbered(tag="P14X")))
    assert "Next puzzle" not in player.text


def test_a_long_set_goes_on_over_pages(client, folder):
    write_set(folder, 101)
    titles, page = shelf(client)
    assert len(titles) == 100
    assert shelf(client, page.find("a", string="More of this set")["href"])[0] == ["Week 101"]
    assert client.get("/puzzles/?set=nothing").status_code == 404


def test_a_function_lists_its_names_if_it_has_any(client, settings, folder):
    def find(name):
        return GARDEN if name == "first" else None

    settings.GROUPING = settings.GROUPING | {"PUZZLES": find}
    assert shelf(client)[0] == []
    find.names = lambda: ["first"]
    assert shelf(client)[0] == ["Garden"]


def test_a_name_that_is_not_utf_8_is_left_out_and_reported(client, folder):
    (folder / os.fsdecode(b"caf\xe9.txt")).write_text("broken")
    (folder / "fine.txt").write_text(write_text(GARDEN))
    assert shelf(client)[0] == ["Garden"]
    messages = run_checks(tags=["grouping"])
    assert "grouping.W005" in [message.id for message in messages]
    assert "".join(map(str, messages)).encode()
