import secrets
from argparse import ArgumentParser
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError

from grouping.catalog import clock
from grouping.engine import InputError
from grouping.engine.formats import read_puzzles, write_collection
from grouping.engine.generator import deal_series
from grouping.management.text_command import TextCommand

MAX_COUNT = 1100
MAX_INTERVAL = 366
_PROGRESS_EVERY = 25


class Command(TextCommand):
    help = "Deals a private series of dated puzzles, as a file for the DAILY setting."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--seed", help="keep it secret: it gives the answers (default: random)")
        parser.add_argument(
            "--start", type=date.fromisoformat, metavar="YYYY-MM-DD", help="default: today"
        )
        parser.add_argument(
            "--count", "--days", type=int, default=365, help=f"of puzzles, 1 to {MAX_COUNT}"
        )
        parser.add_argument("--every", type=int, default=1, metavar="DAYS", help="7 is weekly")
        parser.add_argument("--out", type=Path, metavar="FILE", help="default: standard output")

    def handle(self, *args: Any, **options: Any) -> None:
        count, every, start = options["count"], options["every"], options["start"] or clock.today()
        if not 1 <= count <= MAX_COUNT:
            raise CommandError(f"The count must be from 1 to {MAX_COUNT}.")
        if not 1 <= every <= MAX_INTERVAL:
            raise CommandError(f"--every must be from 1 to {MAX_INTERVAL} days.")
        seed = options["seed"] or secrets.token_hex(8)
        if not options["seed"]:
            self.stderr.write(f"The seed is {seed}. Keep it to extend the series.", str)
        puzzles = []
        try:
            days = [start + timedelta(days=every * number) for number in range(count)]
            for puzzle in deal_series(seed, days, rhythm=every == 1):
                puzzles.append(puzzle)
                if len(puzzles) % _PROGRESS_EVERY == 0:
                    self.stderr.write(f"Dealt {len(puzzles)} of {count}", str)
            if not (path := options["out"]):
                self.stdout.write(write_collection(puzzles))
                return
            held = read_puzzles(path.read_bytes()).puzzles if path.exists() else []
            if held != puzzles[: len(held)]:
                raise CommandError(f"{path} holds other puzzles. Nothing was written.")
            path.write_text(write_collection(puzzles), "utf-8")
        except (InputError, OSError, OverflowError) as error:
            raise CommandError(error) from error
        self.stdout.write(f"{path}: {count} puzzles, from {days[0]} to {days[-1]}")
