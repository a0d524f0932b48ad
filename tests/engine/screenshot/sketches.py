"""Plain pictures of boards, quick to draw. benchmarks/screenshots has the lifelike ones."""

import io

from PIL import Image, ImageDraw, ImageFont

WORDS = ["OAK", "MARS", "MAPLE", "VENUS", "BIRCH", "SATURN", "WILLOW", "NEPTUNE"]
LIGHT, DARK = ("white", "#efefe6", "black"), ("#111", "#333", "#eee")
BANDS = ("#f9df6d", "#a0c35a", "#b0c4ef")
LEFT, TOP, WIDTH, HEIGHT = 20, 330, 150, 90


def sketch(tiles=WORDS, colours=LIGHT, gap=8, columns=4, selected=(), bands=0, buttons=()):
    """A tile's text may have line breaks. The buttons stand in the tiles' own columns."""
    page, face, ink = colours
    picture = Image.new("RGB", (2 * LEFT + columns * (WIDTH + gap), 1000), page)
    pen = ImageDraw.Draw(picture)

    def box(text, column, row, fill, ink, span=1, height=HEIGHT):
        x, y = LEFT + column * (WIDTH + gap), TOP + row * (HEIGHT + gap)
        width = span * (WIDTH + gap) - gap
        pen.rounded_rectangle((x, y, x + width - 1, y + height - 1), gap, fill)
        middle, font = (x + width / 2, y + height / 2), ImageFont.load_default(22)
        pen.text(middle, text, ink, font, anchor="mm", align="center")

    for band in range(bands):
        box("METALS\nIRON, ZINC, TIN, LEAD", 0, -1 - band, BANDS[band], "black", span=columns)
    for place, text in enumerate(tiles):
        colouring = (ink, page) if place in selected else (face, ink)
        box(text, place % columns, place // columns, *colouring)
    for place, text in enumerate(buttons):
        box(text, place, len(tiles) // columns, face, ink, height=40)
    return picture


def saved(picture, kind="PNG", **options):
    picture.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()
