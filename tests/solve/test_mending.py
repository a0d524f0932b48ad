import pytest

from tests.solve.visitor import FLOWERS, METALS, ONE_AWAY, PLANETS, TREES, WORDS, start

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


@pytest.mark.parametrize("button", ["show", "hint", "suggest"])
@pytest.mark.parametrize("kept", [[], TREES], ids=["all new", "a group in common"])
def test_the_answer_to_one_board_does_not_open_the_answer_to_the_next(button, kept):
    box = start("solve", TREES + PLANETS).press("edit")
    page = box.press(button, words=", ".join(kept + FLOWERS + METALS))
    assert (page.status, page.groups, page.fields["view"]) == (200, [], ["hints"])


def test_best_guess_from_the_box_shows_four_words_and_no_more():
    page = start("solve").press("edit").press("suggest")
    assert (len(page.to_try), page.groups) == (4, [])


def test_two_word_tiles_parted_by_spaces_are_joined_and_come_back_with_commas():
    rows = ["ICE CREAM OAK MARS COD", "ROSE HOT DOG ELM VENUS", "EEL IRIS APPLE PIE ASH"]
    page = start("hint", ["\n".join([*rows, "SATURN RAY TULIP FRENCH FRIES"])])
    assert page.texts(".wg-read li")[:6] == ["ICE CREAM", "OAK", "MARS", "COD", "ROSE", "HOT DOG"]
    assert "read as one tile" in page.html
    assert page.press("edit").typed.startswith("ICE CREAM, OAK, MARS, COD\n")


def test_four_other_words_are_no_typos_however_alike():
    page = changed(start("solve"), ["OAK", "ELM", "ASH", "YEW"])
    assert (page.groups, page.fields["view"]) == ([], ["hints"])


def test_the_last_four_get_their_link_and_no_chance_or_level():
    page = start("hint", TREES)
    assert page.texts(".wg-coming") == ["Its link (not shown yet)"]
    page = page.press("solve")
    assert "trees" in page.texts(".wg-answer-title")[0].lower()
    assert page.texts(".wg-odds, .wg-band-level, .wg-own") == []


def test_a_line_that_was_not_read_as_tiles_stays_in_the_box():
    text = "Create four groups of four!\nICE CREAM OAK MARS COD\nROSE HOT DOG ELM VENUS\n"
    text += "EEL IRIS APPLE PIE ASH\nSATURN RAY TULIP FRENCH FRIES"
    assert start("hint", [text]).press("edit").typed == text
