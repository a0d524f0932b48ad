"""What people call the parts of a puzzle, and how they write levels, shapes and switches."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache

from grouping.engine.shape import SHAPES, STANDARD, Shape

# Each role, with the names that it goes by in a header, a key or a typed setting, as `name_key`
# spells them. Where a file has two names for one role, the earlier one here wins.
_NAMES = {
    "label": "label grouplabel groupname categoryname categorytitle grouptitle category connection "
    "gtconnection answerdescription groupdescription theme topic group title name description "
    "link reason clue categories kategorie categorie categoria gruppe groupe grupo thema "
    "answer solution",
    "word": "word tile item member card term entry answer clue w "
    "wort mot palabra palavra parola woord ord content",
    "words": "words members cards items tiles gtwords terms entries elements answers clues "
    "wordlist worter mots palabras",
    "level": "level grouplevel difficulty difficultylevel color colour groupcolor groupcolour "
    "groupnumber group gruppe groupe grupo",
    "note": "note groupnote explanation",
    "puzzle": "gameid puzzleid puzzlenumber puzzleno wallid puzzle game week day lesson quiz "
    "session semana semaine woche id",
    "title": "title puzzletitle puzzlename",
    "author": "author by createdby madeby creator editor",
    "date": "date printdate puzzledate publishdate releasedate fecha datum",
    "language": "language lang",
    "intro": "intro introduction",
    "rules": "rules",
    "hints": "hints",
    "shape": "shape",
    "case": "case keepcase",
    "layout": "layout startinggroups startinglayout startingorder startingboard",
    "position": "position startingposition",
    "row": "startingrow row y",
    "column": "startingcolumn column col x",
    "alt": "imagealttext alttext alt",
}
NAMES = {role: tuple(names.split()) for role, names in _NAMES.items()}
GROUPS_NAMES = ("groups", "answers", "categories", "solution", "solutions", "connections")
# The roles that describe a whole puzzle.
SETTINGS = (
    *("title", "author", "date", "language", "intro"),
    *("rules", "hints", "shape", "case", "layout"),
)
SETTING_OF = {name: role for role in SETTINGS for name in NAMES[role]}
# What a file may say of itself. It is no part of a puzzle, and is passed over without a warning.
REMARK_NAMES = (
    *("note", "notes", "comment", "comments", "remark", "remarks"),
    *("source", "index", "no", "number", "total"),
    *("exported", "generated", "downloaded", "created", "updated", "modified", "version"),
)

COLOUR_MARKS = {
    mark: n for n, marks in enumerate(("🟨🟡💛", "🟩🟢💚", "🟦🔵💙", "🟪🟣💜")) for mark in marks
}
_LEVELS = {
    "yellow": 0, "green": 1, "blue": 2, "purple": 3,
    "easiest": -0.5, "easy": 0, "straightforward": 0, "medium": 1, "moderate": 1,
    "hard": 2, "difficult": 2, "harder": 2.5, "veryhard": 3, "tricky": 3, "expert": 3, "hardest": 4,
}  # fmt: skip
_LEVEL_NUMBER = re.compile(
    r"(?:(?:level|group|category)[ _]?)?(-?\d{1,3}(?:[.,]\d{1,9})?(?:e\+0\d)?)"
)
SWITCHES = dict.fromkeys(("on", "yes", "y", "true", "1"), True) | dict.fromkeys(
    ("off", "no", "n", "false", "0"), False
)
# Whether each value of "Case" keeps the letters as they were typed.
CASES = {"astyped": True, "keep": True, "kept": True, "capitals": False, "uppercase": False}
CASES |= {"true": True, "false": False}  # as JSON's "keep_case" has it
_SIDE_WORDS = ("two", "three", "four", "five", "six")
_SIDE = "|".join((r"[0-9]{1,2}", *_SIDE_WORDS))
_SHAPE = re.compile(rf"({_SIDE}) ?(?:groups of|by|x|×) ?({_SIDE})(?: words)?\.?")
_LONGEST_NAME = 40
_LONGEST_QUOTE = 40


def name_key(name: str) -> str:
    """One spelling for "Group Name", "group_name" and "groupName"."""
    return _name_key(name) if len(name) <= _LONGEST_NAME else ""


@lru_cache(maxsize=256)
def _name_key(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).lower()))


def setting_of(name: str, value: str) -> str | None:
    """The setting that a name and its value give. "Shape" and "Case" may also label a group."""
    role = SETTING_OF.get(name_key(name))
    if (role == "shape" and not read_shape(value)) or (
        role == "case" and name_key(value) not in CASES
    ):
        return None
    return role


def read_shape(text: str) -> Shape | None:
    """From "3 groups of 5" or "3 × 5", whether or not a puzzle can have that shape."""
    if not (match := _SHAPE.fullmatch(" ".join(text.lower().split()))):
        return None
    return Shape(*(int(n) if n.isdigit() else _SIDE_WORDS.index(n) + 2 for n in match.groups()))


def shape_text(shape: Shape) -> str:
    """As a file states it, which is the same in every language."""
    return f"{shape.groups} groups of {shape.size}"


def stated_shape(settings: Mapping[str, str], otherwise: Shape = STANDARD) -> Shape:
    shape = read_shape(settings.get("shape", ""))
    return shape if shape and shape in SHAPES else otherwise


def read_level(text: str) -> float | None:
    """A rank that sorts easiest first, or None where the level is unknown."""
    if number := _LEVEL_NUMBER.fullmatch(text.strip().lower()):
        level = float(number[1].replace(",", "."))
        return level if level >= 0 else None
    return COLOUR_MARKS.get(text[:1], _LEVELS.get(name_key(text)))


def quote(text: str) -> str:
    """A user's text, short and printable, for a message."""
    shown = "".join(c if c.isprintable() or c == "\u200d" else " " for c in text[:_LONGEST_QUOTE])
    return f"“{shown}{'…' if len(text) > _LONGEST_QUOTE else ''}”"
