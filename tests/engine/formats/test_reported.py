"""Files that people had trouble with, each standing for its kind."""

from pathlib import Path

import pytest

from grouping.engine import InputError
from grouping.engine.formats import read_drafts, read_puzzles

REPORTED = Path(__file__).parent / "samples" / "reported"
GARDEN = [
    ("Trees", "OAK", "ELM", "ASH", "YEW"),
    ("Fish", "COD", "EEL", "RAY", "DAB"),
    ("Planets", "MARS", "VENUS", "EARTH", "SATURN"),
    ("Flowers", "ROSE", "IRIS", "TULIP", "DAISY"),
]
HARBOUR = [
    ("Metals", "TIN", "LEAD", "GOLD", "IRON"),
    ("Birds", "WREN", "ROOK", "SWAN", "KITE"),
    ("Boats", "PUNT", "YAWL", "KETCH", "CANOE"),
    ("Herbs", "SAGE", "MINT", "DILL", "BASIL"),
]
BIOLOGY = [
    ("Bones", "Femur", "Tibia", "Radius", "Sternum"),
    ("Organs", "Heart", "Liver", "Lung", "Kidney"),
    ("Parts of a cell", "Nucleus", "Ribosome", "Vacuole", "Cell wall"),
    ("Gases", "Oxygen", "Nitrogen", "Methane", "Carbon dioxide"),
]
NATURE = [
    ("Trees", "Oak", "Elm", "Ash", "Pine"),
    ("Fish", "Cod", "Eel", "Ray", "Sole"),
    ("Planets", "Mars", "Venus", "Earth", "Saturn"),
    ("Flowers", "Rose", "Iris", "Tulip", "Daisy"),
]
QUIZ = [
    ("Trees, mostly tall", "OAK", "ELM", "ASH", "PINE"),
    ("Café orders", "LATTE", "FLAT WHITE", "CAFÉ AU LAIT", "MOCHA"),
    ("Big numbers", "40,000", "MILLION", "GOOGOL", "ZILLION"),
    ("Symbols of “salty” elements", "NA", "CL", "K", "BR"),
]


def read(name):
    return read_puzzles((REPORTED / name).read_bytes())


def rows_of(puzzle):
    return [(group.label, *group.words) for group in puzzle.groups]


@pytest.mark.parametrize(
    ("name", "puzzles", "titles"),
    [
        ("puzzles.yml", [GARDEN], [""]),
        ("module-bare-keys.js", [GARDEN], [""]),
        ("answer-as-label.json", [GARDEN], [""]),
        ("layout-as-x-y.jsonl", [GARDEN], [""]),
        ("side-by-side.csv", [BIOLOGY, NATURE], ["", ""]),
        ("same-date.csv", [BIOLOGY, NATURE], ["Bio", "Nature"]),
        ("pandas-list-column.csv", [GARDEN, HARBOUR], ["", ""]),
        ("numbered-no-header.csv", [BIOLOGY], [""]),
        ("metadata-rows.csv", [QUIZ], [""]),
        ("stray-format.xlsx", [QUIZ], [""]),
    ],
)
def test_files_that_are_read_whole(name, puzzles, titles):
    found = read(name)
    assert (list(map(rows_of, found.puzzles)), found.problems) == (puzzles, [])
    assert [puzzle.title for puzzle in found.puzzles] == titles


def test_yaml_keeps_the_date_and_colours():
    text = (REPORTED / "puzzles.yml").read_text().replace("yellow", "hardest")
    (puzzle,) = read_puzzles(text.encode()).puzzles
    assert (puzzle.date, rows_of(puzzle)) == ("2026-01-01", [*GARDEN[1:], GARDEN[0]])


def test_x_and_y_are_a_layout():
    assert read("layout-as-x-y.jsonl").puzzles[0].layout[:4] == ("OAK", "COD", "MARS", "ROSE")


def test_numbers_give_the_order():
    lines = (REPORTED / "numbered-no-header.csv").read_bytes().splitlines()
    assert rows_of(read_puzzles(b"\n".join(reversed(lines))).puzzles[0]) == BIOLOGY


def test_a_title_in_another_case_is_the_same_puzzle():
    data = (REPORTED / "same-date.csv").read_bytes().replace(b"Bio,Gases", b"BIO,Gases")
    assert list(map(rows_of, read_puzzles(data).puzzles)) == [BIOLOGY, NATURE]


def test_a_stray_row_is_named_and_costs_no_puzzle():
    found = read("stray-last-row.csv")
    assert list(map(rows_of, found.puzzles)) == [GARDEN, HARBOUR]
    assert found.problems == ["Lines 18–33: “ZZ” in line 34 was not read."]


def test_lines_without_labels_are_a_draft():
    (draft,) = read_drafts((REPORTED / "unlabelled-lines.txt").read_bytes())
    assert rows_of(draft) == [("", *map(str.lower, words)) for _, *words in GARDEN]


def test_an_ods_file():
    (puzzle,) = read("plain.ods").puzzles
    assert rows_of(puzzle)[3] == ("Films", "Eat, Pray, Love", "Se7en", "1984", '"Crocodile" Dundee')


@pytest.mark.parametrize(
    ("name", "message"),
    [("groups-as-tile-ids.json", "ids from .*“grid”"), ("many-styles.xlsx", "cells and styles")],
)
def test_files_that_are_refused(name, message):
    with pytest.raises(InputError, match=message):
        read(name)


@pytest.mark.parametrize(
    ("name", "words"), [("romanian-windows.txt", "măr pară"), ("croatian-windows.txt", "čaj kava")]
)
def test_a_code_page_is_told_and_named(name, words):
    found = read(name)
    assert list(found.puzzles[0].words[:2]) == words.split()
    assert "cp1250" in found.problems[0]


def test_a_script_that_assigns_its_puzzles():
    assert read("assigned-to-window.js").puzzles[0].date == "2027-03-05"


def test_repeated_rows_are_refused_before_they_are_written_out():
    with pytest.raises(InputError, match="over and over"):
        read_drafts((REPORTED / "repeated-rows.ods").read_bytes())
