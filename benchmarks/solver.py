"""Runs the solver beside the baseline: python -m benchmarks.solver ARCHIVE

Each runs in a new process on the same boards. The baseline needs the "embed" extra.
"""

import argparse
import json
import os
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Collection, Sequence
from pathlib import Path

from grouping.engine import Puzzle

Answer = tuple[Sequence[Collection[str]], Collection[str]]  # a partition and a first guess


def main() -> None:
    # Imported here so that the baseline's process does not pay for them.
    from grouping.engine.formats import read_puzzles
    from grouping.engine.solver.scorer import load_scorer

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    parser.add_argument("--boards", type=int, default=20, help="how many, from the newest")
    parser.add_argument("--runs", type=int, default=1, help="by turns; the best figures count")
    parser.add_argument("--no-baseline", action="store_true")
    parser.add_argument(
        "--against", type=Path, metavar="CHECKOUT", help="take its solver as the baseline"
    )
    options = parser.parse_args()
    puzzles = sorted(read_puzzles(options.archive.read_bytes()).puzzles, key=lambda p: p.date)
    puzzles = puzzles[-options.boards :]
    if len(puzzles) < 2:
        parser.error("it takes two boards: one to start on, and one to time")

    rival = "solver" if options.against else "baseline"
    ours: dict[str, float] = {}
    theirs: dict[str, float] = {}
    for _ in range(options.runs):
        ours = _least(ours, _measure("solver", puzzles))
        if not options.no_baseline:
            theirs = _least(theirs, _measure(rival, puzzles, options.against))
    print(f"{'':32}{'solver':>10}" + (f"{'baseline':>10}{'ratio':>8}" if theirs else ""))
    for name, value in ours.items():
        beside = f"{theirs[name]:10.1f}" if theirs else ""
        ratio = f"{theirs[name] / value:8.2f}" if theirs and not name.endswith("%") else ""
        print(f"{name:32}{value:10.1f}{beside}{ratio}")
    if seen := sum(load_scorer().has_seen(puzzle.words) for puzzle in puzzles):
        print(f"\nThe scorer was trained on {seen} of these boards: do not quote its accuracy.")


def _least(earlier: dict[str, float], latest: dict[str, float]) -> dict[str, float]:
    """Other work on the machine can only add time, so the least is nearest the truth."""
    return {name: min(value, earlier.get(name, value)) for name, value in latest.items()}


def _measure(
    contender: str, puzzles: Sequence[Puzzle], checkout: Path | None = None
) -> dict[str, float]:
    command = [sys.executable, "-c", f"import benchmarks.solver as b; b.work({contender!r})"]
    boards = json.dumps([puzzle.tiles for puzzle in puzzles]).encode()
    # The site runs the solver on one thread. The baseline may use every core.
    threads = {"OPENBLAS_NUM_THREADS": "1"} if contender == "solver" else {}
    variables = os.environ | threads
    started = time.time()
    done = subprocess.run(
        command, input=boards, stdout=subprocess.PIPE, check=True, env=variables, cwd=checkout
    )
    first_answer, durations, peak, answers = json.loads(done.stdout)
    one_shots = first_guesses = 0
    for puzzle, (groups, guess) in zip(puzzles, answers, strict=True):
        truth = sorted(sorted(group.words) for group in puzzle.groups)
        one_shots += sorted(groups) == truth
        first_guesses += guess in truth
    return {
        "start to first answer, ms": 1000 * (first_answer - started),
        "warm solve (median), ms": 1000 * statistics.median(wall for wall, _ in durations[1:]),
        "the same in processor time, ms": 1000 * statistics.median(cpu for _, cpu in durations[1:]),
        "peak memory, MB": peak / 1e6,
        "one shot, %": 100 * one_shots / len(puzzles),
        "first guess right, %": 100 * first_guesses / len(puzzles),
    }


def work(contender: str) -> None:
    """Solves the boards on standard input, and prints when, how fast and with what answers."""
    solve = _load(contender)
    first_answer, durations, answers = 0.0, [], []
    for words in json.load(sys.stdin):
        wall, cpu = time.perf_counter(), time.process_time()
        groups, guess = solve(words)
        durations.append((time.perf_counter() - wall, time.process_time() - cpu))
        first_answer = first_answer or time.time()
        answers.append(([sorted(group) for group in groups], sorted(guess)))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    peak *= 1 if sys.platform == "darwin" else 1024
    print(json.dumps([first_answer, durations, peak, answers]))


def _load(contender: str) -> Callable[[list[str]], Answer]:
    if contender == "baseline":
        from benchmarks import solver_baseline

        return solver_baseline.solve
    from grouping.engine.solver import solve

    def answer(words: list[str]) -> Answer:
        advice = solve(words)
        return [group.words for group in advice.groups], advice.next_guess

    return answer


if __name__ == "__main__":
    main()
