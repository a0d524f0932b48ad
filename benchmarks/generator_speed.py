"""Times the generator, and counts its kinds of trap: python -m benchmarks.generator_speed

Run it twice. The first run after a change to the base also compiles the themes.
"""

import importlib
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable
from datetime import timedelta
from functools import partial

from grouping.engine import InputError, Puzzle, daily
from grouping.engine.traps import traps_of

SEEDS = 100
FINISHED = 90


def timed(name: str, jobs: Iterable[Callable[[], Puzzle]]) -> list[Puzzle]:
    """In CPU time, so that other work on the machine counts for little."""
    puzzles, times = [], []
    for job in jobs:
        start = time.process_time()
        try:
            puzzles.append(job())
        except InputError as error:
            print(error)
        times.append(1000 * (time.process_time() - start))
    figures = statistics.mean(times), statistics.median(times), max(times)
    spread = "mean {:.0f}, median {:.0f}, max {:.0f} ms".format(*figures)
    print(f"{name}: {len(puzzles)} of {len(times)} dealt; {spread}")
    return puzzles


def features(puzzle: Puzzle) -> set[str]:
    traps = traps_of(puzzle)
    found = {"no trap": not traps, "two traps": len(traps) > 1}
    found["wordplay"] = any(group.note for group in puzzle.groups)
    return {name for name in found if found[name]}.union(trap.kind for trap in traps)


def report_shares(puzzles: list[Puzzle]) -> None:
    counts = Counter(feature for puzzle in puzzles for feature in features(puzzle))
    print("   ", ", ".join(f"{name} {counts[name] / len(puzzles):.0%}" for name in sorted(counts)))


def main() -> None:
    start = time.process_time()
    generator = importlib.import_module("grouping.engine.generator")
    generator.warm_up()
    print(f"import and warm_up(): {time.process_time() - start:.2f} s")
    for kind in generator.PUZZLE_KINDS:
        for difficulty in generator.DIFFICULTIES:
            jobs = (partial(generator.generate, kind, difficulty, 1 + n) for n in range(SEEDS))
            puzzles = timed(f"{kind} {difficulty}", jobs)
            if kind == "meaning":
                report_shares(puzzles)
    # One, two or three groups of a daily stand for an author's.
    days = (daily.puzzle_on(daily.FIRST_DAY + timedelta(days=7 * n)) for n in range(FINISHED))
    jobs = (
        partial(generator.finish, day.groups[: 1 + n % 3], seed=n) for n, day in enumerate(days)
    )
    report_shares(timed("finish", jobs))
    for number in (0, 19):  # the last of a run deals all those before it, if none is remembered
        orders = ((subject, young) for subject in generator.SUBJECTS for young in (True, False))
        timed(
            f"subject board {number}",
            (partial(generator.deal_subject, *order, number, number) for order in orders),
        )
    if sys.platform == "linux":
        import resource

        print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


if __name__ == "__main__":
    main()
