"""Trains the solver's scorer on puzzle archives: python -m tools.train_scorer ARCHIVE ..."""

import argparse
import sys
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from grouping.engine.bounded_read import read_bounded
from grouping.engine.errors import InputError
from grouping.engine.formats import MAX_FILE_BYTES, read_puzzles
from grouping.engine.puzzle import Puzzle
from grouping.engine.solver import measure
from grouping.engine.solver.features import survey
from grouping.engine.solver.scorer import WEIGHTS, Scorer, fingerprint
from tools.training import examples
from tools.training.fit import fit, surveyed
from tools.training.made_up import made_up_puzzles
from tools.training.settings import Settings
from tools.training.sharpness import fit_sharpness

MIN_PUZZLES = 12
_example = cache(examples.example)

Archives = Mapping[str, Sequence[Puzzle]]  # by name


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path, nargs="+", help="in any format that the game reads")
    parser.add_argument("--output", type=Path, help="where to write the weights")
    parser.add_argument(
        "--held-out",
        action="store_true",
        help="train on two thirds and report on the rest; write weights only to an --output",
    )
    parser.add_argument(
        "--then-all",
        type=Path,
        metavar="WEIGHTS",
        help="with --held-out, go on to train on every puzzle, and write those weights here",
    )
    parser.add_argument("--model", help="with --held-out, report again with this embedding model")
    parser.add_argument(
        "--without",
        nargs="+",
        default=[],
        metavar="FAMILY",
        help="with --held-out, report again without each of these families of features",
    )
    parser.add_argument("--networks", type=int, default=Settings.networks)
    options = parser.parse_args()
    try:
        archives = {
            path.stem: read_puzzles(read_bounded(path, MAX_FILE_BYTES)).puzzles
            for path in options.archive
        }
    except (InputError, OSError) as error:
        parser.error(str(error))
    puzzles = [puzzle for archive in archives.values() for puzzle in archive]
    if len(puzzles) < MIN_PUZZLES:
        parser.error(f"training needs {MIN_PUZZLES} puzzles, and the archive has {len(puzzles)}")
    settings = Settings(networks=options.networks)
    if not options.held_out:
        train(puzzles, settings).save(options.output or WEIGHTS)
        print(f"Wrote {options.output or WEIGHTS}, trained on {len(puzzles)} puzzles.")
        return
    if options.without:
        families = {name.partition("/")[0] for name in survey(puzzles[0].words).names}
        if not families.issuperset(options.without):
            parser.error(f"the families are {', '.join(sorted(families))}")
    kept = [puzzle for puzzle in puzzles if not is_held_out(puzzle)]
    scorer = train(kept, settings)
    if options.output:
        scorer.save(options.output)
    print(held_out_report(archives, scorer, options.model), flush=True)
    if options.then_all:
        train(puzzles, settings).save(options.then_all)
    for family in options.without:
        lesser = train(kept, replace(settings, without=(f"{family}/",)))
        print(f"\nWithout {family}\n{held_out_report(archives, lesser)}", flush=True)


def train(puzzles: Sequence[Puzzle], settings: Settings) -> Scorer:
    """Trains twice. A first scorer, kept from a third of the boards, shows how sure to be."""
    # The held-out third if it is among them, which spares a run that wants both scorers one fit.
    digit = 1 if any(map(is_held_out, puzzles)) else 3
    apart = [puzzle for puzzle in puzzles if fingerprint(puzzle.words) // digit % 3 == 0]
    trial = _fitted(tuple(puzzle for puzzle in puzzles if puzzle not in apart), settings)
    unseen = [surveyed(_example(puzzle), trial.weighers) for puzzle in apart]
    return replace(_fitted(tuple(puzzles), settings), sharpness=fit_sharpness(unseen, trial))


@cache
def _fitted(puzzles: tuple[Puzzle, ...], settings: Settings) -> Scorer:
    print(f"Training on {len(puzzles)} puzzles...", file=sys.stderr)
    boards = list(map(_example, puzzles))
    return fit(boards, list(map(_example, made_up_puzzles(puzzles))), settings)


def is_held_out(puzzle: Puzzle) -> bool:
    """A third of all boards, by their words alone, so a board stays held out as archives grow."""
    return fingerprint(puzzle.words) % 3 == 0


def held_out_report(archives: Archives, scorer: Scorer, model: str | None = None) -> str:
    rows = {}
    for name, puzzles in archives.items():
        held_out = list(filter(is_held_out, puzzles))
        played = {name: [surveyed(_example(puzzle), scorer.weighers) for puzzle in held_out]}
        if model:
            with_model = (_example(puzzle, model=model) for puzzle in held_out)
            played[f"{name}, with the model"] = [surveyed(e, scorer.weighers) for e in with_model]
        for row, boards in played.items():
            if boards:
                rows[row] = measure.summary([measure.outcome(board, scorer) for board in boards])
    return measure.table(rows)


if __name__ == "__main__":
    main()
