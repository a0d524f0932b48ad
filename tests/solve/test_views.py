import os
import re
import subprocess
import sys
from dataclasses import replace

import pytest
from bs4 import BeautifulSoup
from django.urls import reverse

from grouping.engine import solver
from grouping.engine.classic import CLASSIC
from grouping.web.guards import heavy_work
from tests.solve.visitor import (
    FLOWERS,
    GROUPS,
    METALS,
    ONE_AWAY,
    PLANETS,
    TREES,
    WORDS,
    Page,
    post,
    start,
)


@pytest.fixture
def alter(monkeypatch):
    """Changes the solver's advice, for what no easy board is sure to show."""
    real = solver.solve

    def install(change):
        monkeypatch.setattr(solver, "solve", lambda *a, **k: change(real(*a, **k)))

    return install


def test_suggests_trying_first_and_offers_an_example_that_works(client):
    page = Page(client.get(reverse("grouping:solve")))
    assert page.texts("form button") == ["Hint", "Best guess", "Solve", "Read the screenshot"]
    assert "yourself first" in page.texts("#wg-try-first")[0]
    example = Page(client.get(page.soup.find("a", string="Try an example")["href"]))
    assert len(example.press("solve").groups) == 4


def test_solves_the_classic_and_names_each_rule():
    page = start("solve", CLASSIC.layout)
    assert sorted(map(sorted, page.groups)) == sorted(sorted(g.words) for g in CLASSIC.groups)
    titles = " ".join(page.texts(".wg-answer-title"))
    assert "SUN" in titles
    assert "LIGHT" in titles
    levels = [text.split()[-1] for text in page.texts(".wg-band-level")]
    assert levels == ["Easy", "Medium", "Hard", "Tricky"]
    assert page.texts(".wg-why summary") == ["Why?"] * 4
    assert all(re.search(r"\d+% likely", text) for text in page.texts(".wg-odds"))
    assert not page.response.cookies
    assert "no-store" in page.response["Cache-Control"]
    assert not page.soup.select("[style], style, script:not([src])")


@pytest.mark.parametrize("count", [2, 3, 5])
def test_other_sizes_of_board(count):
    groups = [*GROUPS, METALS][:count]
    page = start("solve", [word for group in groups for word in group])
    assert sorted(map(sorted, page.groups)) == sorted(map(sorted, groups))
    assert len(set(page.texts(".wg-band-level"))) == count


def test_hints_name_no_word_then_one_then_two_then_four():
    page, named = start("hint"), []
    reasons = [group.reason.lower() for group in solver.solve(WORDS).groups]
    for step in range(4):
        assert page.texts(".wg-tile:has(input)") == WORDS
        assert len(page.soup.select("[class*=wg-level]")) == (step == 3)
        rest = BeautifulSoup(page.html, "html.parser").main
        for given in rest.select("[name=words], .wg-read, .wg-tile:has(input)"):
            given.decompose()
        named.append({word for word in WORDS if word in str(rest)})
        assert sum(reason in str(rest).lower() for reason in reasons) == (step == 3)
        page = page.press("hint")
    assert list(map(len, named)) == [0, 1, 2, 4]
    assert named[1] < named[2] < named[3]
    assert named[3] in map(set, GROUPS)


@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_the_html_of_a_hint_owes_nothing_to_the_other_groups(alter, count):
    def hinted():
        page = start("hint")
        for _ in range(count - 1):
            page = page.press("hint")
        return page.html

    def remade(others):
        trees = solver.Candidate(tuple(TREES), 0.9, "trees", "kind", 0, False)
        rest = [solver.Candidate(tuple(w), 0.2, w[0], "name", 1, False) for w in others]
        return lambda advice: replace(advice, groups=(trees, *rest), next_guess=trees.words)

    alter(remade(GROUPS[1:]))
    first = hinted()
    others = [word for word in WORDS if word not in TREES]
    alter(remade([others[:4], others[4:8], others[8:]]))
    assert hinted() == first


@pytest.mark.parametrize(("strays", "is_told"), [(1, True), (2, False)])
def test_a_hint_does_not_name_a_link_that_half_of_the_group_may_lack(alter, strays, is_told):
    def doubted(advice):
        unsure = {"kind": "kind", "clue": "", "link_probability": 0.9}
        groups = [replace(group, strays=group.words[:strays], **unsure) for group in advice.groups]
        return replace(advice, groups=tuple(groups))

    alter(doubted)
    assert ("kinds of one thing" in start("hint").html) == is_told


