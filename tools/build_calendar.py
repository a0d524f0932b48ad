"""Extends the calendar of daily puzzles, or deals unpublished days again.

python -m tools.build_calendar --days 1099 [--avoid ARCHIVE]
python -m tools.build_calendar --redeal 801 802
"""

import argparse
import json
import sys
from collections.abc import Collection, Iterator, Sequence
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from grouping.engine import InputError
from grouping.engine.daily import CALENDAR_FILE, FIRST_DAY, HEADER, number_of, read_calendar
from grouping.engine.formats import puzzle_from_dict, puzzle_to_dict, read_puzzles
from grouping.engine.generator.dealer import deal
from grouping.engine.generator.proving import Avoid, Deal
from grouping.engine.puzzle import Puzzle
from grouping.engine.words import word_key

RHYTHM = (1, 1, 2, 2, 2, 3, 3)  # the difficulty from Monday to Sunday
SPELLING_WEEKDAY = 2  # the first Wednesday of each month
# Days before each may come back. Spelling has only a few rules to go round.
REST = {"spelling": 90, "meaning": 180}
WORD_REST = 14
MAX_TRIES = 200

Four = frozenset[str]
Calendar = dict[int, Deal]  # by number, from 1


def order_for(number: int) -> tuple[str, int]:
    """The kind and difficulty of a day's puzzle."""
    day = FIRST_DAY + timedelta(days=number - 1)
    if day.weekday() == SPELLING_WEEKDAY and day.day <= 7:
        return "spelling", 2 + day.month % 2
    return "meaning", RHYTHM[day.weekday()]


def fours(puzzle: Puzzle) -> set[Four]:
    return {frozenset(map(word_key, group.words)) for group in puzzle.groups}


def within(calendar: Calendar, number: int, days: int, length: int) -> Iterator[Deal]:
    """The puzzles that are played within so many days of this one, as the calendar cycles."""
    for other, found in calendar.items():
        if min((other - number) % length, (number - other) % length) <= days:
            yield found


def is_rerun(new: Deal, old: Deal) -> bool:
    """Two boards that share two categories, or a false group, feel like one board."""
    return len(set(new.sources) & set(old.sources)) > 1 or any(
        set(one.words) == set(other.words)
        for one in new.puzzle.decoys
        for other in old.puzzle.decoys
    )


def deal_day(calendar: Calendar, number: int, length: int, taken: set[Four], salt: str) -> Deal:
    kind, difficulty = order_for(number)
    resting = list(within(calendar, number, REST[kind], length))
    # Two categories can differ in label and still be all but the same.
    familiar = [four for found in resting for four in fours(found.puzzle)]
    recent = within(calendar, number, WORD_REST, length)
    avoid = Avoid(
        sources=frozenset(source for found in resting for source in found.sources),
        words=frozenset(word.lower() for found in recent for word in found.puzzle.words),
    )
    for attempt in range(MAX_TRIES):
        found = deal(kind, difficulty, f"day {number} {salt} {attempt}", avoid)
        new = fours(found.puzzle)
        if (
            taken.isdisjoint(new)
            and all(len(four & old) < 3 for four in new for old in familiar)
            and (kind == "spelling" or not any(is_rerun(found, old) for old in calendar.values()))
        ):
            return found
    raise InputError(f"Every puzzle dealt for day {number} repeats a group.")


def build(
    calendar: Calendar, length: int, redeal: Collection[int] = (), avoid: Collection[Four] = ()
) -> Calendar:
    """The calendar at its new length. Days that it has, and are not to be redealt, stay."""
    if length < len(calendar):
        raise InputError(f"The calendar has {len(calendar)} days and cannot be shortened.")
    if missing := sorted(set(redeal) - set(calendar)):
        raise InputError(f"The calendar has no day {missing[0]}.")
    built = {number: found for number, found in calendar.items() if number not in redeal}
    taken = set(avoid).union(*(fours(found.puzzle) for found in calendar.values()))
    for number in range(1, length + 1):
        if number not in built:
            salt = " ".join(calendar[number].puzzle.words) if number in calendar else ""
            built[number] = deal_day(built, number, length, taken, salt)
            taken |= fours(built[number].puzzle)
    return dict(sorted(built.items()))


def load(path: Path) -> Calendar:
    entries = map(json.loads, read_calendar(path) if path.exists() else [])
    return {
        number: Deal(puzzle_from_dict(entry["puzzle"]), tuple(entry["sources"]))
        for number, entry in enumerate(entries, 1)
    }


def save(calendar: Calendar, path: Path) -> None:
    days = [{"puzzle": puzzle_to_dict(d.puzzle), "sources": d.sources} for d in calendar.values()]
    lines = (
        json.dumps(line, ensure_ascii=False, separators=(",", ":")) for line in [HEADER, *days]
    )
    draft = path.with_suffix(".tmp")
    draft.write_text("".join(f"{line}\n" for line in lines), "utf-8", newline="\n")
    draft.replace(path)


def last_published() -> date:
    """Today's date where the day turns first."""
    return (datetime.now(UTC) + timedelta(hours=14)).date()


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calendar", type=Path, default=CALENDAR_FILE)
    parser.add_argument("--days", type=int, help="the new length; whole weeks keep the rhythm")
    parser.add_argument("--redeal", type=int, nargs="+", default=[], metavar="NUMBER")
    parser.add_argument("--avoid", type=Path, metavar="ARCHIVE", help="repeat none of its groups")
    options = parser.parse_args(arguments)
    try:
        if options.redeal and min(options.redeal) <= number_of(last_published()):
            raise InputError(f"Day {min(options.redeal)} is published and cannot change.")
        archive = read_puzzles(options.avoid.read_bytes()).puzzles if options.avoid else ()
        calendar = load(options.calendar)
        avoid = {four for puzzle in archive for four in fours(puzzle)}
        built = build(calendar, options.days or len(calendar), options.redeal, avoid)
        save(built, options.calendar)
    except (InputError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    print(f"{len(built)} days: {len(built) - len(calendar)} new, {len(options.redeal)} redealt")
    return 0


if __name__ == "__main__":
    sys.exit(main())
