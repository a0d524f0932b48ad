"""Makes each tile's text from the letters that were read on its lines."""

import re
from collections.abc import Sequence
from itertools import product
from math import prod
from operator import ne
from typing import NamedTuple

from grouping.engine.words import capitals

_SURE = 0.9  # the probability of each letter, from which a tile is not marked as doubtful
_LEGIBLE = 0.3  # a line's mean probability, below which it is a picture or another script
_MOSTLY = 0.8  # the share of capitals from which a board is taken to have no small letters
_LOOK_ALIKES = dict.fromkeys("Il1|", "Il1") | dict.fromkeys("O0", "O0")
_LETTER_FOR = {"1": "I", "0": "O"}
_MOST_SPELLINGS = 1000
_BUTTON = re.compile(
    r"shuffle|submit|deselect|clear|hints?|share|reset|restart|undo|home|games|stats|settings|help",
    re.IGNORECASE,
)


class Letter(NamedTuple):
    text: str
    probability: float


class SeenTile(NamedTuple):
    text: str  # empty if none could be read
    doubtful: bool


class Reading(NamedTuple):
    tiles: list[SeenTile]
    warning: str = ""  # why they may not be the whole board, or the right one


class _Style(NamedTuple):
    """What the whole board says about any one tile."""

    in_capitals: bool
    has_numbers: bool


Lines = Sequence[Sequence[Letter]]


def are_buttons(row: Sequence[Lines]) -> bool:
    """Whether a row of boxes is a game's controls. Ask only of a row that is unlike the others."""
    return 2 * sum(bool(lines and _BUTTON.match(_text(lines[0]))) for lines in row) >= len(row)


def spelt(tiles: Sequence[Lines]) -> list[SeenTile]:
    texts = [" ".join(map(_text, lines)) for lines in tiles]
    letters = [character for text in texts for character in text if character.isalpha()]
    style = _Style(
        in_capitals=sum(map(str.isupper, letters)) >= _MOSTLY * len(letters),
        has_numbers=any(text.isdecimal() and text not in _LETTER_FOR for text in texts),
    )
    return [_tile(lines, style) for lines in tiles]


def _tile(lines: Lines, style: _Style) -> SeenTile:
    legible = [line for line in lines if _text(line) and _mean(line) >= _LEGIBLE]
    doubtful = not legible or len(legible) < len(lines)
    doubtful |= any(letter.probability < _SURE for line in legible for letter in line)
    text = ""
    for line in map(_text, legible):
        settled = re.sub(r"[\w|]+", lambda word: _settled(word[0], style), _closed_up(line))
        text, guessed = _joined(text, settled)
        doubtful |= guessed or settled.lower() != line.lower()
    if text in _LETTER_FOR and not style.has_numbers:
        text = _LETTER_FOR[text]
    doubtful |= len(text) == 1 and text in _LOOK_ALIKES
    return SeenTile(capitals(text) if style.in_capitals else text, doubtful)


def _closed_up(line: str) -> str:
    """Widely spaced letters can be read as several words."""
    parts = line.split()
    is_one_word = len(parts) > 1 and _is_word("".join(parts)) and not all(map(_is_word, parts))
    return "".join(parts) if is_one_word else line


def _settled(word: str, style: _Style) -> str:
    """Chooses among I, l and 1, and between O and 0, so as to make a known word if one can."""
    if style.in_capitals and not re.search("[a-km-z]", word):
        word = re.sub("[l|]", "I", word)
    elif re.fullmatch(".[a-zI]+", word) and not word.isupper():
        word = word[0] + word[1:].replace("I", "l")
    options = [_LOOK_ALIKES.get(character, character) for character in word]
    if word.isdecimal() or not 1 < prod(map(len, options)) <= _MOST_SPELLINGS or _is_word(word):
        return word
    known = filter(_is_word, map("".join, product(*options)))
    return min(known, key=lambda spelling: sum(map(ne, spelling, word)), default=word)


def _joined(text: str, line: str) -> tuple[str, bool]:
    """The text with its next line, and whether the join is a guess. A word may have been broken."""
    if not text:
        return line, False
    unhyphenated = text.removesuffix("-")
    end, start = re.split(r"\W", unhyphenated)[-1], re.split(r"\W", line)[0]
    one_word, two_words = _is_word(end + start), _is_word(end) and _is_word(start)
    if text == unhyphenated:
        is_broken = bool(end and start) and one_word and not two_words
        return (text + line, True) if is_broken else (f"{text} {line}", False)
    if _is_word(f"{end} {start}"):  # the lexicon has a space for a hyphen
        return text + line, one_word
    return (unhyphenated + line, two_words) if one_word else (text + line, True)


def _is_word(text: str) -> bool:
    # Imported here, since playing must not load the lexicon.
    from grouping.engine.lexicon.compiled import load_lexicon

    return text.lower() in load_lexicon().rows


def _text(line: Sequence[Letter]) -> str:
    return " ".join("".join(letter.text for letter in line).split())


def _mean(line: Sequence[Letter]) -> float:
    return sum(letter.probability for letter in line) / len(line)
