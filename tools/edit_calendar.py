"""Lets an editor write boards as text, prove them, and arrange them over the calendar.

python -m tools.edit_calendar export 2028-01-01 2028-01-31 > days.txt
python -m tools.edit_calendar check new.txt [--beside POOL ...] [--avoid ARCHIVE ...]
python -m tools.edit_calendar schedule 2029-01-07 2029-06-30 POOL ... > days.txt
python -m tools.edit_calendar apply days.txt [--avoid ARCHIVE ...]
python -m tools.edit_calendar measure

docs/calendar.md has the text form.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date, timedelta
from itertools import combinations
from pathlib import Path

from grouping.engine import InputError, Puzzle
from grouping.engine.daily import CALENDAR_FILE, number_of
from grouping.engine.words import word_key
from tools import build_calendar
from tools.build_calendar import Calendar, Day, day_of
from tools.editing import variety
from tools.editing.boards import Board, as_text, blocks, read_board
from tools.editing.proving import proved
from tools.editing.scheduling import schedule

Boards = dict[str, Board]  # by where each was written, as "file:line"


def read(paths: Sequence[Path], faults: list[str]) -> Boards:
    boards = {}
    for path in paths:
        for line, lines in blocks(path.read_text("utf-8")):
            try:
                boards[f"{path.name}:{line}"] = read_board(lines)
            except InputError as error:
                faults.append(f"{path.name}:{line}: {error}")
    return boards


def prove(boards: Boards, archives: Sequence[Path], faults: list[str]) -> Boards:
    """The boards that are proved. A group one word away from an archive's is a fault too."""
    published = {
        frozenset(most)
        for group in build_calendar.groups_in(archives)
        for most in combinations(group, len(group) - 1)
    }
    sound = {}
    for place, board in boards.items():
        for group in board.puzzle.groups:
            near = combinations(group.words, len(group.words) - 1)
            if same := [m for m in near if frozenset(map(word_key, m)) in published]:
                shared = ", ".join(sorted(set().union(*same)))
                faults.append(f"{place}: An archive has {shared} in one group.")
        try:
            sound[place] = replace(board, puzzle=proved(board.puzzle))
        except InputError as error:
            faults.append(f"{place}: {error}")
    return sound


def meaning_days(calendar: Calendar) -> tuple[dict[date, Board], dict[date, Puzzle]]:
    """The meaning puzzles that are held to the bands, and those before them."""
    days = {day_of(n): day for n, day in calendar.items() if not variety.is_spelling(day.puzzle)}
    first = variety.FIRST_BANDED_DAY
    return (
        {when: Board(d.puzzle, d.level, d.pop) for when, d in days.items() if when >= first},
        {when: d.puzzle for when, d in days.items() if when < first},
    )


