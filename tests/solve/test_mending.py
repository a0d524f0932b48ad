import pytest

from tests.solve.visitor import FLOWERS, ONE_AWAY, PLANETS, TREES, WORDS, start

TOLD = ".wg-ladder li:not(.wg-coming)"


def changed(page, words):
    return page.press("edit").press("show", words=", ".join(words))


def test_mending_a_typo_keeps_reports_and_hints():
    typed = [word.replace("BIRCH", "BRICH") for word in WORDS]
    page = start("hint", typed).report(["OAK", "MAPLE", "BRICH", "MARS"], "one_away")
    page = page.press("hint").press("hint")
    mended = changed(page, reversed(WORDS))
    assert mended.texts(".wg-guess") == ["One away OAK, MARS, MAPLE, BIRCH"]
    assert mended.texts(TOLD) == [line.replace("BRICH", "BIRCH") for line in page.texts(TOLD)]
    assert len(mended.texts(TOLD)) == 3
    assert mended.texts(".wg-callout") == ["BRICH is now BIRCH in your reports and hints."]


def test_a_slip_while_mending_loses_nothing():
    page = start("solve").report(TREES, "correct")
    refused = changed(page, WORDS[1:])
    assert refused.status == 400
    assert refused.press("show", words=", ".join(WORDS)).groups == page.groups


def test_leaving_out_a_solved_group_keeps_a_guess_that_held_one_of_its_words():
    page = start("solve").report(ONE_AWAY, "one_away").report(PLANETS, "correct")
    page = changed(page, [word for word in WORDS if word not in PLANETS])
    assert page.texts(".wg-guess") == ["One away OAK, MAPLE, BIRCH and a solved word"]


@pytest.mark.parametrize("ending", ["", "S"], ids=["other words", "words that look alike"])
def test_another_board_starts_afresh(ending):
    page = start("hint", TREES + PLANETS).report(ONE_AWAY, "one_away")
    words = [word + ending for word in TREES + PLANETS] if ending else [*TREES[1:], "ELM", *FLOWERS]
    page = changed(page, words)
    assert (page.texts(".wg-guess"), page.texts(TOLD)) == ([], [])
    assert "were dropped" in page.html
