"""Trains the solver's scorer on a puzzle archive: python -m tools.train_scorer ARCHIVE"""

import argparse
import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from grouping.engine.errors import InputError
from grouping.engine.formats import read_puzzles
from grouping.engine.puzzle import Puzzle
from grouping.engine.solver import measure
from grouping.engine.solver.features import survey
from grouping.engine.solver.scorer import WEIGHTS, Scorer
from tools.training.fit import Settings, fit
from tools.training.made_up import made_up_puzzles

MIN_PUZZLES = 12
_prepare = cache(measure.prepare)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path, help="puzzles in any format that the game reads")
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    parser.add_argument(
        "--held-out",
        action="store_true",
        help="write nothing: report on boards left out of training",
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
        found = read_puzzles(options.archive.read_bytes()).puzzles
    except (InputError, OSError) as error:
        parser.error(str(error))
    puzzles = sorted(found, key=lambda puzzle: puzzle.date)
    if len(puzzles) < MIN_PUZZLES:
        parser.error(f"training needs {MIN_PUZZLES} puzzles, and the archive has {len(puzzles)}")
    families = {name.partition("/")[0] for name in survey(puzzles[0].words).names}
    if not families.issuperset(options.without):
        parser.error(f"the families are {', '.join(sorted(families))}")
    settings = Settings(networks=options.networks)
    if not options.held_out:
        train(puzzles, settings).save(options.output)
        print(f"Wrote {options.output}, trained on {len(puzzles)} puzzles.")
        return
    print(held_out_report(puzzles, settings, options.model), flush=True)
    for family in options.without:
        report = held_out_report(puzzles, replace(settings, without=(f"{family}/",)))
        print(f"\nWithout {family}\n{report}", flush=True)


def train(puzzles: Sequence[Puzzle], settings: Settings) -> Scorer:
    print(f"Training on {len(puzzles)} puzzles...", file=sys.stderr)
    boards = [_prepare(puzzle) for puzzle in puzzles]
    made_up = [_prepare(puzzle) for puzzle in made_up_puzzles(puzzles)]
    return fit(boards, made_up, survey(puzzles[0].words).names, settings)


def held_out_parts(count: int) -> dict[str, range]:
    """The test boards of an archive sorted by date. Only the others may be used for tuning."""
    return {
        "older": range(0, count * 2 // 3, 3),
        "newest quarter": range(count - count // 4, count),
    }


def held_out_report(puzzles: Sequence[Puzzle], settings: Settings, model: str | None = None) -> str:
    """Plays each part with a scorer trained on all the puzzles outside that part."""
    outcomes: dict[str, list[measure.Performance]] = {}
    for name, part in held_out_parts(len(puzzles)).items():
        scorer = train([p for at, p in enumerate(puzzles) if at not in part], settings)
        played = {"": [_prepare(puzzles[at]) for at in part]}
        if model:
            played[", with the model"] = [_prepare(puzzles[at], model) for at in part]
        for manner, boards in played.items():
            outcomes[name + manner] = [measure.outcome(board, scorer) for board in boards]
            outcomes.setdefault(f"both{manner}", []).extend(outcomes[name + manner])
    return measure.table({name: measure.summary(outcomes[name]) for name in sorted(outcomes)})


if __name__ == "__main__":
    main()
