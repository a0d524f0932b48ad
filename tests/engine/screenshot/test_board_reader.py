import random

import numpy as np
import pytest
from PIL import Image, ImageDraw

from benchmarks.screenshots.mishaps import photographed
from grouping.engine import InputError
from grouping.engine.screenshot import read_picture, read_screenshot, read_tiles
from grouping.engine.screenshot.regions import Box
from tests.engine.screenshot.sketches import DARK, HEIGHT, LEFT, TOP, WIDTH, WORDS, saved, sketch

SIXTEEN = [*WORDS, "TULIP", "ROSE", "DAISY", "LILY", "HARP", "FLUTE", "CELLO", "DRUM"]
BARE = ("white", "white", "black")


@pytest.mark.parametrize(
    ("kind", "look"),
    [
        ("PNG", {}),
        ("JPEG", {"colours": DARK, "selected": (0, 1, 2, 3)}),
        ("WEBP", {"bands": 2, "selected": (5,)}),
        ("PNG", {"colours": ("white", "#fcfcfc", "#999")}),
        ("PNG", {"gap": 0}),
        ("PNG", {"colours": BARE, "selected": (0, 1, 2, 3)}),
        ("PNG", {"columns": 2}),
        ("PNG", {"buttons": ("Shuffle", "Clear", "Hint", "Submit")}),
    ],
    ids=["plain", "dark", "bands", "faint", "touching", "no tiles", "two columns", "buttons"],
)
def test_reads_the_tiles_in_play_row_by_row(kind, look):
    assert read_screenshot(saved(sketch(**look), kind)) == WORDS


@pytest.mark.parametrize("look", [{}, {"colours": BARE}])
def test_reads_the_last_four_and_none_of_the_solved_words(look):
    assert read_screenshot(saved(sketch(WORDS[:4], bands=3, **look))) == WORDS[:4]


def test_tiles_may_be_named_like_buttons():
    words = [*WORDS[:4], "SHUFFLE", "SUBMIT", "HINT", "CLEAR"]
    assert read_screenshot(saved(sketch(words))) == words


def test_a_tile_of_several_lines_is_one_tile_and_a_corner_mark_is_no_letter():
    picture = sketch(["ICE\nCREAM", "GRAND\nCENTRAL\nSTATION", "BUTTER-\nFLY", *WORDS[3:]])
    ImageDraw.Draw(picture).text((LEFT + 6, TOP + 4), "1", "black", font_size=16)
    assert read_screenshot(saved(picture))[:3] == [
        "ICE CREAM",
        "GRAND CENTRAL STATION",
        "BUTTERFLY",
    ]


def test_a_tile_without_text_keeps_its_place():
    data = saved(sketch([*WORDS[:2], "", *WORDS[3:]]))
    assert read_tiles(data)[1:3] == [("MARS", False), ("", True)]
    with pytest.raises(InputError, match="Tile 3 "):
        read_screenshot(data)


@pytest.mark.parametrize("shown", [0.3, 0.5, 0.75])
def test_a_row_that_is_cut_off_is_not_dropped_in_silence(shown):
    picture = sketch([*WORDS, "TULIP", "ROSE", "DAISY", "LILY"])
    cut = picture.crop((0, 0, picture.width, TOP + 2 * (HEIGHT + 8) + round(shown * HEIGHT)))
    with pytest.raises(InputError, match=r"cut off.*OAK, MARS"):
        read_screenshot(saved(cut))


@pytest.mark.parametrize("shown", [0, 0.1])
def test_a_picture_that_ends_just_after_a_row_is_doubted_unless_bands_make_up_the_board(shown):
    def warning(bands):
        picture = sketch(SIXTEEN[4 * bands :], bands=bands)
        bottom = TOP + 2 * (HEIGHT + 8) + round(shown * HEIGHT)
        return read_picture(saved(picture.crop((0, 0, picture.width, bottom)))).warning

    assert "A row of tiles may be cut off" in warning(bands=1)
    assert warning(bands=2) == ""


@pytest.mark.parametrize("shown", [0, 0.5])
def test_a_column_that_is_cut_off_is_named_and_the_other_words_are_kept(shown):
    data = saved(sketch(SIXTEEN).crop((0, 0, LEFT + round((3 + shown) * (WIDTH + 8)), 1000)))
    tiles, warning = read_picture(data)
    assert [tile.text for tile in tiles] == [w for at, w in enumerate(SIXTEEN) if at % 4 < 3]
    assert "A column" in warning
    assert all(tile.doubtful for tile in read_tiles(data))


@pytest.mark.parametrize(("degrees", "look"), [(2, {}), (-6, {}), (4, {"colours": BARE})])
def test_a_tilted_picture_is_straightened(degrees, look):
    tilted = sketch(SIXTEEN, **look).rotate(degrees, Image.Resampling.BICUBIC, expand=True)
    assert read_screenshot(saved(tilted)) == SIXTEEN


def test_a_photo_of_a_screen_is_read():
    tiles = Box(LEFT, TOP, 4 * (WIDTH + 8), 2 * (HEIGHT + 8))
    photo = photographed(sketch(bands=2), tiles, random.Random(1))
    assert read_screenshot(saved(photo, "JPEG")) == WORDS


def test_a_collage_says_that_only_one_board_was_read():
    collage = sketch()
    collage.paste(sketch(SIXTEEN[8:]).crop((0, TOP, collage.width, 600)), (0, 700))
    assert "more than one board" in read_picture(saved(collage)).warning


def test_a_picture_that_is_too_small_says_so():
    assert "too small" in read_picture(saved(sketch().reduce(3))).warning


@pytest.mark.parametrize(
    "picture",
    [
        Image.new("RGB", (1, 1)),
        Image.new("RGB", (16_000, 2)),
        Image.fromarray(np.random.default_rng(1).integers(0, 256, (300, 300, 3), np.uint8)),
        sketch([""] * 16),
        sketch(WORDS[:4], colours=BARE),
        sketch(["Home", "Games", "Stats", "Help"]),
        sketch(list("QWERTYUIOPASDFGHJKLZ"), columns=10),
    ],
    ids=["a dot", "a line", "noise", "blank tiles", "a menu", "a bar of buttons", "a keyboard"],
)
def test_a_picture_of_no_board_is_refused(picture):
    with pytest.raises(InputError, match="No grid of words"):
        read_screenshot(saved(picture))


def test_a_table_of_prose_is_refused_unread(monkeypatch):
    monkeypatch.delattr("grouping.engine.screenshot.board_reader.load_recogniser")
    with pytest.raises(InputError, match="too much text"):
        read_screenshot(
            saved(sketch(["swan over war\nsome no more\nnone so near"] * 20, columns=5))
        )
