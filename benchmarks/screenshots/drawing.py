"""Has Chromium draw a board as a game would show it, and says which tiles are in play."""

import io
import random
import re
from html import escape
from typing import NamedTuple

from PIL import Image
from playwright.sync_api import Browser, Page

from benchmarks.screenshots.looks import Look, Screen
from benchmarks.screenshots.wordlists import TileTexts
from grouping.engine.puzzle import GROUP_SIZE, TILE_COUNT

SOLVED_GROUPS = (0, 1, 0, 2, 0, 3)  # taken in turn by the pictures of a look
_BAND_COLOURS = ("#f9df6d", "#a0c35a", "#b0c4ef")
_CSS = """
* { box-sizing: border-box } body { margin: 0; min-height: 100vh; text-align: center }
.bar { display: flex; justify-content: space-between; padding: 12px 20px; font: 14px Roboto }
.bar span { padding: 4px 10px } .tabs span { flex: 1; margin: 2px; background: #8883 }
.foot { position: fixed; inset: auto 0 0; background: #8882 }
aside { position: fixed; top: 170px; left: 20px; width: 200px; padding: 20px; background: #8882 }
main { max-width: 640px; margin: auto; padding: 8px }
.grid { display: grid; grid-template-columns: repeat(4, minmax(0, 1fr)); gap: 8px }
.tile, .band { position: relative; height: min(80px, 21vw); border-radius: 6px }
.tile { display: grid; place-content: center; padding: 0 4px; font-size: min(18px, 4.2vw) }
.band { display: grid; grid-column: 1 / -1; place-content: center; color: #000; font-size: 14px }
button { margin: 4px; padding: 12px; border: 1px solid; border-radius: 24px; background: none;
  color: inherit; font: inherit }
"""
_FIT_TEXT = """() => document.querySelectorAll('.tile').forEach(tile => {
  const text = tile.firstChild, style = getComputedStyle(tile);
  const room = tile.clientWidth - 2 * parseFloat(style.paddingLeft);
  let size = parseFloat(style.fontSize);
  while (text.offsetWidth > room || text.offsetHeight > tile.clientHeight - 6)
    text.style.fontSize = (size -= 0.5) + 'px';
})"""


class Sample(NamedTuple):
    data: bytes
    tiles: list[str]


def draw(browser: Browser, look: Look, texts: TileTexts, number: int) -> Sample:
    """The same look and number always give the same board."""
    dice = random.Random(f"{look.name} {number}")
    words = [getattr(text, look.case)() for text in deal(texts, dice)]
    solved = SOLVED_GROUPS[number % len(SOLVED_GROUPS)]
    tiles = words[GROUP_SIZE * solved :]
    selected = dice.sample(tiles, dice.randint(0, GROUP_SIZE))
    grid = "".join(
        f'<p class="band" style="margin: 0; background: {colour}"><b>THINGS IN A DRAWER</b>'
        f"{escape(', '.join(words[GROUP_SIZE * at : GROUP_SIZE * (at + 1)]))}</p>"
        for at, colour in enumerate(_BAND_COLOURS[:solved])
    ) + "".join(
        f'<div class="tile{" on" * (tile in selected)}"><span>{escape(tile)}</span></div>'
        for tile in tiles
    )
    with open_page(browser, look.screen) as page:
        page.set_content(_html(look, grid))
        page.evaluate(_FIT_TEXT)
        subject = page.locator(".grid") if look.screen.frame == "crop" else page
        return Sample(_saved(subject.screenshot(), look), tiles)


def deal(texts: TileTexts, dice: random.Random) -> list[str]:
    special = dice.sample(texts.phrases, dice.randint(0, 5))
    special += dice.sample(texts.oddities, dice.randint(0, 2))
    words = special + dice.sample(texts.words, TILE_COUNT - len(special))
    return dice.sample(words, TILE_COUNT)


def open_page(browser: Browser, screen: Screen) -> Page:
    return browser.new_page(
        viewport={"width": screen.width, "height": screen.height},
        device_scale_factor=screen.density,
        reduced_motion="reduce",
    )


def _html(look: Look, grid: str) -> str:
    page, tile, ink, selected, selected_ink = look.colours.split()
    weight, family = re.split(r"(?<=00) ", look.font)
    around = {
        "phone": _bar("", "9:41", "5G ▮▮▮ 87%") + _bar("foot", "Home", "Games", "Stats", "Me"),
        "window": _bar("tabs", "Inbox (3)", "Daily Fours", "Weather", "New tab")
        + _bar("", "← → ⟳", "puzzles.example/today", "☆")
        + "<aside>More games<p>Crossword<p>Sudoku<p>Word search</aside>",
        "crop": "",
    }[look.screen.frame]
    return f"""<!DOCTYPE html><style>{_CSS}
body {{ background-color: {page}; color: {ink}; font: {weight} 15px "{family}" }}
.tile {{ background-color: {tile} }} .on {{ background-color: {selected}; color: {selected_ink} }}
{look.css}</style>{around}<main><h2>Daily Fours</h2><p>Create four groups of four!</p>
<div class="grid">{grid}</div><p>Mistakes remaining: ● ● ● ●</p>
<button>Shuffle</button><button>Deselect all</button><button>Submit</button></main>"""


def _bar(kind: str, *items: str) -> str:
    return f'<div class="bar {kind}">{"".join(f"<span>{item}</span>" for item in items)}</div>'


def _saved(png: bytes, look: Look) -> bytes:
    if look.saved_as == "PNG" and look.shrunk == 1:
        return png
    picture = Image.open(io.BytesIO(png)).convert("RGB")
    size = round(picture.width * look.shrunk), round(picture.height * look.shrunk)
    file = io.BytesIO()
    picture.resize(size, Image.Resampling.LANCZOS).save(file, look.saved_as, quality=look.quality)
    return file.getvalue()
