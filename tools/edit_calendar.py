"""Lets an editor rewrite days of the calendar as text, and proves each again.

python -m tools.edit_calendar export 2027-01-01 2027-03-31 > days.txt
python -m tools.edit_calendar check days.txt [--avoid ARCHIVE ...]
python -m tools.edit_calendar apply days.txt [--avoid ARCHIVE ...]
python -m tools.edit_calendar measure 2027-01-01 2027-12-31

A day is its date, then its groups from the easiest, then any false groups:

2027-01-04
kind | Trees | OAK, ELM, ASH, PALM
hidden | Starting with colors | REDUCE, TANGENT, LIMERICK, PLUMBER | REDuce, TANgent, ...
! | Parts of a hand | PALM, ...
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import cache
from itertools import product
from pathlib import Path

from grouping.engine import Decoy, Group, InputError, Puzzle
from grouping.engine.daily import CALENDAR_FILE, number_of
from grouping.engine.generator import calendars
from grouping.engine.generator.calendars import WordSet
from grouping.engine.generator.proving import Deal, starting_layout
from grouping.engine.lexicon.links import MAX_DECOYS, Link, decoys_among, links_among
from grouping.engine.lexicon.membership import likely_swaps
from grouping.engine.proof import explain, partitions
from grouping.engine.puzzle import KINDS
from tools import build_calendar
from tools.build_calendar import Calendar, around, day_of

FALSE_GROUP = "!"
LABEL_REST = 90  # days before a label, or a group with one word changed, may return
WORDPLAY = ("hidden", "homophone", "anagram", "letter")
BLANKS = ("before", "after")

word_sets = cache(calendars.word_sets)


def as_text(number: int, puzzle: Puzzle) -> str:
    lines = [(g.kind, g.label, ", ".join(g.words), g.note) for g in puzzle.groups]
    lines += [(FALSE_GROUP, d.label, ", ".join(d.words), "") for d in false_groups(puzzle)]
    return "\n".join([str(day_of(number)), *(" | ".join(filter(None, line)) for line in lines)])


def false_groups(puzzle: Puzzle) -> list[Decoy]:
    groups = [set(group.words) for group in puzzle.groups]
    return [d for d in puzzle.decoys if not any(group <= set(d.words) for group in groups)]


def read_day(lines: Sequence[str]) -> Puzzle:
    """The puzzle as the editor wrote it, with their false groups for decoys. Raises ValueError."""
    groups, decoys = [], []
    for line in lines:
        kind, label, listed, *note = (part.strip() for part in line.split("|"))
        words = tuple(word.strip() for word in listed.split(","))
        if kind == FALSE_GROUP:
            decoys.append(Decoy(label, words))
        elif kind in KINDS:
            groups.append(Group(label, tuple(sorted(words)), kind, "".join(note)))
        else:
            raise InputError(f"“{kind}” is not a kind of link.")
    puzzle = Puzzle(tuple(groups), decoys=tuple(decoys))
    if strays := {word for decoy in decoys for word in decoy.words} - set(puzzle.words):
        raise InputError(f"A false group has words that the board lacks: {sorted(strays)}")
    return puzzle


def proved(written: Puzzle) -> Puzzle:
    """Takes the editor's word for their own links, and counts with all of the base's beside them.

    Raises InputError, showing the rival, unless that leaves one solution and no likely swap.
    """
    groups, words = written.groups, written.words
    stated = [Link(decoy.label, "", decoy.words) for decoy in written.decoys]
    known = links_among(words)
    links = [*(Link(g.label, g.kind, g.words) for g in groups), *stated, *known]
    own = {frozenset(group.words) for group in groups}
    for split in partitions(words, {str(n): link.tiles for n, link in enumerate(links)}):
        if moved := [four for four in split if frozenset(four) not in own]:
            names = (next(k.label for k in links if set(four) <= set(k.tiles)) for four in moved)
            rival = (f"{name}: {', '.join(four)}" for name, four in zip(names, moved, strict=True))
            raise InputError(f"A second solution. {'; '.join(rival)}")
    if swaps := likely_swaps(groups):
        raise InputError(f"A likely swap: {' and '.join(swaps[0].words)}")
    tempting = [link for link in known if _is_tempting(link, groups)]
    for shown in (stated + tempting, stated):
        decoys = tuple(Decoy(link.label, link.tiles) for link in decoys_among(shown, groups))
        puzzle = replace(written, decoys=decoys, proved=True, layout=starting_layout(groups))
        if 0 < len(decoys) <= MAX_DECOYS and explain(puzzle):
            return puzzle
    raise InputError("It has no red herring, or too many for a player to follow the proof.")


def _is_tempting(link: Link, groups: Sequence[Group]) -> bool:
    holds_a_group = any(set(group.words) <= set(link.tiles) for group in groups)
    if link.kind == "spelling":
        return all(group.kind == "spelling" for group in groups)
    by_chance = link.kind in WORDPLAY + BLANKS and not holds_a_group
    return not (by_chance or link.solver_only or link.strained)


def edited(calendar: Calendar, text: str, avoid: set[WordSet]) -> tuple[Calendar, list[str]]:
    """The calendar with each sound day of the text, and the faults of the others."""
    calendar, faults, numbers = dict(calendar), [], []
    for head, *lines in (block.splitlines() for block in text.strip().split("\n\n")):
        try:
            number = number_of(date.fromisoformat(head.strip()))
            if number <= number_of(build_calendar.last_published()) or number not in calendar:
                raise InputError("That day has begun, or is not in the calendar.")
            puzzle = proved(read_day(lines))
        except ValueError as error:
            faults.append(f"{head}: {error}")
            continue
        labels = {g.label.lower() for g in puzzle.groups} | {d.label.lower() for d in puzzle.decoys}
        sources = tuple(s for s in calendar[number].sources if s.lower() in labels)
        calendar[number] = Deal(puzzle, sources)
        numbers.append(number)
    return calendar, faults + [
        f"{day_of(n)}: {r}" for n in numbers for r in _repeats(calendar, n, avoid)
    ]


def _repeats(calendar: Calendar, number: int, avoid: set[WordSet]) -> Iterator[str]:
    puzzle = calendar[number].puzzle
    own, labels = word_sets(puzzle), {group.label.lower() for group in puzzle.groups}
    yield from (f"{sorted(words)} is in an archive." for words in own & avoid)
    for distance, other in around(calendar, number, len(calendar)):
        fewest = len(puzzle.groups[0].words) - (distance <= LABEL_REST)
        for mine, theirs in product(own, word_sets(other.puzzle)):
            if len(mine & theirs) >= fewest:
                yield f"{sorted(mine & theirs)} are also in one group {distance} days away."
        for label in labels & {group.label.lower() for group in other.puzzle.groups}:
            if distance <= LABEL_REST:
                yield f"“{label}” is also a label {distance} days away."


def measures(puzzles: Sequence[Puzzle]) -> dict[str, float]:
    """The share of the meaning puzzles that has each trait."""
    meaning = [p for p in puzzles if any(group.kind != "spelling" for group in p.groups)]

    def spread(decoy: Decoy, puzzle: Puzzle) -> int:
        return sum(not set(decoy.words).isdisjoint(group.words) for group in puzzle.groups)

    traits = {
        "a false group across three or more true ones": [
            any(spread(decoy, p) >= 3 for decoy in false_groups(p)) for p in meaning
        ],
        "a group of letter or sound play": [
            any(group.kind in WORDPLAY for group in p.groups) for p in meaning
        ],
        "two or more phrases": [sum(" " in word for word in p.words) >= 2 for p in meaning],
        "a plain blank last": [p.groups[-1].kind in BLANKS for p in meaning],
    }
    return {name: sum(held) / len(held) for name, held in traits.items()}


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("action", choices=("export", "measure", "check", "apply"))
    parser.add_argument("what", nargs="+", help="the first and last day, or a file")
    parser.add_argument("--calendar", type=Path, default=CALENDAR_FILE)
    parser.add_argument("--avoid", type=Path, nargs="+", default=[], metavar="ARCHIVE")
    options = parser.parse_args(arguments)
    calendar = build_calendar.load(options.calendar)
    if options.action in ("check", "apply"):
        text = Path(options.what[0]).read_text("utf-8")
        calendar, faults = edited(calendar, text, build_calendar.groups_in(options.avoid))
        print(*faults, f"{len(faults)} faults", sep="\n")
        if options.action == "apply" and not faults:
            build_calendar.save(calendar, options.calendar)
        return bool(faults)
    first, last = (number_of(date.fromisoformat(options.what[end])) for end in (0, -1))
    puzzles = {n: found.puzzle for n, found in calendar.items() if first <= n <= last}
    if options.action == "export":
        print("\n\n".join(as_text(number, puzzle) for number, puzzle in puzzles.items()))
    else:
        for name, share in measures(list(puzzles.values())).items():
            print(f"{share:4.0%}  {name}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
