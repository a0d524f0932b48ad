"""The looks that pictures are drawn in. The reader is tuned on TUNING alone.

The fonts are Debian's: docs/solving.md names the packages.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple


class Screen(NamedTuple):
    width: int
    height: int
    density: float
    frame: Literal["phone", "window", "crop"]


PHONE = Screen(390, 844, 3, "phone")
OLD_PHONE = Screen(375, 667, 2, "phone")
ANDROID = Screen(412, 915, 2.625, "phone")
SMALL_PHONE = Screen(320, 640, 2, "phone")
TABLET = Screen(820, 1180, 2, "phone")
LAPTOP = Screen(1366, 768, 1, "window")
RETINA = Screen(1440, 900, 2, "window")
MONITOR = Screen(1920, 1080, 1, "window")
CROP = Screen(640, 900, 1, "crop")
PHONE_CROP = Screen(390, 844, 2, "crop")


@dataclass(frozen=True)
class Look:
    name: str
    screen: Screen
    font: str  # a weight and a family
    colours: str  # of the page, a tile, its text, a selected tile and its text
    css: str = ""
    case: Literal["upper", "lower", "title"] = "upper"
    saved_as: Literal["PNG", "JPEG", "WEBP"] = "PNG"
    quality: int = 80
    shrunk: float = 1  # as a chat app does


TUNING = (
    Look("beige", PHONE, "700 Roboto", "#fff #efefe6 #000 #5a594e #fff"),
    Look("beige on a laptop", LAPTOP, "700 Open Sans", "#fff #efefe6 #000 #5a594e #fff"),
    Look(
        "beige, forwarded", PHONE, "700 Inter", "#fff #efefe6 #000 #5a594e #fff",
        saved_as="JPEG", quality=60, shrunk=0.5,
    ),
    Look("night", ANDROID, "700 Inter", "#121212 #2c2c2e #f5f5f5 #d8d8d8 #111"),
    Look(
        "faint night", OLD_PHONE, "600 Open Sans", "#18181b #202024 #a1a1aa #3f3f46 #fff",
        saved_as="JPEG",
    ),
    Look(
        "outlined", OLD_PHONE, "400 Liberation Serif", "#fff #fff #222 #cde #000",
        ".tile { border: 1px solid #999; border-radius: 0 }", case="title",
    ),
    Look(
        "table", CROP, "400 Liberation Sans", "#fff #fff #000 #ff9 #000",
        ".grid { gap: 0 } .tile { border-radius: 0; outline: 1px solid #444; height: 56px }",
        case="lower",
    ),
    Look(
        "floating cards", RETINA, "600 Lato", "#f7f7f9 #fff #334 #46f #fff",
        ".tile { box-shadow: 0 2px 8px #0003; border-radius: 14px }", saved_as="WEBP",
    ),
    Look(
        "blue wall", MONITOR, "400 Carlito", "#024 #9ce #013 #057 #fff",
        ".tile { background-image: linear-gradient(#fff5, #0002); height: 110px; font-size: 28px }",
        case="title", saved_as="JPEG",
    ),
    Look(
        "sweets", SMALL_PHONE, "700 Comic Neue", "#fde #fff #a25 #a25 #fff",
        ".tile { border-radius: 24px; border: 3px solid #e8a } body { background-image:"
        " linear-gradient(#fde, #cdf) }", saved_as="WEBP", quality=60,
    ),
    Look(
        "bare words", PHONE_CROP, "700 DejaVu Sans", "#fafafa #fafafa #222 #ddd #222",
        ".tile { padding: 0 8px; font-size: 14px }",
    ),
    Look(
        "terminal", LAPTOP, "400 DejaVu Sans Mono", "#000 #000 #3f6 #3f6 #000",
        ".tile { border: 1px dashed #3f6; border-radius: 0 }",
    ),
    Look(
        "chessboard", TABLET, "700 Roboto Slab", "#eee #dcb #321 #753 #fff",
        ".grid { gap: 0 } .tile { border-radius: 0 } .tile:not(.on):is(:nth-of-type(8n+1),"
        " :nth-of-type(8n+3), :nth-of-type(8n+6), :nth-of-type(8n)) { background: #fed }",
    ),
    Look(
        "tight and ticked", SMALL_PHONE, "700 Liberation Sans Narrow",
        "#fff #e5e7eb #111 #374 #fff",
        ".grid { gap: 2px } .tile { padding: 0 1px; line-height: 1 } .on::after { content: '✓';"
        " position: absolute; top: 3px; right: 4px; font-size: 11px }",
    ),
    Look(
        "numbered and spaced", ANDROID, "500 Lato", "#fff #e3f2fd #0d47a1 #0d47a1 #fff",
        ".tile { letter-spacing: .12em; counter-increment: n } .tile::after { content: counter(n);"
        " position: absolute; top: 2px; left: 5px; font-size: 10px }",
    ),
    Look(
        "two columns", OLD_PHONE, "italic 400 Open Sans", "#fff #eee #333 #fc0 #000",
        ".grid { grid-template-columns: 1fr 1fr; gap: 6px } .tile, .band { height: 44px }",
        case="lower",
    ),
    Look(
        "thumbnail", LAPTOP, "700 Liberation Sans", "#fff #efefe6 #000 #5a594e #fff",
        saved_as="JPEG", quality=70, shrunk=0.6,
    ),
    Look(
        "uneven rows", OLD_PHONE, "700 Carlito", "#fafafa #fff #222 #fb4 #000",
        ".grid { gap: 14px 6px } .tile { height: auto; padding: 16px 3px; border: 1px solid #ddd;"
        " text-shadow: 1px 1px 2px #0005 }", case="title",
    ),
    Look(
        "coins", PHONE, "700 Roboto", "#123 #fc5 #210 #fff #210",
        ".tile { height: 87px; border-radius: 50%; padding: 0 7px; font-size: 14px }"
        " body { background-image: repeating-linear-gradient(45deg, #fff1 0 9px, #0000 0 18px) }",
    ),
)  # fmt: skip

HELD_OUT = (
    Look("grey", ANDROID, "800 Karla", "#fff #e8e8e8 #121212 #444 #fff"),
    Look("cream", MONITOR, "700 Cabin", "#fffdf7 #f1ecdf #1b1b1b #6b6552 #fff", saved_as="WEBP"),
    Look(
        "navy, forwarded", ANDROID, "700 Oxygen-Sans", "#0b1220 #1e293b #e2e8f0 #38bdf8 #012",
        saved_as="JPEG", quality=55, shrunk=0.55,
    ),
    Look(
        "whisper", PHONE, "600 Quicksand", "#fff #f7f7f5 #777 #e2e2dc #555",
        saved_as="JPEG", quality=85,
    ),
    Look(
        "newsprint", RETINA, "500 EB Garamond", "#f4efe4 #f4efe4 #211 #211 #f4efe4",
        ".tile { border: 3px double #211; border-radius: 0; font-size: 22px }", case="title",
    ),
    Look(
        "poster", OLD_PHONE, "700 League Spartan", "#ffe14d #fff #000 #f6a #000",
        ".grid { gap: 10px } .tile { border: 2px solid #000; box-shadow: 4px 4px #000 }",
    ),
    Look(
        "pills", TABLET, "500 Quicksand", "#e8f5f0 #2a7f6f #fff #f4a261 #222",
        ".tile { border-radius: 40px; height: 60px; padding: 0 14px }", case="lower",
        saved_as="WEBP", quality=70,
    ),
    Look(
        "hairlines", PHONE_CROP, "700 Roboto Condensed", "#1c1c1e #2c2c2e #fff #0a84ff #fff",
        ".grid { gap: 1px } .tile { border-radius: 0; padding: 0 2px }",
    ),
    Look(
        "spreadsheet", LAPTOP, "400 Caladea", "#fff #fff #000 #d3e3fd #000",
        ".grid { gap: 0 } .tile { border-radius: 0; outline: 1px solid #d0d0d0; height: 44px;"
        " font-size: 15px }", case="title", saved_as="JPEG", quality=90,
    ),
    Look(
        "neon", PHONE, "600 Fira Code", "#10002b #10002b #e0aaff #7b2cbf #fff",
        ".tile { border: 2px solid #9d4edd; box-shadow: 0 0 8px #9d4edd; border-radius: 12px }",
        saved_as="JPEG", shrunk=0.75,
    ),
    Look(
        "frosted", OLD_PHONE, "700 Cabin", "#446 #ffffff30 #fff #ffffffd0 #224",
        "body { background-image: linear-gradient(135deg, #35c, #b3a 60%, #e74) }", saved_as="WEBP",
    ),
    Look(
        "sticky notes", CROP, "700 Karla", "#d9c7a7 #fff3a3 #333 #555 #fff",
        ".tile { border-radius: 2px; box-shadow: 1px 2px 3px #0006; height: 120px }"
        " .tile:not(.on):nth-of-type(3n) { background: #bfe8ff }"
        " .tile:not(.on):nth-of-type(5n) { background: #ffc9de }", case="title",
    ),
    Look(
        "keycaps", SMALL_PHONE, "700 Oxygen-Sans", "#d1d5db #fff #111 #fff #15c",
        ".tile { border-bottom: 4px solid #89a; height: 62px } .on { outline: 3px solid #15c;"
        " scale: .94 }", saved_as="JPEG", quality=75,
    ),
    Look(
        "one slab", RETINA, "700 DejaVu Serif", "#222 #3a3a3a #eee #a33 #fff",
        ".grid { gap: 0 } .tile { border-radius: 0; padding: 0 16px }",
    ),
)  # fmt: skip
