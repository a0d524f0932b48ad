"""Result links, from one player's ending to another's."""

import re
from dataclasses import replace

import pytest

from grouping.engine import Group, daily
from grouping.engine.classic import CLASSIC
from grouping.player.friends import RECEIVED, RECEIVED_BUDGET
from grouping.storage import sealed_links
from grouping.web.shared_addresses import to_share
from tests.player import Player, soup_of
from tests.samples import ANSWERS, GARDEN, HAND, ONE_AWAY, TREES, WRONG, answers_of, numbered
from tests.together.samples import link_to

pytestmark = pytest.mark.usefixtures("samples")
PATH = "/puzzles/garden/"
CASED = Group("Symbols", ("Co", "CO", "No", "NO"))
LABELS = [group.label for group in GARDEN.groups]


def page_of(puzzle):
    return f"/p/{sealed_links.seal(puzzle)}/"


def add_name(player, name, move="name"):
    fields = player.fields(move) | {"wg-name": name}
    player._show(player.client.post(player.form["action"], fields, follow=True))


def link_of(player):
    return player.form.pre.text.split()[-1]


def link_after(path, *guesses, name="Ana"):
    player = Player(path)
    player.guess(*guesses)
    add_name(player, name)
    return link_of(player)


def text_of(element):
    return " ".join(element.text.split())


def grid_in(element):
    return ["".join(row.text.split()) for row in element.select(".wg-squares")]


@pytest.mark.parametrize("path", [PATH, "made", "/"])
def test_a_link_invites_without_a_word_and_compares_at_the_end(path, settings, tmp_path):
    if path == "/":
        groups = "".join(f"{g.label}: {', '.join(g.words)}\n" for g in GARDEN.groups)
        (tmp_path / "2026-01-01.txt").write_text(groups)
        settings.GROUPING = {"DAILY": tmp_path}
    path = page_of(GARDEN) if path == "made" else path
    link = link_after(path, ONE_AWAY, WRONG[0], *ANSWERS)
    assert re.fullmatch(r"http://testserver/[^?]+/\?result=[0-9A-Za-z]{1,70}", link)

    friend = Player(link)
    friend.open(path)  # the result stays, however they come back
    invitation = friend.form.select_one(".wg-invitation")
    assert text_of(invitation).startswith("Ana 4 of 4 groups · 2 mistakes")
    assert ["".join(sorted(row)) for row in grid_in(invitation)][:3] == ["1222", "1234", "1111"]
    assert not any(word in invitation.text for word in GARDEN.words)
    assert not any(label in str(friend.page) for label in LABELS)

    friend.guess(ONE_AWAY, *ANSWERS)
    assert not friend.form.select(".wg-invitation")
    comparison = friend.form.select_one(".wg-comparison")
    assert text_of(comparison.summary) == "You did better than Ana"
    yours, hers = (side("li") for side in comparison.select(".wg-sides > div"))
    for first_guess in (yours[0], hers[0]):
        assert text_of(first_guess).endswith("PALM belongs in “Trees”. This caught you both.")
    assert {word.text for word in hers[1]("bdi")} == set(WRONG[0])
    assert "both" not in hers[1].text
    assert link_of(friend) != link


def test_the_verdict_goes_both_ways_and_nobody_is_compared_with_themselves():
    ana = Player(PATH)
    ana.guess(*ANSWERS)
    own_link = link_of(ana)
    add_name(ana, "Ana")
    twin, better = link_after(PATH, *ANSWERS, name=""), link_after(PATH, *ANSWERS[::-1], name="Bo")
    for link in (own_link, twin, better, better):
        ana.open(link)
    assert [text_of(verdict) for verdict in ana.form.select(".wg-comparison summary")] == [
        "Bo did better than you",
        "You tied with your friend",
    ]


