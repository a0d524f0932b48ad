import pytest

from grouping.engine import InputError
from grouping.engine.formats import read_paste

PHRASES = {"ice cream", "hot dog", "apple pie", "french fries", "cream soda", "fish and chips"}
ROWS = [
    ["ICE CREAM", "OAK", "MARS", "COD"],
    ["ROSE", "HOT DOG", "ELM", "VENUS"],
    ["EEL", "IRIS", "APPLE PIE", "ASH"],
    ["SATURN", "RAY", "TULIP", "FRENCH FRIES"],
]
TILES = [tile for row in ROWS for tile in row]
GRID = "\n".join(map(" ".join, ROWS))


def read(text, **options):
    return read_paste(text, is_phrase=lambda text: text.lower() in PHRASES, **options)


@pytest.mark.parametrize(
    ("text", "tiles"),
    [
        (GRID, TILES),
        (" ".join(TILES), TILES),
        (GRID.lower(), [tile.lower() for tile in TILES]),
        (f"Create four groups of four!\n{GRID}\nDeselect All", TILES),
        ("\n".join(f"{n}. {row}" for n, row in enumerate(GRID.split("\n"), 1)), TILES),
        (GRID.replace("ICE CREAM", "YEW"), ["YEW", *TILES[1:]]),
        (GRID.replace("OAK", "FISH AND CHIPS"), [TILES[0], "FISH AND CHIPS", *TILES[2:]]),
        (GRID.rpartition("\n")[0], TILES[:12]),
    ],
)
def test_known_phrases_are_joined_and_named(text, tiles):
    paste = read(text)
    assert paste.words == tiles
    assert "read as one tile" in paste.notes[0]


@pytest.mark.parametrize(
    "text",
    [
        GRID.replace("HOT", "BIG"),
        GRID.replace("OAK", "SODA"),
        " ".join(TILES).replace("HOT", "BIG"),
    ],
)
def test_an_unknown_phrase_or_two_ways_to_join_get_a_question(text):
    with pytest.raises(InputError, match="Which words belong together"):
        read(text)


def test_with_no_lexicon_such_a_grid_is_never_twenty_words():
    with pytest.raises(InputError, match="“ICE CREAM OAK MARS COD” has 5 words for 4 tiles"):
        read_paste(GRID)


@pytest.mark.parametrize("separator", ["\n", ", ", "\t"])
def test_the_last_four_tiles_are_read_when_asked_for(separator):
    assert read(separator.join(ROWS[0]), last_group=True).words == ROWS[0]
    with pytest.raises(InputError, match="this has 4"):
        read(separator.join(ROWS[0]))


def test_the_last_four_tiles_may_be_parted_by_spaces():
    assert read("OAK ELM ASH YEW", last_group=True).words == ["OAK", "ELM", "ASH", "YEW"]
    assert read(" ".join(ROWS[0]), last_group=True).words == ROWS[0]


@pytest.mark.parametrize("text", ["OAK, ELM, ASH, oak", "A B C\nD E F\nG H I\nJ K L"])
def test_repeats_and_short_rows_are_not_the_last_four(text):
    with pytest.raises(InputError):
        read(text, last_group=True)
