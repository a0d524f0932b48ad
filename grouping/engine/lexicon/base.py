"""Reads the category base: the text files in categories/, one category a line.

label | kind | difficulty | well-known members | other members [| solver-only]
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from sys import intern

from grouping.engine.errors import InputError
from grouping.engine.lexicon.kinds import kind_of
from grouping.engine.puzzle import MAX_LABEL_LENGTH, MAX_TILE_LENGTH
from grouping.engine.words import word_key

FOLDER = Path(__file__).with_name("categories")
# Categories that only the solver reads. They are never dealt, and no proof depends on them.
REFERENCE_FOLDER = FOLDER / "reference"
BLANK_KINDS = ("before", "after")
WRITTEN_KINDS = ("synonym", "kind", "part", "place", "property", "name", *BLANK_KINDS)
MIN_MEMBERS = 5
_BLANK_LABELS = {"before": re.compile(r"___ [^_]+"), "after": re.compile(r"[^_]+ ___")}


@dataclass(frozen=True, slots=True)
class Category:
    label: str  # as it reads in the middle of a sentence
    kind: str
    difficulty: int  # 1 to 4
    well_known: tuple[str, ...]  # the members that may be dealt as tiles, in lower case
    others: tuple[str, ...]
    topic: str = ""  # the file's name
    solver_only: bool = False  # known, but never dealt

    @property
    def members(self) -> tuple[str, ...]:
        return self.well_known + self.others


@cache
def load_categories() -> tuple[Category, ...]:
    """Every well-formed category, in file order. `base_faults` reports the rest."""
    return tuple(read_categories())


def read_categories(folder: Path = FOLDER) -> Iterator[Category]:
    """The same one by one, for a caller that needs them once and wants the memory back."""
    return (entry for _, entry in _entries(folder) if isinstance(entry, Category))


def with_reference(base: Iterable[Category], reference: Iterable[Category]) -> Iterator[Category]:
    """The reference and then the base. A label that is in both adds to the base's members."""
    by_label = {category.label.lower(): category for category in base}
    for extra in reference:
        if known := by_label.get(label := extra.label.lower()):
            new = tuple(member for member in extra.members if member not in known.members)
            by_label[label] = replace(known, others=known.others + new)
        else:
            yield replace(extra, solver_only=True)
    yield from by_label.values()


def solvers_categories() -> Iterator[Category]:
    return with_reference(read_categories(), read_categories(REFERENCE_FOLDER))


def base_faults(folder: Path = FOLDER) -> list[str]:
    """Malformed lines, short categories and duplicates, each with its file and line."""
    faults = []
    first_seen: dict[object, str] = {}
    for place, entry in _entries(folder):
        if isinstance(entry, InputError):
            faults.append(f"{place}: {entry}")
            continue
        for what, key in (("label", word_key(entry.label)), ("members", frozenset(entry.members))):
            if first_seen.setdefault(key, place) != place:
                faults.append(f"{place}: “{entry.label}” repeats the {what} of {first_seen[key]}")
    return faults


def parse_category(line: str, topic: str = "") -> Category:
    fields = [part.strip() for part in line.split("|")]
    if len(fields) < 5 or fields[5:] not in ([], ["solver-only"]):
        raise InputError("expected label | kind | difficulty | well-known | others [| solver-only]")
    label, kind, difficulty = fields[:3]
    if not 0 < len(label) <= MAX_LABEL_LENGTH:
        raise InputError(f"the label must have 1 to {MAX_LABEL_LENGTH} characters")
    if kind not in WRITTEN_KINDS:
        raise InputError(f"the kind “{kind}” is not one of {', '.join(WRITTEN_KINDS)}")
    if kind in _BLANK_LABELS and not _BLANK_LABELS[kind].fullmatch(label):
        raise InputError("a before label reads “___ ball”, and an after label “fire ___”")
    if difficulty not in ("1", "2", "3", "4"):
        raise InputError(f"the difficulty “{difficulty}” is not 1, 2, 3 or 4")
    well_known, others = _members(fields[3]), _members(fields[4])
    members = well_known + others
    if len(set(members)) < len(members):
        repeated = sorted({member for member in members if members.count(member) > 1})
        raise InputError(f"listed twice: {', '.join(repeated)}")
    if len(members) < MIN_MEMBERS:
        raise InputError(f"{len(members)} members; a category needs {MIN_MEMBERS}")
    kind = kind_of(label, kind)
    return Category(
        label, intern(kind), int(difficulty), well_known, others, topic, len(fields) == 6
    )


def _members(text: str) -> tuple[str, ...]:
    # Interned, since most words are members many times over.
    members = tuple(map(intern, map(str.strip, text.lower().split(",")))) if text else ()
    if "" in members or max(map(len, members), default=0) > MAX_TILE_LENGTH:
        raise InputError(f"a member is empty or over {MAX_TILE_LENGTH} characters")
    return members


def _entries(folder: Path) -> Iterator[tuple[str, Category | InputError]]:
    for path in sorted(folder.glob("*.txt")):
        name, topic = path.name, path.stem
        for number, line in enumerate(path.read_text("utf-8-sig").splitlines(), 1):
            if line.strip() and not line.startswith("#"):
                try:
                    yield f"{name}:{number}", parse_category(line, topic)
                except InputError as error:
                    yield f"{name}:{number}", error
