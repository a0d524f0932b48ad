"""Reads and writes boards in the editor's text form, which docs/calendar.md describes."""

import re
from dataclasses import dataclass, replace
from datetime import date
from itertools import count

from grouping.engine import Decoy, Group, InputError, Puzzle
from grouping.engine.generator.proving import starting_layout
from grouping.engine.puzzle import KINDS, rows, shuffled
from grouping.engine.traps import traps_of

FALSE_GROUP, TOP_ROW, WHOLE_BOARD = "!", ">", "*"
_HEAD = re.compile(r"(?:(?P<when>(?:\d{4}-)?\d\d-\d\d) )?(?P<level>[123])(?P<pop> pop)?")


@dataclass(frozen=True)
class Board:
    puzzle: Puzzle
    level: int  # from 1 (gentle) to 3 (hard)
    pop: bool = False  # has a group from films, music, games, brands or slang
    when: str = ""  # a date, or a month and day for any year

    def suits(self, day: date) -> bool:
        return day.isoformat().endswith(self.when)


def blocks(text: str) -> list[tuple[int, list[str]]]:
    """The lines of each board, with the number of its first."""
    found = re.finditer(r"(?:^.*\S.*$\n?)+", text, re.MULTILINE)
    return [(text.count("\n", 0, m.start()) + 1, m[0].strip().splitlines()) for m in found]


def read_board(lines: list[str]) -> Board:
    """The board as it was written, not yet proved. Raises InputError."""
    head = _HEAD.fullmatch(lines[0].strip())
    if not head:
        raise InputError("A board starts with a line such as “2”, “3 pop” or “2028-02-29 1”.")
    groups: list[Group] = []
    decoys: list[Decoy] = []
    stunts: list[str] = []
    top_row: tuple[str, ...] = ()
    for line in lines[1:]:
        mark, _, rest = line.strip().partition(" ")
        if mark == WHOLE_BOARD:
            stunts.append(rest)
            continue
        rest, _, note = rest.partition(" | ")
        label, _, listed = rest.rpartition(": ")
        own, _, spares = listed.partition(" + ")
        if not label:
            raise InputError(f"“{line}” needs a colon between its label and its words.")
        if mark in (FALSE_GROUP, TOP_ROW):
            decoys.append(Decoy(label, _tiles(own)))
            top_row = _tiles(own) if mark == TOP_ROW else top_row
        elif mark in KINDS:
            groups.append(Group(label, tuple(sorted(_tiles(own))), mark, note or _note(mark, own)))
            if spares:
                decoys.append(Decoy(groups[-1].label, groups[-1].words + _tiles(spares)))
        else:
            raise InputError(f"“{mark}” is not a kind of link.")
    puzzle = Puzzle(tuple(groups))
    if strays := {word for decoy in decoys for word in decoy.words} - set(puzzle.words):
        raise InputError(f"A trap has words that the board lacks: {', '.join(sorted(strays))}")
    decoys[:0] = [Decoy(label, puzzle.words) for label in stunts]
    puzzle = replace(puzzle, decoys=tuple(decoys), layout=_layout(puzzle, top_row))
    return Board(puzzle, int(head["level"]), bool(head["pop"]), head["when"] or "")


def _tiles(listed: str) -> tuple[str, ...]:
    return tuple(entry.partition("=")[0].strip().upper() for entry in listed.split(","))


def _note(kind: str, listed: str) -> str:
    """Wordplay is spelled out in its tiles: "bale=bail", or "REDuce" for a hidden word."""
    entries = sorted((entry.strip() for entry in listed.split(",")), key=str.upper)
    if "=" in listed:
        pairs = (entry.partition("=") for entry in entries)
        return ", ".join(f"{tile.upper()} ({source})" for tile, _, source in pairs)
    marked = kind == "hidden" and listed not in (listed.lower(), listed.upper())
    return ", ".join(entries) if marked else ""


def _layout(puzzle: Puzzle, top_row: tuple[str, ...]) -> tuple[str, ...]:
    """No row under the given one holds more than two words of a group."""
    if not top_row:
        return starting_layout(puzzle.groups)
    size, rest = puzzle.shape.size, sorted(set(puzzle.words) - set(top_row))
    groups = [set(group.words) for group in puzzle.groups]
    if len(top_row) != size or set(top_row) in groups:
        raise InputError(f"A top row needs {size} words, from more than one group.")
    orders = (shuffled(rest, f"{rest} {attempt}") for attempt in count())
    return top_row + next(
        order
        for order in orders
        if all(len(group.intersection(row)) <= 2 for row in rows(order, size) for group in groups)
    )


def as_text(board: Board) -> str:
    puzzle = board.puzzle
    traps = traps_of(puzzle)
    spares = {trap.label: trap.words for trap in traps if trap.kind == "spares"}
    lines = [" ".join(filter(None, [board.when, str(board.level), "pop" * board.pop]))]
    for group in puzzle.groups:
        listed = " + ".join(map(", ".join, filter(None, [group.words, spares.get(group.label)])))
        lines.append(
            " | ".join(filter(None, [f"{group.kind} {group.label}: {listed}", group.note]))
        )
    kinds = {trap.label: trap.kind for trap in traps}
    for decoy in puzzle.decoys:
        if kinds.get(decoy.label) == "whole_board":
            lines.append(f"{WHOLE_BOARD} {decoy.label}")
        elif all(decoy.label != group.label for group in puzzle.groups):
            mark = TOP_ROW if kinds.get(decoy.label) == "top_row" else FALSE_GROUP
            lines.append(f"{mark} {decoy.label}: {', '.join(decoy.words)}")
    return "\n".join(lines)
