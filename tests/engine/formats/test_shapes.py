"""Board shapes and letter case, in each kind of file."""

import json
from dataclasses import replace

import pytest

from grouping.engine import Group, InputError, Puzzle
from grouping.engine.formats import (
    read_drafts,
    read_puzzles,
    write_collection,
    write_csv,
    write_json,
    write_text,
)
from grouping.engine.shape import SHAPES, STANDARD, Shape
from tests.engine.formats.test_files import only, table

ROWS = [
    ["Trees", "OAK", "ELM", "ASH", "PINE", "YEW"],
    ["Big numbers", "MILLION", "40,000", "GOOGOL", "ZILLION", "MYRIAD"],
    ["Planets", "MARS", "VENUS", "EARTH", "SATURN", "URANUS"],
    ["Flowers", "ROSE", "IRIS", "TULIP", "DAISY", "SWEET PEA"],
    ["Fish", "COD", "EEL", "RAY", "SOLE", "DAB"],
]


def rows_of(shape):
    return [row[: shape.size + 1] for row in ROWS[: shape.groups]]


def puzzle_of(shape, **details):
    return Puzzle(tuple(Group(label, tuple(words)) for label, *words in rows_of(shape)), **details)


def lines(rows, pattern="{}: {}", separator=", "):
    return "\n".join(pattern.format(label, separator.join(words)) for label, *words in rows)


def header(rows):
    return ["Category", *(f"Word {n}" for n in range(1, len(rows[0])))]


FORMS = {
    "lines": lambda rows, shape: f"Shape: {shape}\n{lines(rows)}",
    "lines, shape last": lambda rows, shape: f"{lines(rows)}\n\nShape: {shape}",
    "label above": lambda rows, shape: f"Shape: {shape}\n" + lines(rows, "{}\n{}"),
    "stacked": lambda rows, shape: f"Shape: {shape}\n\n" + lines(rows, "{}\n{}\n", "\n"),
    "shape row": lambda rows, shape: table([["Shape", shape], header(rows), *rows]),
    "shape cell": lambda rows, shape: table([[f"Shape: {shape}"], header(rows), *rows]),
    "shape column": lambda rows, shape: table(
        [[*header(rows), "Shape"], [*rows[0], shape], *rows[1:]]
    ),
    "words in a cell": lambda rows, shape: table(
        [["Shape", shape], ["Group", "Words"], *([a, ", ".join(b)] for a, *b in rows)]
    ),
    "word a row": lambda rows, shape: table(
        [["Word", "Group", "Shape"], *([w, a, shape] for a, *b in rows for w in b)]
    ),
    "json": lambda rows, shape: json.dumps({"shape": shape, "groups": {a: b for a, *b in rows}}),
}


@pytest.mark.parametrize("shape", SHAPES, ids=str)
@pytest.mark.parametrize("form", FORMS)
def test_a_stated_shape_is_read(form, shape):
    assert only(FORMS[form](rows_of(shape), "{} groups of {}".format(*shape))) == puzzle_of(shape)


@pytest.mark.parametrize("shape", SHAPES, ids=str)
@pytest.mark.parametrize("turned", [False, True])
def test_a_table_with_no_header_is_read_unless_it_is_square(shape, turned):
    rows = zip(*rows_of(shape), strict=True) if turned else rows_of(shape)
    text = table([["Shape", "{} x {}".format(*shape)], *rows])
    if shape.groups == shape.size + 1:
        with pytest.raises(InputError, match="could be rows or columns"):
            only(text)
    else:
        assert only(text) == puzzle_of(shape)


@pytest.mark.parametrize("shape", sorted(set(SHAPES) - {STANDARD}), ids=str)
def test_another_shape_is_never_guessed(shape):
    rows = [[cell.replace(",", "") for cell in row] for row in rows_of(shape)]
    for text in (lines(rows), table([header(rows), *rows])):
        (draft,) = read_drafts(text.encode())
        assert (draft.shape, draft.evident_shape) == (STANDARD, shape)
        with pytest.raises(InputError, match="“Shape: {} groups of {}”".format(*shape)):
            draft.puzzle()


@pytest.mark.parametrize(
    ("stated", "message"),
    [("3 groups of 4", "needs 3 groups, and this has 4"), ("6 groups of 4", "3 to 5 groups")],
)
def test_a_stated_shape_is_held_to(stated, message):
    with pytest.raises(InputError, match=message):
        only(f"Shape: {stated}\n{lines(rows_of(STANDARD))}")


def test_a_shape_holds_for_the_puzzles_below_it():
    small = lines(rows_of(Shape(3, 3)))
    text = f"Shape: three groups of three\n{small}\n\n{small}\n\nWeek 3\n{small}"
    assert [puzzle.shape for puzzle in read_puzzles(text.encode()).puzzles] == [(3, 3)] * 3


@pytest.mark.parametrize("titled", [False, True])
def test_many_puzzles_of_many_shapes_in_one_file(titled):
    shapes = [STANDARD, *SHAPES, STANDARD]
    puzzles = [puzzle_of(s, title=f"Week {n}" * titled) for n, s in enumerate(shapes)]
    for text in (write_collection(puzzles), "\n".join(map(write_text, puzzles))):
        found = read_puzzles(text.encode())
        assert (found.puzzles, found.problems) == (puzzles, [])


@pytest.mark.parametrize("write", [write_text, write_csv, write_json])
def test_case_as_typed_tells_two_spellings_apart(write):
    groups = (Group("Chemistry", ("Co", "CO", "pH", "mV")), *puzzle_of(STANDARD).groups[1:])
    assert only(write(Puzzle(groups, keep_case=True))).shown("pH") == "pH"


def test_shape_and_case_are_still_labels():
    first, second, *rest = puzzle_of(STANDARD).groups
    puzzle = Puzzle((replace(first, label="Shape"), replace(second, label="Case"), *rest))
    assert write_text(puzzle).startswith("Shape: OAK, ELM, ASH, PINE\nCase: MILLION,")
    assert only(write_text(puzzle)) == puzzle
