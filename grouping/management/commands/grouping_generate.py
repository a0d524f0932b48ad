import json
import re
import secrets
from argparse import ArgumentParser
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError

from grouping.engine import InputError
from grouping.engine.formats import puzzle_to_dict, write_json, write_text
from grouping.engine.generator import DIFFICULTIES, PUZZLE_KINDS, generate
from grouping.engine.puzzle import Puzzle
from grouping.management.text_command import TextCommand

MAX_COUNT = 1000
_SEED = re.compile(r"[A-Za-z0-9_-]{1,40}")  # it becomes part of a file's name


class Command(TextCommand):
    help = "Deals puzzles that have exactly one solution, and prints them or writes a file each."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--kind", choices=PUZZLE_KINDS, default="meaning")
        parser.add_argument("--difficulty", type=int, choices=DIFFICULTIES, default=2)
        parser.add_argument("--seed", help="the same seed gives the same puzzles (default: random)")
        parser.add_argument("--count", type=int, default=1, help=f"1 to {MAX_COUNT}")
        parser.add_argument("--out", type=Path, metavar="FOLDER", help="write a file each here")
        parser.add_argument(
            "--format",
            choices=("json", "text"),
            default="json",
            help="of the files; text is easier to edit, but drops the red herrings and the proof",
        )
        parser.add_argument("--json", action="store_true", help="print JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        seed = str(secrets.randbelow(10**6) if options["seed"] is None else options["seed"])
        if not _SEED.fullmatch(seed):
            raise CommandError("The seed must be 1 to 40 letters, digits, hyphens or underscores.")
        if not 1 <= options["count"] <= MAX_COUNT:
            raise CommandError(f"The count must be from 1 to {MAX_COUNT}.")
        try:
            puzzles = [
                _titled(options["kind"], options["difficulty"], each)
                for each in _seeds(seed, options["count"])
            ]
        except InputError as error:
            raise CommandError(error) from error
        if options["out"]:
            paths = _write_files(puzzles, Path(options["out"]), options["format"])
            self.stdout.write(json.dumps({"files": paths}) if options["json"] else "\n".join(paths))
        elif options["json"]:
            entries = [puzzle_to_dict(puzzle) for puzzle in puzzles]
            self.stdout.write(json.dumps(entries, indent=2))
        else:
            self.stdout.write("\n".join(map(write_text, puzzles)))


def _seeds(seed: str, count: int) -> list[str]:
    """7, 8, 9 after a number; spring, spring-2, spring-3 after anything else."""
    if seed.isdigit():
        return [seed, *(str(int(seed) + step) for step in range(1, count))]
    return [seed, *(f"{seed}-{number}" for number in range(2, count + 1))]


def _titled(kind: str, difficulty: int, seed: str) -> Puzzle:
    return replace(generate(kind, difficulty, seed), title=f"{kind}-{difficulty}-{seed}")


def _write_files(puzzles: list[Puzzle], folder: Path, format_name: str) -> list[str]:
    write, suffix = (write_json, "json") if format_name == "json" else (write_text, "txt")
    files = {folder / f"{puzzle.title}.{suffix}": write(puzzle).encode() for puzzle in puzzles}
    try:
        for path, content in files.items():
            if path.exists() and path.read_bytes() != content:
                raise CommandError(f"{path} already holds something else. Nothing was written.")
        folder.mkdir(parents=True, exist_ok=True)
        for path, content in files.items():
            path.write_bytes(content)
    except OSError as error:
        raise CommandError(f"Cannot write to {folder}: {error.strerror}.") from error
    return [str(path) for path in files]
