import csv
import io
import quopri
import re
import textwrap
from dataclasses import replace
from urllib.parse import quote

import pytest

from grouping.engine.results import Restart
from grouping.storage import sealed_links
from grouping.together import pastes
from tests.player import Player, soup_of
from tests.samples import ANSWERS, BOWS, GARDEN, HAND, MONEY, ONE_AWAY, TREES, WRONG, numbered
from tests.together.samples import link_to

pytestmark = pytest.mark.usefixtures("samples")
NAMED = "puzzles/garden"
SECRET = re.compile("|".join(rf"\b{w}\b" for g in GARDEN.groups for w in (g.label, *g.words)))


def sealed(puzzle=GARDEN):
    return f"p/{sealed_links.seal(puzzle)}"


def paste(client, *lines, **fields):
    """The page, without the paste itself."""
    page = soup_of(client.post("/results/", {"results": "\n".join(lines), **fields}))
    for hidden in page.select("textarea, input"):
        hidden.decompose()
    return page.main


def rows(table):
    return [[" ".join(c.text.split()) for c in row(["th", "td"])] for row in table.tbody("tr")]


def names(page):
    return [cell.text for cell in page.table.select("tbody th > :first-child")]


def download(client, *lines):
    response = client.post("/results/", {"results": "\n".join(lines), "download": "csv"})
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))


def test_results_rank_by_win_mistakes_hints_and_harder_groups_first(client):
    page = paste(
        client,
        link_to(NAMED, WRONG, name="Hal"),
        link_to(NAMED, [BOWS, *WRONG], name="Gus"),
        link_to(NAMED, ANSWERS, name="Fay", restart=Restart(True, 0, 0)),
        link_to(NAMED, [ONE_AWAY, *ANSWERS[::-1]], name="Eve"),
        link_to(NAMED, ANSWERS[::-1], name="Di", hints=2),
        link_to(NAMED, ANSWERS, name="Bo"),
        link_to(NAMED, ANSWERS, name="Cy"),
        link_to(NAMED, ANSWERS[::-1], name="Al"),
    )
    assert rows(page.table) == [
        ["1", "Al ✓ won", "4 3 2 1", "0", "0"],
        ["2", "Bo ✓ won", "1 2 3 4", "0", "0"],
        ["2", "Cy ✓ won", "1 2 3 4", "0", "0"],
        ["4", "Di ✓ won", "4 3 2 1", "0", "2"],
        ["5", "Eve ✓ won", "4 3 2 1", "1", "0"],
        ["6", "Fay ✓ won after a restart", "1 2 3 4", "0", "0"],
        ["7", "Gus ✕ lost", "4", "4", "0"],
        ["8", "Hal ✕ lost", "", "4", "0"],
    ]


@pytest.mark.parametrize("rules", ["standard", "strict"])
@pytest.mark.parametrize("played", [[], [TREES], WRONG[:2], ANSWERS])
def test_words_show_only_to_a_reader_who_has_seen_the_answers(client, rules, played):
    address = sealed(replace(GARDEN, rules=rules))
    Player(f"/{address}/", client).guess(*played)
    link = link_to(address, [ONE_AWAY, *ANSWERS], name="Al")
    for shown in (str(paste(client, link)), str(download(client, link))):
        assert bool(SECRET.search(shown)) is (played == ANSWERS)


def test_a_play_token_is_no_edit_link(client):
    token, link = sealed_links.seal(GARDEN), link_to(sealed(), ANSWERS)
    page = paste(client, link, f"/create/edit/{token}/", edit=token, puzzle=f"present/{token}")
    assert "Trees" not in page.text
    assert "damaged" in page.text


def test_an_author_sees_what_caught_the_class_even_after_mending_a_typo(client):
    misspelt = replace(GARDEN.groups[2], words=("PESSO", *MONEY[1:]))
    before = sealed(replace(GARDEN, groups=(*GARDEN.groups[:2], misspelt, GARDEN.groups[3])))
    two_and_two = ("OAK", "ELM", "RAIN", "OX")
    links = [
        link_to(before, [ONE_AWAY, HAND, TREES, misspelt.words, BOWS]),
        link_to(sealed(replace(GARDEN, classroom=True)), [ONE_AWAY, two_and_two, *ANSWERS]),
        link_to(sealed(), [TREES, ("RAIN", "CROSS", "LONG", "YEN"), *WRONG[:3]]),
    ]
    edit = sealed_links.seal(GARDEN, "edit")
    assert soup_of(client.get(f"/results/?edit={edit}")).select_one("[name=edit]")["value"] == edit
    for page in (paste(client, *links, edit=edit), paste(client, *links, f"/create/edit/{edit}/")):
        _ranking, groups, misses, misplaced = page("table")
        assert rows(groups) == [
            ["1 · Trees", "3", "2", "1", "0", "0"],
            ["2 · Parts of a hand", "2", "1", "1", "0", "0"],
            ["3 · Currencies", "2", "0", "0", "2", "0"],
            ["4 · ___ bow", "2", "0", "0", "0", "2"],
        ]
        assert [bar["width"] for bar in groups.select("rect + rect")][:2] == ["100.0%", "66.7%"]
        assert {word.text for word in misses.tbody.tr("bdi")} == set(ONE_AWAY)
        assert rows(misses)[0][1] == "2"
        assert [(*(b.text for b in row("bdi")), row.b.text) for row in misplaced.tbody("tr")] == [
            ("PALM", "Parts of a hand", "2"),
            ("YEN", "___ bow", "1"),
        ]


