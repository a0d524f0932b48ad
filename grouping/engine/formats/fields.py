"""What people call the parts of a puzzle, and how they write levels, dates and switches."""

import re
import unicodedata
from collections.abc import Mapping
from datetime import date, timedelta
from functools import lru_cache

from grouping.engine.errors import InputError
from grouping.engine.shape import SHAPES, STANDARD, Shape
from grouping.engine.translation import gettext

# Where a file has two names for one role, the earlier one here wins.
LABEL_NAMES = (
    *("label", "grouplabel", "groupname", "categoryname", "categorytitle", "grouptitle"),
    *("category", "connection", "gtconnection", "answerdescription", "groupdescription"),
    *("theme", "topic", "group", "title", "name", "description", "link", "reason", "clue"),
    *("categories", "kategorie", "categorie", "categoria", "gruppe", "groupe", "grupo", "thema"),
    *("answer", "solution"),
)
WORD_NAMES = (
    *("word", "tile", "item", "member", "card", "term", "entry", "answer", "clue", "w"),
    *("wort", "mot", "palabra", "palavra", "parola", "woord", "ord"),
)
LIST_NAMES = (
    *("words", "members", "cards", "items", "tiles", "gtwords", "terms", "entries"),
    *("elements", "answers", "clues", "wordlist", "worter", "mots", "palabras"),
)
LEVEL_NAMES = (
    *("level", "grouplevel", "difficulty", "difficultylevel"),
    *("color", "colour", "groupcolor", "groupcolour"),
)
# A tile's place on the board: its row and column, or one number.
POSITION_NAMES = (
    (("startingrow", "row", "y"), ("startingcolumn", "column", "col", "x")),
    (("position", "startingposition"),),
)
# What a file may say of itself. It is no part of a puzzle, and is passed over without a warning.
REMARK_NAMES = (
    *("note", "notes", "comment", "comments", "remark", "remarks"),
    *("source", "index", "no", "number", "total"),
    *("exported", "generated", "downloaded", "created", "updated", "modified", "version"),
)
ALT_NAMES = ("imagealttext", "alttext", "alt")
ID_NAMES = ("gameid", "puzzleid", "puzzlenumber", "puzzleno", "wallid", "puzzle", "game", "id")
DETAIL_NAMES = {
    "title": ("title", "puzzletitle", "puzzlename"),
    "author": ("author", "by", "createdby", "madeby", "creator", "editor"),
    "date": ("date", "printdate", "puzzledate"),
    "rules": ("rules",),
    "hints": ("hints",),
    "layout": ("layout", "startinggroups", "startinglayout", "startingorder", "startingboard"),
}
DETAIL_OF = {name: detail for detail, names in DETAIL_NAMES.items() for name in names}

COLOURS = {"yellow": 0, "green": 1, "blue": 2, "purple": 3}
COLOUR_MARKS = {
    mark: n for n, marks in enumerate(("🟨🟡💛", "🟩🟢💚", "🟦🔵💙", "🟪🟣💜")) for mark in marks
}
_LEVEL_WORDS = {"easiest": -0.5, "easy": 0, "straightforward": 0, "medium": 1, "moderate": 1} | {
    "hard": 2, "difficult": 2, "harder": 2.5, "veryhard": 3, "tricky": 3, "expert": 3, "hardest": 4,
}  # fmt: skip
SWITCHES = dict.fromkeys(("on", "yes", "y", "true", "1"), True) | dict.fromkeys(
    ("off", "no", "n", "false", "0"), False
)
# Whether each value of "Case" keeps the letters as they were typed.
CASES = {"astyped": True, "keep": True, "kept": True, "capitals": False, "uppercase": False}
_SIDE_WORDS = ("two", "three", "four", "five", "six")
_SIDE = "|".join((r"[0-9]{1,2}", *_SIDE_WORDS))
_SHAPE = re.compile(rf"({_SIDE}) ?(?:groups of|by|x|×) ?({_SIDE})(?: words)?\.?")
_LONGEST_NAME = 40
_LONGEST_QUOTE = 40
_LONGEST_DATE = 60
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")


