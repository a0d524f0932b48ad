import csv
import io
import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from grouping.engine import Decoy, Group, InputError, Puzzle
from grouping.engine.formats import (
    puzzle_from_dict,
    puzzle_to_dict,
    read_puzzles,
    write_csv,
    write_json,
    write_text,
)
from grouping.engine.puzzle import RULE_NAMES, rows
from grouping.engine.shape import SHAPES, STANDARD
from grouping.engine.words import tidy, word_key

VERSION_1 = (Path(__file__).parent / "samples" / "version-1.json").read_bytes()
PUZZLE = puzzle_from_dict(json.loads(VERSION_1))
AWKWARD = [
    *",;:|\"'“”‘’=+-@#*_`.()[]{}\\/ •—、，",
    *("Title", "Author", "Layout", "Rules", "Category", "Word 1", "Word 2", "Words", "sep="),
    *("Yellow", " (green)", "Group 1: ", "🟨", "1. ", "20,000", "and ", "by ", " - ", ": ", "**"),
    *("Shape", "Case", "as typed", "3 groups of 3", "Note", "Intro", "Language"),
    *("שלום", "\u200f", "👩‍🚀", "ß", "a", "B", "7", "%PDF", "```", "---"),
]
texts = (
    st.one_of(st.lists(st.sampled_from(AWKWARD), min_size=1, max_size=4).map("".join), st.text())
    .map(lambda text: tidy(text[:20]))
    .filter(word_key)
)


@st.composite
def puzzles(draw):
    shape, keep_case = draw(st.just(STANDARD) | st.sampled_from(SHAPES)), draw(st.booleans())
    words = draw(st.lists(texts, min_size=shape.tiles, max_size=shape.tiles, unique_by=word_key))
    return Puzzle(
        tuple(
            Group(draw(texts), tuple(row), note=draw(st.just("") | texts))
            for row in rows(words, shape.size)
        ),
        keep_case=keep_case,
        language=draw(st.sampled_from(["", "es", "pt-BR"])),
        intro=draw(st.just("") | texts),
        title=draw(st.just("") | texts),
        author=draw(st.just("") | texts),
        layout=draw(st.just(()) | st.permutations(words)),
        rules=draw(st.sampled_from(RULE_NAMES)),
        hints=draw(st.booleans()),
        date=draw(st.just("") | st.dates().map(str)),
    )


@settings(
    max_examples=150,
    derandomize=True,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
@given(puzzles())
def test_round_trips(puzzle):
    for write in (write_text, write_csv, write_json):
        found = read_puzzles(write(puzzle).encode())
        assert (found.puzzles, found.problems) == ([puzzle], [])
    assert puzzle_from_dict(puzzle_to_dict(puzzle)) == puzzle


@pytest.mark.parametrize("write", [write_text, write_csv, write_json])
@pytest.mark.parametrize(
    "labels",
    [
        ("Category", "Title", "Author", "Layout"),
        ("🟨 a", "🟪 b", "🟩 c", "🟦 d"),
        ("a (purple)", "b (blue)", "c (green)", "d (yellow)"),
        ("Blue - a", "Green - b", "Group 1: c", "Yellow: d"),
        ('"' * 120, "x" * 120, "**a**", "# b"),
    ],
)
def test_labels_that_look_like_markup(write, labels):
    words = [("Word 1", "Word 2", "Word 3", "Word 4"), *(g.words for g in PUZZLE.groups[1:])]
    puzzle = Puzzle(tuple(map(Group, labels, words)))
    assert read_puzzles(write(puzzle).encode()).puzzles == [puzzle]


def test_csv_holds_no_formula_whichever_separator_opens_it():
    group = Group("=1+1", ("+A", "-ING", "@HOME", "a;=B1"))
    text = write_csv(Puzzle((group, *PUZZLE.groups[1:]), title="=A1"))
    assert text.startswith("\ufeffCategory,")
    for separator in ",;":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
        assert [cell for cell in cells if cell.startswith(tuple("=+-@"))] == []


def test_version_1_stays_readable():
    (puzzle,) = read_puzzles(VERSION_1).puzzles
    assert (puzzle.title, puzzle.author, puzzle.date) == ("Friday quiz", "Class 4", "2026-01-05")
    assert (puzzle.rules, puzzle.hints, puzzle.proved, puzzle.graded) == (
        "strict",
        False,
        True,
        False,
    )
    assert puzzle.groups[0] == Group("Trees", ("OAK", "ELM", "ASH", "PINE"), "kind")
    assert puzzle.groups[3].note == "REDuce, TANgle, sLIME, sPINK"
    assert puzzle.decoys == (Decoy("Left by a fire or a flood", ("ASH", "SLIME")),)
    assert puzzle.layout[:2] == ("OAK", "COD")
    assert puzzle_to_dict(puzzle) == json.loads(VERSION_1)


def test_defaults_are_left_out():
    data = puzzle_to_dict(Puzzle(tuple(replace(g, kind="", note="") for g in PUZZLE.groups)))
    assert (list(data), list(data["groups"][0])) == (
        ["format", "version", "groups"],
        ["label", "words"],
    )


def test_a_newer_version_says_so():
    with pytest.raises(InputError, match="version 2 by a newer"):
        read_puzzles(b'{"format": "word-grouping", "version": 2, "board": "?"}')