def test_hints_run_out_once_every_group_is_told():
    page = start("hint", TREES + PLANETS)
    for _ in range(7):
        page = page.press("hint")
    assert len(page.groups) == 2
    assert not page.soup.select("[value=hint]")


def test_a_report_among_hints_spoils_nothing_until_the_best_guess_is_asked_for():
    page = start("hint").report(ONE_AWAY, "one_away")
    assert (page.groups, page.to_try) == ([], set())
    page = page.press("suggest")
    assert page.to_try in map(set, GROUPS)
    assert page.groups == []
    found = page.press("suggested:correct")
    assert (found.groups, found.to_try) == ([page.to_try], set())


def test_an_overturned_hint_is_withdrawn_and_undo_brings_it_back():
    told = start("hint").press("hint").press("hint").press("hint")
    page = told.press("suggested:wrong")
    assert "withdrawn a hint" in page.html
    assert page.groups == []
    assert page.press("undo:0").groups == told.groups


def test_following_the_suggestions_finishes_the_board():
    page, tried = start("solve"), []
    for _ in GROUPS:
        tried.append(sorted(page.to_try))
        page = page.press("suggested:correct")
    assert sorted(tried) == sorted(map(sorted, GROUPS))
    assert page.texts(".wg-odds") == ["Confirmed"] * 4
    assert "Every group is confirmed" in page.texts("[role=status]")[0]


@pytest.mark.parametrize(("feedback", "most_shared"), [("one_away", {3}), ("wrong", {1, 2})])
def test_feedback_changes_the_advice_and_undo_restores_it(feedback, most_shared):
    first = start("solve")
    page = first.press(f"suggested:{feedback}")
    assert max(len(first.to_try & group) for group in page.groups) in most_shared
    assert len(page.to_try) == 4
    assert page.to_try != first.to_try
    undone = page.press("undo:0")
    assert (undone.groups, undone.to_try) == (first.groups, first.to_try)


def test_any_four_can_be_reported_and_a_repeat_counts_once():
    page = start("solve").report(ONE_AWAY, "correct").report(ONE_AWAY, "correct")
    assert set(ONE_AWAY) in page.groups
    assert len(page.texts(".wg-guesses li")) == 1
    assert not page.soup.select("input[checked]")


def test_a_report_of_three_words_keeps_them_selected():
    page = start("solve").report(TREES[:3], "wrong")
    assert page.status == 400
    assert "selected 3" in page.alert
    assert [box["aria-label"] for box in page.soup.select("details[open] [checked]")] == TREES[:3]
    assert "guess" not in page.fields


def test_a_contradiction_names_the_guesses_and_either_can_be_undone():
    page = start("solve").report(TREES, "correct").report(FLOWERS, "correct")
    page = page.report(ONE_AWAY, "wrong")
    assert page.status == 400
    assert re.findall(r"guess (\d)", page.alert) == ["1", "3"]
    assert set(TREES) in page.press("undo:2").groups
    assert set(TREES) not in page.press("undo:0").groups


def test_changing_a_word_keeps_the_guesses_that_still_fit():
    box = start("solve").report(TREES, "correct").report(FLOWERS, "correct").press("edit")
    assert box.typed == ", ".join(WORDS)
    page = box.press("solve", words=box.typed.replace("TULIP", "LILY").lower())
    assert page.texts(".wg-guess") == [f"Correct {', '.join(TREES)}"]
    assert "were dropped" in page.html


def test_the_best_guess_can_be_had_from_the_first_page_and_shows_no_more():
    page = start("suggest")
    assert page.to_try in map(set, GROUPS)
    assert (page.groups, page.texts(".wg-ladder")) == ([], [])


@pytest.mark.parametrize("action", ["hint", "suggest", "solve"])
def test_always_says_how_many_words_were_read_and_shows_them(action):
    first = start(action, ["ice cream", *WORDS[1:]])
    for page in (first, first.report(FLOWERS, "correct")):
        assert page.texts("#wg-read") == ["16 words were read:"]
        assert page.texts(".wg-read li") == ["ICE CREAM", *WORDS[1:]]


def test_a_guess_may_hold_a_word_of_a_confirmed_group():
    page = start("solve").report(PLANETS, "correct").report(ONE_AWAY, "one_away")
    assert (page.status, len(page.texts(".wg-guesses li"))) == (200, 2)


@pytest.mark.parametrize(("feedback", "together"), [("one_away", True), ("wrong", False)])
def test_a_guess_may_hold_a_solved_word_that_is_left_off_the_board(feedback, together):
    three = {"OAK", "MAPLE", "MARS"} if together else set(TREES[:3])
    page = start("solve", TREES + PLANETS + FLOWERS).report(three, feedback, solved="on")
    assert "and a solved word" in page.texts(".wg-guess")[0]
    assert any(three <= group for group in page.press("hide").press("solve").groups) == together