def test_a_strict_loss_shows_no_word_and_no_colour_of_a_wrong_guess():
    path = page_of(replace(GARDEN, rules="strict"))
    loser = Player(link_after(path, ONE_AWAY, *ANSWERS))
    loser.guess(TREES, ("THUMB", "NAIL", "YEN", "OX"), ("THUMB", "NAIL", "YEN", "RAIN"))
    comparison = loser.form.select_one(".wg-comparison")
    assert not any(secret in comparison.text for secret in (*GARDEN.words, *LABELS))
    assert grid_in(comparison)[:3] == ["1111", "✕✕✕✕", "✕✕✕✕"]
    assert loser.form.pre.text.count("⬛⬛⬛⬛ ✕✕✕✕") == 2
    assert grid_in(Player(link_of(loser)).form) == ["1111", "✕✕✕✕", "✕✕✕✕"]


def test_a_bad_code_never_blocks_the_puzzle():
    link = link_after(PATH, *ANSWERS)
    foreign = link_after("/classic/", *answers_of(CLASSIC)).partition("=")[2]
    for address in (link[:-1], f"{PATH}?result={foreign}", f"{PATH}?result={'9' * 3000}%00é"):
        player = Player(address)
        assert "You can still play" in player.text
        player.guess(*ANSWERS)
        assert "You won" in player.status
        assert not player.form.select(".wg-comparison")


def test_a_link_survives_the_punctuation_of_a_message():
    link = link_after(page_of(GARDEN), *ANSWERS)
    for worn in (f"{link}).", link.replace("/?", "?"), f"{link}&fbclid=x"):
        assert "Ana" in Player(worn).text


def test_a_mended_typo_keeps_earlier_results(settings):
    misspelt = ("OAK", "ELM", "BIRHC", "PALM")
    before = replace(GARDEN, groups=(Group("Tres", misspelt), *GARDEN.groups[1:]))
    settings.GROUPING = {"PUZZLES": {"garden": before}}
    link = link_after(PATH, ("OAK", "ELM", "BIRHC", "OX"), misspelt, *ANSWERS[1:])
    settings.GROUPING = {"PUZZLES": {"garden": GARDEN}}
    friend = Player(link)
    friend.guess(*ANSWERS)
    words = friend.form.select(".wg-missed .wg-chip bdi")
    assert {word.text for word in words} == {"OAK", "ELM", "BIRCH", "OX"}


def test_a_restart_shows_in_the_result():
    player = Player(PATH)
    player.guess(*WRONG[:2])
    player.restart()
    player.guess(*ANSWERS)
    assert "4 of 4 groups · 2 mistakes · after a restart" in Player(link_of(player)).text


@pytest.mark.parametrize("move", ["name", "submit"])  # Enter in the field presses Submit
def test_a_name_is_text_and_is_remembered(client, move):
    player = Player(PATH, client)
    player.guess(*ANSWERS)
    add_name(player, " <b>Zoë</b>;\n\u202e🐙 " + "x" * 100, move)
    name = ("<b>Zoë</b>; 🐙 " + "x" * 100)[:40]
    assert Player(link_of(player)).form.select_one(".wg-invitation bdi").text == name
    other = Player(page_of(GARDEN), client)
    other.guess(*WRONG)
    assert f"{name}: 0 of 4 groups" in other.form.pre.text
    swapped = soup_of(other.send("name", **{"wg-name": ""}))
    assert "Zoë" not in swapped.pre.text
    assert "wg_name" not in other.cookies


def test_received_results_make_room_for_newer_ones():
    player = Player(PATH)
    for number in range(20):
        player.open(link_to("puzzles/garden", ANSWERS, name=f"No. {number}", serial=number))
    assert RECEIVED_BUDGET - 70 < len(player.cookies[RECEIVED]) <= RECEIVED_BUDGET
    assert player.form.select_one(".wg-invitation bdi").text == "No. 19"


def test_a_result_from_yesterdays_front_page_leads_to_its_own_day(set_clock):
    set_clock("2026-11-02T12:00")
    code = link_to("daily/2026-11-01", answers_of(daily.puzzle_on(daily.FIRST_DAY))).split("=")[1]
    offered = Player(f"/?result={code}").form.select_one(".wg-callout a")
    assert offered["href"] == f"/daily/2026-11-01/?result={code}"


