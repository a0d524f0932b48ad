"""Whatever comes in, the readers give a result or an InputError that can be shown."""

import json
from pathlib import Path

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from grouping.engine import InputError
from grouping.engine.formats import BOARD_SIZES, puzzle_from_dict, read_puzzles, read_words

FILES = [
    path.read_bytes()
    for path in sorted((Path(__file__).parent / "samples").rglob("*.*"))
    if path.stem != "expected" and path.suffix not in (".xlsx", ".ods")
]
PIECES = [
    *"\n\n\n,,;:|\t\"'“”-*#[]{}(). 1a",
    *("A, B, C, D", "a,b,c,d,e", ": ", "Category", "Word", "Words", "Word 1,Word 2,Word 3"),
    *("Title:", "Layout:", "Date", "Position", "Yellow", "|---|", "1. ", "🟨", "²", "Deselect all"),
]
NAMES = ["groups", "answers", "words", "cards", "label", "level", "position", "date", "layout"]
NAMES += ["decoys", "author", "hints", "kind", "word", "2026-01-05", "\ud800"]

soup = st.lists(st.sampled_from(PIECES), max_size=60).map("".join)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(NAMES),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(NAMES), inner),
    max_leaves=12,
)
quick = settings(max_examples=300, derandomize=True, deadline=None, phases=[Phase.generate])


@st.composite
def damaged(draw):
    data = draw(st.sampled_from(FILES))
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(data)))
        patch = draw(st.binary(max_size=2) | st.sampled_from(PIECES).map(str.encode))
        data = data[:start] + patch + data[start + draw(st.integers(0, 12)) :]
    return data


def outcome(read, given):
    try:
        return read(given)
    except InputError as error:
        message = str(error)
    assert 0 < len(message.encode()) < 50_000
    return None


@quick
@given(st.binary() | damaged() | soup.map(str.encode) | values.map(json.dumps).map(str.encode))
def test_any_bytes(data):
    found = outcome(read_puzzles, data)
    assert found is None or found.puzzles


@quick
@given(st.text(st.characters()) | soup | damaged().map(lambda data: data.decode(errors="replace")))
def test_any_text(text):
    words = outcome(read_words, text)
    assert words is None or len(set(words)) in BOARD_SIZES


@quick
@given(st.sampled_from(NAMES), values)
def test_any_value_in_our_own_format(name, value):
    data = json.loads((Path(__file__).parent / "samples" / "version-1.json").read_bytes())
    puzzle = outcome(puzzle_from_dict, data | {name: value})
    assert puzzle is None or len(puzzle.tiles) == 16