def repeats(boards: Boards, others: Mapping[str, Puzzle]) -> Iterator[str]:
    """What would make the boards hard to schedule beside the others."""
    puzzles = {**others, **{place: board.puzzle for place, board in boards.items()}}
    places = list(puzzles)
    for (one, other), idea in variety.shared_ideas(list(puzzles.values())).items():
        if places[one] in boards or places[other] in boards:
            yield f"{places[other]} repeats {places[one]}: {idea}"
    used = Counter(wording for puzzle in puzzles.values() for wording in variety.wordings(puzzle))
    room = max(len(puzzles) // variety.WORDING_WINDOW, variety.MOST_OF_A_WORDING)
    own = {wording for board in boards.values() for wording in variety.wordings(board.puzzle)}
    yield from (f"“{w}” is in {used[w]} labels." for w in sorted(own) if used[w] > room)


def run_export(options: argparse.Namespace, calendar: Calendar) -> list[str]:
    chosen = (
        Board(day.puzzle, day.level or 2, day.pop, str(day_of(number)))
        for number, day in calendar.items()
        if options.first <= day_of(number) <= options.last
    )
    print("\n\n".join(map(as_text, chosen)))
    return []


def run_check(options: argparse.Namespace, calendar: Calendar) -> list[str]:
    faults: list[str] = []
    boards = read(options.files, faults)
    prove(boards, options.avoid, faults)
    others = {str(day): puzzle for day, puzzle in meaning_days(calendar)[1].items()}
    others |= {place: board.puzzle for place, board in read(options.beside, []).items()}
    print(*repeats(boards, others), f"{len(boards)} boards", sep="\n")
    for name, share in variety.shares(list(boards.values())).items() if boards else ():
        print(f"{share:3.0f}%  {name}")
    return faults


def run_schedule(options: argparse.Namespace, calendar: Calendar) -> list[str]:
    faults: list[str] = []
    pool = list(read(options.files, faults).values())
    spelling = {day_of(n) for n, day in calendar.items() if variety.is_spelling(day.puzzle)}
    span = (options.first + timedelta(n) for n in range((options.last - options.first).days + 1))
    earlier = {day_of(n): d.puzzle for n, d in calendar.items() if day_of(n) < options.first}
    days = schedule(pool, [day for day in span if day not in spelling], earlier, options.swaps)
    print("\n\n".join(as_text(replace(board, when=str(day))) for day, board in days.items()))
    faults += [f"{day}: This is for {b.when}." for day, b in days.items() if not b.suits(day)]
    return [*faults, *variety.faults(days, earlier)]


def run_apply(options: argparse.Namespace, calendar: Calendar) -> list[str]:
    faults: list[str] = []
    for place, board in prove(read(options.files, faults), options.avoid, faults).items():
        if len(board.when) < len("yyyy-mm-dd"):
            faults.append(f"{place}: The board has no date.")
        elif (day := date.fromisoformat(board.when)) <= build_calendar.last_published():
            faults.append(f"{place}: {day} has begun.")
        else:
            calendar[number_of(day)] = Day(board.puzzle, (), level=board.level, pop=board.pop)
    if gaps := set(range(1, max(calendar))) - set(calendar):
        faults.append(f"{day_of(min(gaps))} would have no puzzle.")
    if not faults:
        build_calendar.save(dict(sorted(calendar.items())), options.calendar)
    return faults


def run_measure(_options: argparse.Namespace, calendar: Calendar) -> list[str]:
    days, earlier = meaning_days(calendar)
    overall = variety.shares(list(days.values()))
    print(f"Of {len(days)} meaning puzzles: all, any {variety.WINDOW} days, and the band")
    for name, (low, high) in variety.share_ranges(days).items():
        least, most = variety.BANDS[name]
        print(f"{overall[name]:3.0f}%  {low:2.0f}-{high:2.0f}%  {least:2}-{most}%  {name}")
    return list(variety.faults(days, earlier))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    actions = parser.add_subparsers(required=True)
    for run in (run_export, run_check, run_schedule, run_apply, run_measure):
        action = actions.add_parser(run.__name__.removeprefix("run_"))
        action.set_defaults(run=run)
        action.add_argument("--calendar", type=Path, default=CALENDAR_FILE)
        if run in (run_export, run_schedule):
            action.add_argument("first", type=date.fromisoformat)
            action.add_argument("last", type=date.fromisoformat)
        if run in (run_check, run_schedule, run_apply):
            action.add_argument("files", type=Path, nargs="+")
        if run in (run_check, run_apply):
            action.add_argument("--avoid", type=Path, nargs="+", default=[], metavar="ARCHIVE")
        if run is run_check:
            action.add_argument("--beside", type=Path, nargs="+", default=[], metavar="POOL")
        if run is run_schedule:
            action.add_argument("--swaps", type=int, default=400_000, help="how many to try")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        faults = options.run(options, build_calendar.load(options.calendar))
    except (ValueError, OSError) as error:
        faults = [str(error)]
    print(*faults, f"{len(faults)} faults", sep="\n", file=sys.stderr)
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
