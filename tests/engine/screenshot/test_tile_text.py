import pytest

from grouping.engine.screenshot.tile_text import Letter, spelt

CAPITALS, SMALL = ["MAPLE", "NEPTUNE", "WILLOW", "SATURN"], ["Maple", "Neptune"]


def last(board, text, probability=1.0):
    tiles = [[[Letter(c, 1.0) for c in word]] for word in board]
    lines = [[Letter(c, probability) for c in line] for line in text.split("\n")]
    return spelt([*tiles, lines])[-1]


@pytest.mark.parametrize(
    ("board", "read", "text", "doubtful"),
    [
        (CAPITALS, "COcOA", "COCOA", False),
        (CAPITALS, "Z00", "ZOO", True),
        (CAPITALS, "H20", "H2O", True),
        (CAPITALS, "OlL", "OIL", True),
        (CAPITALS, "007", "007", False),
        (CAPITALS, "1", "I", True),
        ([*CAPITALS, "42"], "1", "1", True),
        (SMALL, "MiII", "Mill", True),
        (SMALL, "III", "III", False),
        (SMALL, "lowa", "Iowa", True),
        (CAPITALS, "HOT\nDOG", "HOT DOG", False),
        (CAPITALS, "PHOTOSYN-\nTHESIS", "PHOTOSYNTHESIS", False),
        (CAPITALS, "PHOTOSY\nNTHESIS", "PHOTOSYNTHESIS", True),
        (CAPITALS, "X-\nRAY", "X-RAY", False),
        (CAPITALS, "QUART ERBAC K", "QUARTERBACK", True),
        (CAPITALS, "MERRY-GO-\nROUND", "MERRY-GO-ROUND", True),
    ],
)
def test_settles_what_the_letters_alone_cannot(board, read, text, doubtful):
    assert last(board, read) == (text, doubtful)


def test_unsure_letters_are_doubtful_and_illegible_ones_are_dropped():
    assert last(CAPITALS, "OAK", 0.8) == ("OAK", True)
    assert last(CAPITALS, "OAK", 0.1) == ("", True)
