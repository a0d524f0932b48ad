from grouping.engine.formats import read_puzzles
from tests.samples import GARDEN


def test_a_markdown_fence_around_a_table_is_no_title():
    rows = [",".join([group.label, *group.words]) for group in GARDEN.groups]
    text = "\n".join(["```csv", "Category,Word 1,Word 2,Word 3,Word 4", *rows, "```"])
    (puzzle,) = read_puzzles(text.encode()).puzzles
    assert (puzzle.title, puzzle.words) == ("", GARDEN.words)