def name_key(name: str) -> str:
    """One spelling for "Group Name", "group_name" and "groupName"."""
    return _name_key(name) if len(name) <= _LONGEST_NAME else ""


@lru_cache(maxsize=256)
def _name_key(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).lower()))


def detail_of(name: str, value: str) -> str | None:
    """The setting that a name and its value give. "Shape" and "Case" may also label a group."""
    key = name_key(name)
    if (key == "shape" and read_shape(value)) or (key == "case" and name_key(value) in CASES):
        return key
    return DETAIL_OF.get(key)


def read_shape(text: str) -> Shape | None:
    """From "3 groups of 5" or "3 × 5", whether or not a puzzle can have that shape."""
    if not (match := _SHAPE.fullmatch(" ".join(text.lower().split()))):
        return None
    return Shape(*(int(n) if n.isdigit() else _SIDE_WORDS.index(n) + 2 for n in match.groups()))


def shape_text(shape: Shape) -> str:
    """As a file states it, which is the same in every language."""
    return f"{shape.groups} groups of {shape.size}"


def stated_shape(details: Mapping[str, str], otherwise: Shape = STANDARD) -> Shape:
    shape = read_shape(details.get("shape", ""))
    return shape if shape and shape in SHAPES else otherwise


def read_level(text: str) -> float | None:
    """A rank that sorts easiest first, or None where the level is unknown."""
    if number := re.fullmatch(r"(?:level ?)?(-?\d{1,3}(?:[.,]\d{1,9})?)", text.strip().lower()):
        level = float(number[1].replace(",", "."))
        return level if level >= 0 else None
    key = name_key(text)
    return COLOUR_MARKS.get(text[:1], COLOURS.get(key, _LEVEL_WORDS.get(key)))


def read_date(text: str) -> str:
    """The day in ISO 8601. Raises InputError rather than guess between day and month."""
    if re.fullmatch(r"\d{4}-\d\d-\d\d", text) and (iso := _iso(*map(int, text.split("-")))):
        return iso
    day = re.split(r"[T ,]\d{1,2}:\d\d", text[:_LONGEST_DATE], maxsplit=1)[0].strip().lower()
    if re.fullmatch(r"[45]\d{4}", day):  # a spreadsheet's count of days
        return (date(1899, 12, 30) + timedelta(int(day))).isoformat()
    if re.fullmatch(r"\d{8}", day):
        day = f"{day[:4]}-{day[4:6]}-{day[6:]}"
    numbers = re.findall(r"\d+", day)
    named = [n for n, month in enumerate(_MONTHS, 1) if re.search(rf"\b{month}", day)]
    readings: list[tuple[int, ...]] = []
    if len(numbers) == 3 and len(numbers[0]) == 4:
        readings = [tuple(map(int, numbers))]
    elif len(numbers) == 3 and len(numbers[2]) == 4:
        first, second, year = map(int, numbers)
        readings = [(year, second, first)]
        if "." not in day:  # those who write dots put the day first
            readings.append((year, first, second))
    elif len(numbers) == 2 and named:
        short, long = sorted(numbers, key=len)
        readings = [(int(long), named[0], int(short))] if len(long) == 4 else []
    days = {iso for reading in readings if (iso := _iso(*reading))}
    if len(days) == 1:
        return days.pop()
    values = {"text": quote(text)}
    if days:
        values["first"], values["second"] = sorted(days)
        cause = gettext("%(text)s could be %(first)s or %(second)s, so the puzzle has no date.")
    else:
        cause = gettext("%(text)s is not a date that can be read, so the puzzle has no date.")
    advice = gettext("Write it as YYYY-MM-DD.")
    raise InputError(f"{cause % values} {advice}")


def _iso(year: int, month: int, day: int) -> str:
    try:
        return date(year, month, day).isoformat()
    except (ValueError, OverflowError):
        return ""


def quote(text: str) -> str:
    """A user's text, short and printable, for a message."""
    shown = "".join(c if c.isprintable() or c == "\u200d" else " " for c in text[:_LONGEST_QUOTE])
    return f"“{shown}{'…' if len(text) > _LONGEST_QUOTE else ''}”"
