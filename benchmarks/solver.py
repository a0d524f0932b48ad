"""Times the solver beside the baseline: python -m benchmarks.solver ARCHIVE

Each runs in a new process on the same boards. The baseline needs the "embed" extra.
"""

import argparse
import json
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    parser.add_argument("--boards", type=int, default=20, help="how many, from the newest")
    parser.add_argument("--no-baseline", action="store_true")
    options = parser.parse_args()

    from grouping.engine.formats import read_puzzles

    puzzles = sorted(read_puzzles(options.archive.read_bytes()).puzzles, key=lambda p: p.date)
    boards = [puzzle.tiles for puzzle in puzzles[-max(2, options.boards) :]]
    ours = _measure("solver", boards)
    theirs = {} if options.no_baseline else _measure("baseline", boards)
    print(f"{'':28}{'solver':>10}" + (f"{'baseline':>10}{'ratio':>8}" if theirs else ""))
    for name, value in ours.items():
        beside = f"{theirs[name]:10.0f}{theirs[name] / value:8.1f}" if theirs else ""
        print(f"{name:28}{value:10.0f}{beside}")


def _measure(contender: str, boards: Sequence[Sequence[str]]) -> dict[str, float]:
    command = [sys.executable, "-c", f"import benchmarks.solver as b; b.work({contender!r})"]
    started = time.time()
    done = subprocess.run(
        command, input=json.dumps(boards).encode(), stdout=subprocess.PIPE, check=True
    )
    first_answer, warm, peak = json.loads(done.stdout)
    return {
        "start to first answer, ms": 1000 * (first_answer - started),
        "warm solve (median), ms": 1000 * statistics.median(warm),
        "peak memory, MB": peak / 1e6,
    }


def work(contender: str) -> None:
    """Solves the boards on standard input, and prints when and how fast."""
    solve: Callable[[list[str]], object]
    if contender == "solver":
        from grouping.engine.solver import solve
    else:
        from benchmarks.solver_baseline import solve
    first, *others = json.load(sys.stdin)
    solve(first)
    first_answer, warm = time.time(), []
    for words in others:
        started = time.perf_counter()
        solve(words)
        warm.append(time.perf_counter() - started)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(json.dumps([first_answer, warm, peak * (1 if sys.platform == "darwin" else 1024)]))


if __name__ == "__main__":
    main()
