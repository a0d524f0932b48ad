"""Extends the calendar of daily puzzles, or deals unpublished days again.

python -m tools.build_calendar --days 1099 [--avoid ARCHIVE]
python -m tools.build_calendar --redeal 801 802
"""

import argparse
import json
import sys
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from grouping.engine import InputError
from grouping.engine.daily import CALENDAR_FILE, FIRST_DAY, HEADER, number_of, read_calendar
from grouping.engine.formats import puzzle_from_dict, puzzle_to_dict, read_puzzles
from grouping.engine.generator.calendars import WordSet, deal_unlike, order_for, word_sets
from grouping.engine.generator.proving import Deal


@dataclass(frozen=True)
class Day(Deal):
    """A day's puzzle, and what only its editor can say of it."""

    level: int = 0  # from 1 (gentle) to 3 (hard), or 0 if no editor has judged it
    pop: bool = False  # has a group from films, music, games, brands or slang


Calendar = dict[int, Day]  # by number, from 1


def day_of(number: int) -> date:
    return FIRST_DAY + timedelta(days=number - 1)


def around(calendar: Calendar, number: int, length: int) -> Iterator[tuple[int, Day]]:
    """Each other puzzle, and how many days from this one it is played as the calendar cycles."""
    for other, found in calendar.items():
        if other != number:
            yield min((other - number) % length, (number - other) % length), found


def build(
    calendar: Calendar, length: int, redeal: Collection[int] = (), avoid: Collection[WordSet] = ()
) -> Calendar:
    """The calendar at its new length. Days that it has, and are not to be redealt, stay."""
    if length < len(calendar):
        raise InputError(f"The calendar has {len(calendar)} days and cannot be shortened.")
    if missing := sorted(set(redeal) - set(calendar)):
        raise InputError(f"The calendar has no day {missing[0]}.")
    built = {number: found for number, found in calendar.items() if number not in redeal}
    taken = set(avoid).union(*(word_sets(found.puzzle) for found in calendar.values()))
    for number in range(1, length + 1):
        if number not in built:
            salt = " ".join(calendar[number].puzzle.words) if number in calendar else ""
            order, others = order_for(day_of(number)), around(built, number, length)
            dealt = deal_unlike(order, f"day {number} {salt}", others, taken)
            built[number] = Day(dealt.puzzle, dealt.sources)
            taken |= word_sets(built[number].puzzle)
    return dict(sorted(built.items()))


def load(path: Path) -> Calendar:
    entries = map(json.loads, read_calendar(path) if path.exists() else [])
    return {
        number: Day(
            puzzle_from_dict(entry["puzzle"]), tuple(entry["sources"]), **entry.get("edited", {})
        )
        for number, entry in enumerate(entries, 1)
    }


def _entry(day: Day) -> dict[str, object]:
    edited = {"edited": {"level": day.level, "pop": day.pop}} if day.level else {}
    return {"puzzle": puzzle_to_dict(day.puzzle), "sources": day.sources, **edited}


def save(calendar: Calendar, path: Path) -> None:
    days = map(_entry, calendar.values())
    lines = (
        json.dumps(line, ensure_ascii=False, separators=(",", ":")) for line in [HEADER, *days]
    )
    draft = path.with_suffix(".tmp")
    draft.write_text("".join(f"{line}\n" for line in lines), "utf-8", newline="\n")
    draft.replace(path)


def groups_in(archives: Sequence[Path]) -> set[WordSet]:
    puzzles = (puzzle for path in archives for puzzle in read_puzzles(path.read_bytes()).puzzles)
    return {words for puzzle in puzzles for words in word_sets(puzzle)}


def last_published() -> date:
    """Today's date where the day turns first."""
    return (datetime.now(UTC) + timedelta(hours=14)).date()


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calendar", type=Path, default=CALENDAR_FILE)
    parser.add_argument("--days", type=int, help="the new length; whole weeks keep the rhythm")
    parser.add_argument("--redeal", type=int, nargs="+", default=[], metavar="NUMBER")
    parser.add_argument(
        "--avoid", type=Path, nargs="+", default=[], metavar="ARCHIVE", help="repeat no group of it"
    )
    options = parser.parse_args(arguments)
    try:
        if options.redeal and min(options.redeal) <= number_of(last_published()):
            raise InputError(f"Day {min(options.redeal)} is published and cannot change.")
        calendar = load(options.calendar)
        avoid = groups_in(options.avoid)
        built = build(calendar, options.days or len(calendar), options.redeal, avoid)
        save(built, options.calendar)
    except (InputError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    print(f"{len(built)} days: {len(built) - len(calendar)} new, {len(options.redeal)} redealt")
    return 0


if __name__ == "__main__":
    sys.exit(main())