@pytest.mark.parametrize(
    ("count", "feedback", "cause"), [(3, "correct", "cannot have been"), (2, "wrong", "nothing")]
)
def test_a_guess_with_solved_words_that_cannot_help_is_explained(count, feedback, cause):
    page = start("solve", TREES + PLANETS).report(TREES[:count], feedback, solved="on")
    assert cause in page.alert
    assert len(page.soup.select("[checked]")) == count + 1
    assert "guess" not in page.fields


def test_solving_a_group_from_its_first_hint_shows_no_other_hint():
    page = start("hint")
    hinted = page.press("hint").press("hint").press("hint").to_try
    found = page.report(hinted, "correct")
    assert found.texts(".wg-ladder") == []
    assert "withdrawn" not in found.html
    assert len(found.press("hint").texts(".wg-ladder li:not(.wg-coming)")) == 1
    assert found.press("undo:0").texts(".wg-ladder") == page.texts(".wg-ladder")


@pytest.mark.parametrize("field", ["guess", "hint", "suggested", "was", "words"])
def test_an_oversized_field_is_refused_unread_and_the_words_stay(field, monkeypatch):
    monkeypatch.delattr("grouping.solve.forms.read_paste")
    typed = ", ".join(WORDS)
    long = "a" + "\u0315" * 40_000 + "\u0300" * 40_000
    page = post(**{"words": typed, field: typed + long})
    assert page.status in (400, 413)
    assert "limit" in page.alert
    assert page.typed.startswith(typed)
    assert len(page.html) < (27_000 if field == "words" else 8000)


def test_warns_of_doubtful_groups_only(alter):
    def doubting(advice):
        chances = zip(advice.groups, (0.5, 0.49, 1.0, 0.001), strict=True)
        return replace(advice, groups=tuple(replace(g, probability=p) for g, p in chances))

    alter(doubting)
    page = start("solve")
    assert ["Doubtful" in band for band in page.texts(".wg-answer")] == [False, True, False, True]
    assert page.texts(".wg-odds") == [f"{n}% likely" for n in (50, 49, "Over 99", "Under 1")]


def test_shows_red_herrings_and_what_differs_in_the_runners_up(alter):
    def torn(advice):
        by_words = {frozenset(group.words): group for group in advice.groups}
        trees, planets, *rest = (by_words[frozenset(words)] for words in GROUPS)
        swapped = (
            replace(trees, words=tuple(ONE_AWAY), probability=0.2),
            replace(planets, words=("WILLOW", *PLANETS[1:])),
        )
        return replace(
            advice,
            herrings=(solver.Herring("MARS", (planets, swapped[0])),),
            runners_up=(solver.Partition((*swapped, *rest), 0.15),),
        )

    alter(torn)
    page = start("solve")
    assert page.texts(".wg-herring h3") == ["MARS is torn between"]
    home, other = page.texts(".wg-herring li")
    assert "VENUS" in home
    assert "OAK, MAPLE, BIRCH, MARS 20% likely" in other
    assert page.texts(".wg-runner summary") == ["Answer 2: 15% likely"]
    assert page.texts(".wg-runner bdi") == [*ONE_AWAY, "WILLOW", *PLANETS[1:]]


def test_the_heat_map_is_a_table_of_the_solvers_figures():
    page = start("solve").report(TREES, "one_away")
    affinity = solver.solve(WORDS, [(TREES, "one_away")]).affinity
    heads = page.texts(".wg-heat th[scope=col]")
    assert heads == page.texts(".wg-heat th[scope=row]")
    assert [set(heads[at : at + 4]) for at in range(0, 16, 4)] == page.groups
    cells = iter(page.texts(".wg-heat tbody td"))
    for first in heads:
        for second in heads:
            chance = affinity[WORDS.index(first)][WORDS.index(second)]
            assert next(cells) == ("" if first == second else str(min(9, int(chance * 10))))


@pytest.mark.parametrize("action", ["hint", "solve"])
def test_says_which_tiles_are_unknown(action):
    assert "does not know XQZZYV," in start(action, [*WORDS[1:], "xqzzyv"]).html


def test_a_tile_that_is_only_unknown_gets_no_doubt_about_its_spelling():
    assert "spelling of" not in start("hint", [*WORDS[1:], "xqzzyv"]).html


