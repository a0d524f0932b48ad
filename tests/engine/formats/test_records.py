import pytest

from grouping.engine import InputError
from grouping.engine.formats import read_puzzles
from tests.samples import GARDEN


def test_a_markdown_fence_around_a_table_is_no_title():
    rows = [",".join([group.label, *group.words]) for group in GARDEN.groups]
    text = "\n".join(["```csv", "Category,Word 1,Word 2,Word 3,Word 4", *rows, "```"])
    (puzzle,) = read_puzzles(text.encode()).puzzles
    assert (puzzle.title, puzzle.words) == ("", GARDEN.words)


LINES = [f"{group.label}: {', '.join(group.words)}" for group in GARDEN.groups]


def test_language_intro_and_notes():
    text = "\n".join(["Language: es", "Intro: Uno, dos, tres, ya", *LINES, "Note: A, B, C, D"])
    (puzzle,) = read_puzzles(text.encode()).puzzles
    assert (puzzle.language, puzzle.intro) == ("es", "Uno, dos, tres, ya")
    assert [group.note for group in puzzle.groups] == ["", "", "", "A, B, C, D"]


def test_a_note_after_an_empty_line_is_the_authors_own():
    (puzzle,) = read_puzzles("\n".join([*LINES, "", "Note: print 30"]).encode()).puzzles
    assert not any(group.note for group in puzzle.groups)


@pytest.mark.parametrize("label", ["Language", "Intro", "Note"])
def test_these_can_still_label_a_group(label):
    text = "\n".join([*LINES[:3], f"{label}: DO, RE, MI, FA"])
    assert read_puzzles(text.encode()).puzzles[0].groups[3].label == label


def test_a_language_that_is_no_code_costs_no_puzzle():
    found = read_puzzles("\n".join(["Language: Spanish", *LINES]).encode())
    assert found.puzzles[0].language == ""
    assert "such as es" in found.problems[0]


@pytest.mark.parametrize("pattern", ["{groups}\n\n{layout}", "{layout}\n\n{groups}"])
def test_a_layout_with_tiles_that_name_columns_is_no_header(pattern):
    words = [*GARDEN.words[:12], "WORD", "TOPIC", "CLUE", "TITLE"]
    groups = "\n".join([*LINES[:3], f"In a quiz: {', '.join(words[12:])}"])
    text = pattern.format(groups=groups, layout=f"Layout: {', '.join(words)}")
    assert list(read_puzzles(text.encode()).puzzles[0].layout) == words


SPACED = ["Trees: OAK ELM ASH YEW", "Fish: COD EEL RAY DAB", "Metals: TIN LEAD GOLD IRON"]


@pytest.mark.parametrize("label", ["Intro", "Date", "Language", "Note"])
@pytest.mark.parametrize("place", [0, 3])
def test_they_can_label_words_that_spaces_part(label, place):
    text = "\n".join([*SPACED[:place], f"{label}: DO RE MI FA", *SPACED[place:]])
    assert read_puzzles(text.encode()).puzzles[0].groups[place].label == label


def test_an_introduction_of_four_words_never_stands_in_for_a_missing_group():
    with pytest.raises(InputError, match="this has 3"):
        read_puzzles("\n".join(["Intro: Find the four groups", *SPACED]).encode())


def test_an_author_of_four_words_is_no_group_of_a_small_puzzle():
    text = "\n".join(["Author: MS LEE OF YORK", "Shape: 3 x 4", *LINES[:3]])
    assert read_puzzles(text.encode()).puzzles[0].author == "MS LEE OF YORK"