def test_without_the_results_page_nothing_travels(settings):
    link = link_after(PATH, *ANSWERS)
    settings.GROUPING |= {"PAGES": ["puzzles"]}
    player = Player(link)
    assert not player.cookies
    player.guess(*ANSWERS)
    assert link_of(player) == f"http://testserver{PATH}"
    assert not any(word in player.text for word in ("Ana", "Your name"))


def test_a_shared_address_drops_trackers_and_the_code_that_it_came_with():
    came = "https://paper.example/a/?id=7&utm_source=x&fbclid=1&q=a%20b&result=old&GCLID=2"
    assert to_share(came, "new") == "https://paper.example/a/?id=7&q=a%20b&result=new"


@pytest.mark.parametrize("rules", ["standard", "strict"])
def test_a_classroom_link_leads_nowhere_and_ends_on_handing_in(client, rules):
    noted = replace(GARDEN.groups[0], note="All have bark.")
    groups = (noted, *GARDEN.groups[1:])
    puzzle = replace(GARDEN, groups=groups, classroom=True, intro="Unit <4>", rules=rules)
    pupil = Player(page_of(puzzle), client)
    assert "Unit <4>" in pupil.text
    assert "All have bark" not in str(pupil.page)
    pupil.guess(TREES)
    assert "All have bark." in pupil.text
    before = pupil.page
    pupil.guess(*[(*HAND[:2], "YEN", word) for word in ("OX", "RAIN", "LONG", "CROSS")])
    for page in (before, pupil.page):
        assert not page.select("a[href], nav, .wg-sheet")
        assert not re.search("restart|busy|spreadsheet", page.text, re.IGNORECASE)
    assert (
        "Escape" not in client.get(pupil.page.select_one("[hx-get*=keys]")["hx-get"] + "&ok").text
    )
    assert client.get(f"/review{page_of(puzzle)}").status_code == 303

    assert "Hand in your result" in pupil.text
    assert "Add your name first" in pupil.text
    add_name(pupil, "Sam B")
    (to_copy,) = pupil.form("pre")
    assert re.fullmatch(r"Sam B http://\S+\?result=\w+", to_copy.text)
    assert "Sam B" in soup_of(client.post("/results/", {"results": to_copy.text})).table.text


def test_play_another_leads_to_the_latest_unplayed_daily_and_then_to_practice(client, set_clock):
    set_clock("2026-11-03T12:00")
    player, went = Player("/daily/2026-11-02/", client), []
    for day in (2, 3, 1):
        player.guess(*answers_of(daily.puzzle_on(daily.FIRST_DAY.replace(day=day))))
        went.append(player.form.select_one(".wg-onward .wg-primary")["href"])
        if day != 1:
            player.open(went[-1])
    assert went == ["/daily/2026-11-03/", "/daily/2026-11-01/", "/practice/"]


def test_the_archive_marks_a_game_in_progress(client, set_clock):
    set_clock("2026-11-03T12:00")
    Player("/daily/2026-11-01/", client).guess(answers_of(daily.puzzle_on(daily.FIRST_DAY))[0])
    Player("/daily/2026-11-02/", client).press("Shuffle")
    days = soup_of(client.get("/archive/")).select("a.wg-day")
    assert ["in progress" in day.text for day in days] == [True, False, False]


@pytest.mark.parametrize(
    ("puzzle", "offered"),
    [
        (numbered(3, 4, language="en-GB"), True),
        (numbered(4, 3), False),
        (numbered(language="es"), False),
        (replace(GARDEN, groups=(CASED, *GARDEN.groups[1:]), keep_case=True), False),
    ],
)
def test_a_review_is_offered_only_where_the_solver_can_play(puzzle, offered):
    player = Player(page_of(puzzle))
    player.guess(*answers_of(puzzle))
    assert ("Compare with the solver" in player.text) is offered