def test_a_typo_is_offered_its_word_and_mending_it_keeps_the_reports():
    typed = [word.replace("TULIP", "TULLIP") for word in WORDS]
    page = start("hint", typed).report(TREES, "correct")
    assert "TULIP would fit the board better" in page.html
    page = page.press(f"respell:{typed.index('TULLIP')}:TULIP")
    assert page.texts(".wg-read li") == WORDS
    assert page.groups == [set(TREES)]
    assert "would fit" not in page.html


def test_the_last_four_words_get_their_link():
    assert "planets" in start("solve", PLANETS).texts(".wg-answer-title")[0].lower()
    assert start("hint", PLANETS).press("hint").groups == [set(PLANETS)]


def test_why_names_exactly_the_red_herrings():
    page = start("solve", [*TREES[:3], *PLANETS[:3], "QXZVJ", "JJQXW"])
    torn = page.texts(".wg-herring h3 bdi")
    pulled = [line.split()[0] for line in page.texts(".wg-why li") if "may go with" in line]
    assert sorted(torn) == sorted(pulled) == ["JJQXW", "QXZVJ"]


def test_odd_tiles_stay_text_and_survive_the_form():
    odd = ["<B>X</B>", "20,000", "ICE CREAM", "CAFÉ", "🎻", 'A "B" C', "R&D", "SHUFFLE"]
    page = post(words="\n".join(odd + TREES), action="solve").report(odd[:4], "correct")
    page = page.report(odd[4:], "correct")
    assert sorted(map(sorted, page.groups)) == sorted(map(sorted, [odd[:4], odd[4:], TREES]))
    assert not page.soup.find("b", string="X")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n" + ", ".join(WORDS[1:]), "15"),
        (", ".join([*WORDS[1:], "mars"]), "twice"),
        (", ".join([*WORDS[1:], "x" * 61]), "60"),
        ("</textarea><script>" + "word " * 3000, "10 KB"),
        (" ", "No words"),
    ],
    ids=["count", "repeat", "long tile", "long text", "empty"],
)
def test_bad_words_are_refused_before_the_solver_and_stay_in_the_box(text, cause):
    with heavy_work():
        page = post(words=text, action="solve")
    assert (page.status, page.typed) == (400, text)
    assert cause in page.alert


def test_a_request_too_big_for_django_names_the_limit(settings):
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE = 20_000
    page = post(words="word " * 5000)
    assert page.status == 413
    assert "10 KB" in page.alert


@pytest.mark.parametrize(
    "fields",
    [
        {"action": "nonsense"},
        {"action": "undo:-1"},
        {"action": "undo:²"},
        {"action": "suggested:wrong", "suggested": "OAK"},
        {"action": "ticked:maybe", "tile": [0, 1, 2, 3]},
        {"action": "ticked:wrong", "tile": [-1, 99, "x", 3]},
        {"guess": ["", "wrong\tOAK\tOAK\tOAK\tOAK", "\t".join(["maybe", *TREES])]},
        {"hint": ["what", "kind\tOAK\tMAPLE\tBIRCH", "kind\tPINE", "\t" * 99]},
    ],
)
def test_a_damaged_form_reports_nothing_and_keeps_the_board(fields):
    page = post(words=", ".join(WORDS), **fields)
    assert page.status in (200, 400)
    assert page.texts(".wg-tile:has(input)") == WORDS
    assert "guess" not in page.fields


def test_when_busy_the_text_stays_in_the_box():
    with heavy_work():
        page = start("solve")
    assert (page.status, page.typed) == (503, ", ".join(WORDS))
    assert page.response["Retry-After"]
    assert "busy" in page.alert


def test_when_busy_a_report_or_a_hint_can_be_tried_again():
    page = start("hint")
    with heavy_work():
        reported, hinted = page.report(TREES, "correct"), page.press("hint")
    assert reported.status == hinted.status == 503
    assert reported.press("show").groups == [set(TREES)]
    assert hinted.press("hint").fields == page.press("hint").fields


def test_uses_the_sites_model(settings, monkeypatch):
    settings.GROUPING = {"SOLVER_MODEL": "a-folder"}
    real, models = solver.solve, []
    monkeypatch.setattr(solver, "solve", lambda *a, model: models.append(model) or real(*a))
    start("hint")
    assert models == ["a-folder"]


def test_refuses_another_sites_form():
    assert post({"Sec-Fetch-Site": "cross-site"}, words=", ".join(WORDS)).status == 403


def test_the_empty_page_loads_no_numpy():
    code = (
        "import sys, django, django.test; django.setup();"
        "assert django.test.Client(SERVER_NAME='localhost').get('/solve/').status_code < 400;"
        "sys.exit('numpy' in sys.modules)"
    )
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    subprocess.run([sys.executable, "-c", code], check=True, env=environment)
