import json
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from grouping.engine import InputError, Puzzle
from grouping.engine.formats import MAX_FILE_BYTES, read_puzzles
from grouping.engine.solver import measure
from grouping.engine.solver.scorer import load_scorer

_PROGRESS_STEPS = 20


class Command(BaseCommand):
    help = "Plays every puzzle of an archive with the solver, and reports how it did."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("archive", help="a file of puzzles, or - for standard input")
        parser.add_argument(
            "--model",
            help="all-mpnet-base-v2, by hub name or folder, for tiles that the lexicon lacks",
        )
        parser.add_argument("--json", action="store_true", help="print JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            found = read_puzzles(_read(options["archive"]))
            for problem in found.problems:
                self.stderr.write(f"Skipped: {problem}")
            outcomes = self._play(found.puzzles, options["model"])
        except InputError as error:
            raise CommandError(error) from error
        every = set(range(len(outcomes)))
        seen = {at for at in every if load_scorer().has_seen(found.puzzles[at].words)}
        parts = {"all": every, "newest_quarter": measure.newest_quarter(found.puzzles)}
        if seen:
            parts["unseen"] = every - seen
        summaries = {
            name: measure.summary([outcomes[at] for at in sorted(part)])
            | {"in_training_set": len(part & seen)}
            for name, part in parts.items()
            if part
        }
        if options["json"]:
            self.stdout.write(json.dumps(summaries | {"skipped": len(found.problems)}, indent=2))
            return
        self.stdout.write(measure.table({n.replace("_", " "): s for n, s in summaries.items()}))
        if seen:
            self.stdout.write(
                f"\nThe scorer was trained on {len(seen)} of these {len(every)} boards, so figures "
                "that include them flatter it. Quote only figures from unseen boards."
            )

    def _play(self, puzzles: Sequence[Puzzle], model: str | None) -> list[measure.Performance]:
        outcomes = []
        for count, puzzle in enumerate(puzzles, 1):
            outcomes.append(measure.outcome(measure.prepare(puzzle, model), load_scorer()))
            if count % -(-len(puzzles) // _PROGRESS_STEPS) == 0 or count == len(puzzles):
                won = sum(outcome.won for outcome in outcomes)
                self.stderr.write(f"Played {count} of {len(puzzles)}, won {won}", str)
        return outcomes


def _read(name: str) -> bytes:
    """One byte past the limit is enough for the reader to refuse the file."""
    if name == "-":
        return sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
    try:
        with Path(name).open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {name}: {error.strerror}.") from error
