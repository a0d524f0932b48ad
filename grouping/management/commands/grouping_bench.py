"""Plays archives of puzzles with the solver, and reports how it did."""

import json
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from django.core.management.base import CommandError

from grouping.catalog.puzzle_files import puzzle_files, read_file, shown_name
from grouping.engine import InputError, Puzzle
from grouping.engine.bounded_read import STANDARD_INPUT
from grouping.engine.lexicon.links import links_among
from grouping.engine.solver import measure
from grouping.engine.solver.scorer import load_scorer
from grouping.engine.solver.solving import words_to_play
from grouping.engine.words import word_key
from grouping.management.text_command import TextCommand

_PROGRESS_STEPS = 20


class ArchivedPuzzle(NamedTuple):
    file: str
    puzzle: Puzzle


class Command(TextCommand):
    help = "Plays every puzzle of some archives with the solver, and reports how it did."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "archive",
            nargs="+",
            help="a file or folder of puzzles, or - for standard input",
        )
        parser.add_argument(
            "--model",
            help="all-mpnet-base-v2, by hub name or folder, for tiles that the lexicon lacks",
        )
        parser.add_argument("--json", action="store_true", help="print JSON, with a row a board")

    def handle(self, *args: Any, **options: Any) -> None:
        skipped: list[str] = []
        given = options["archive"]  # call_command(archive=...) may pass a single name
        names = given if isinstance(given, list) else [given]
        boards = [board for name in names for board in _boards_in(name, skipped)]
        for problem in skipped:
            self.stderr.write(f"Skipped: {problem}")
        if not boards:
            raise CommandError("There is no puzzle here that the solver can play.")
        puzzles = [board.puzzle for board in boards]
        try:
            outcomes = self._play(puzzles, options["model"])
        except InputError as error:
            raise CommandError(error) from error
        rows = list(map(_row, boards, outcomes))
        summaries = _summaries(puzzles, outcomes, rows)
        warnings = list(_warnings(rows))
        if options["json"]:
            details = {"skipped": len(skipped), "warnings": warnings, "boards": rows}
            self.stdout.write(json.dumps(summaries | details, indent=2))
        else:
            table = measure.table({name.replace("_", " "): s for name, s in summaries.items()})
            self.stdout.write("\n\n".join([table, *warnings]))

    def _play(self, puzzles: Sequence[Puzzle], model: str | None) -> list[measure.Performance]:
        outcomes = []
        for count, puzzle in enumerate(puzzles, 1):
            outcomes.append(measure.outcome(measure.prepare(puzzle, model), load_scorer()))
            if count % -(-len(puzzles) // _PROGRESS_STEPS) == 0 or count == len(puzzles):
                won = sum(outcome.won for outcome in outcomes)
                self.stderr.write(f"Played {count} of {len(puzzles)}, won {won}", str)
        return outcomes


def _boards_in(name: str, skipped: list[str]) -> Iterator[ArchivedPuzzle]:
    """A file that was named must be readable. One that was only found in a folder is skipped."""
    in_folder = name != STANDARD_INPUT and Path(name).is_dir()
    for path in puzzle_files(name) if in_folder else [name]:
        file = shown_name(Path(path))
        try:
            found = read_file(path)
        except (InputError, OSError) as error:
            cause = f"{error.strerror}." if isinstance(error, OSError) else error
            if not in_folder:
                raise CommandError(f"Cannot read {name}: {cause}") from error
            skipped.append(f"{file}: {cause}")
            continue
        skipped += [f"{file}: {problem}" for problem in found.problems]
        for puzzle in found.puzzles:
            try:
                words_to_play(puzzle)
            except InputError as error:
                skipped.append(f"{file}: {error}")
            else:
                yield ArchivedPuzzle(file, puzzle)


def _row(board: ArchivedPuzzle, outcome: measure.Performance) -> dict[str, Any]:
    puzzle = board.puzzle
    return {
        "file": board.file,
        "title": puzzle.title,
        "date": puzzle.date,
        "words": puzzle.tiles,
        "won": outcome.won,
        "one_shot": outcome.one_shot,
        "first_guess": outcome.first_guess,
        "mistakes": outcome.mistakes,
        "shown": [{"probability": chance, "right": right} for chance, right in outcome.shown],
        "in_training_set": load_scorer().has_seen(puzzle.words),
        "from_our_categories": _is_from_our_categories(puzzle),
    }


def _is_from_our_categories(puzzle: Puzzle) -> bool:
    """Goes by labels and words, since a generated puzzle that was saved as text has no mark."""
    links = {word_key(link.label): set(link.tiles) for link in links_among(puzzle.words)}
    ours = [set(g.words) <= links.get(word_key(g.label), set()) for g in puzzle.groups]
    return ours.count(False) <= 1


def _summaries(
    puzzles: Sequence[Puzzle], outcomes: Sequence[measure.Performance], rows: list[dict[str, Any]]
) -> dict[str, Any]:
    every = set(range(len(outcomes)))
    seen = {at for at in every if rows[at]["in_training_set"]}
    parts = {"all": every, "newest_quarter": measure.newest_quarter(puzzles)}
    if seen:
        parts["unseen"] = every - seen
    return {
        name: measure.summary([outcomes[at] for at in sorted(part)])
        | {"in_training_set": len(part & seen)}
        for name, part in parts.items()
        if part
    }


def _warnings(rows: list[dict[str, Any]]) -> Iterator[str]:
    if seen := sum(row["in_training_set"] for row in rows):
        yield (
            f"The scorer was trained on {seen} of these {len(rows)} boards, so figures "
            "that include them flatter it. Quote only figures from unseen boards."
        )
    if ours := sum(row["from_our_categories"] for row in rows):
        yield (
            f"{ours} of these {len(rows)} boards are made of the solver's own categories, as those "
            "from our generator are. It wins nearly all such boards, which says nothing of others."
        )