def test_a_result_from_a_hosts_page_finds_its_puzzle(client):
    Player(f"/{sealed()}/", client).guess(*ANSWERS)
    Player(f"/{NAMED}/", client).guess(*WRONG)
    named, made = (
        f"https://paper.example/games/?page=2&{link_to(address, ANSWERS).partition('?')[2]}"
        for address in (NAMED, sealed())
    )
    assert "Trees" in paste(client, named).text
    assert "Trees" not in paste(client, made).text
    assert "Trees" in paste(client, made, puzzle=sealed()).text


def test_a_repeat_counts_once_and_two_players_with_one_game_count_twice(client):
    al = link_to(NAMED, ANSWERS, name="Al", serial=1)
    nameless = [link_to(NAMED, ANSWERS, serial=serial) for serial in (1, 2, 3)]
    page = paste(client, *nameless, al, f"> {al}")
    assert names(page) == ["Al", "No name", "No name"]
    assert "2 links repeat a result" in page.text


def test_a_game_whose_name_was_corrected_counts_once(client):
    links = [link_to(NAMED, ANSWERS, name=name, serial=1) for name in ("Anan", "Anna", "")]
    assert names(paste(client, *links)) == ["Anna"]


@pytest.mark.parametrize(
    "dress",
    [
        lambda link: f"[08/01/2027, 07:15] Al: 🟨🟨🟨🟨 1111 {link}.",
        lambda link: f'2027-01-08,"Al","{link}",yes',
        lambda link: f"<a href='{link}&amp;fbclid=x'>mine</a>",
        lambda link: f"[mine]({link})-",
        lambda link: f"https://filter.example/?url={quote(link, safe='')}&data=05",
        lambda link: quopri.encodestring(link.encode()).decode(),
        *(lambda link, n=n: "\r\n> ".join(textwrap.wrap(link, n)) for n in (70, 72, 76, 78)),
    ],
)
def test_a_link_is_found_however_it_travelled(client, dress):
    page = paste(client, "Hello", dress(link_to(sealed(), ANSWERS, name="Al")), "Thanks")
    assert names(page) == ["Al"]
    assert not page.select("[role=alert]")


def test_a_link_that_cannot_be_read_is_named(client):
    link = link_to(sealed(), ANSWERS, name="Al")
    page = paste(client, f"Bo: {link[:-3]}", link, f"Cy: {link[:90]}", f"Play: /{sealed()}/")
    assert names(page) == ["Al"]
    listed = [item.text.strip() for item in page.select("[role=alert] li")]
    assert listed == [f"Line 1: Bo: …{link[-19:-3]}", f"Line 3: Cy: …{link[74:90]}"]
    assert "no result link" in paste(client, "🟨🟨🟨🟨").text


def test_several_puzzles_make_a_league(client):
    other = numbered(3, 3)
    won = [group.words for group in other.groups]
    page = paste(
        client,
        link_to(NAMED, WRONG, name="Al"),
        link_to(NAMED, ANSWERS, name="Al"),
        link_to(NAMED, [ONE_AWAY, *ANSWERS], name="Bo", hints=1),
        link_to(NAMED, ANSWERS),
        link_to(sealed(other), won, name="BO"),
        link_to(sealed(other), won, name="al"),
    )
    assert len(page("section")) == 3
    assert rows(page.table) == [
        ["1", "Bo", "2", "2", "7", "1", "1"],
        ["2", "Al", "2", "1", "3", "4", "0"],
    ]


def test_names_stay_text_on_the_page_and_in_the_spreadsheet(client):
    typed = ["=1+1", "<b>Zoë</b>", 'a,"b";@c']
    links = [link_to(NAMED, ANSWERS, name=name) for name in typed]
    assert names(paste(client, *links)) == typed
    sheet = download(client, *links)
    assert [row["Name"] for row in sheet] == ["'=1+1", "<b>Zoë</b>", 'a,"b";\'@c']
    assert (sheet[0]["Won"], sheet[0]["Order found"]) == ("yes", "Easy → Medium → Hard → Tricky")


def test_the_limit_is_stated_and_kept(client, monkeypatch):
    assert "up to 1,000 results" in soup_of(client.get("/results/")).text
    monkeypatch.setattr(pastes, "MAX_RESULTS", 2)
    links = [link_to(NAMED, ANSWERS, serial=serial) for serial in range(3)]
    assert len(names(paste(client, *links[:2] * 3))) == 2
    response = client.post("/results/", {"results": " ".join(links)})
    assert response.status_code == 400
    assert "holds 3 links, and the limit is 2" in soup_of(response).text
    assert links[2] in soup_of(response).textarea.text


def test_pages_switches_it_off(client, settings):
    settings.GROUPING = {"PAGES": ["archive"]}
    for path in ("/results/", "/feed/", "/reminder.ics"):
        assert client.get(path).status_code == 404
