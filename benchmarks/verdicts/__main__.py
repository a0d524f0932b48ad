"""Measures the maker's verdicts and suggestions on one half of the model-written sets.

python -m benchmarks.verdicts [--half kept] [--misses] [--published FILE...]
"""

import argparse
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

from benchmarks.verdicts.sets import FAIR_SETS, HALVES, SWAPPED_SETS, Case, cases, labels
from grouping.engine import Group, Puzzle
from grouping.engine.formats import read_drafts
from grouping.engine.maker.checking import Report, check
from grouping.engine.maker.known import Known
from grouping.engine.maker.suggesting import suggest_members

_FIRST = 4  # suggestions that must be right


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--half", choices=HALVES, default=HALVES[0])
    parser.add_argument("--misses", action="store_true", help="name each case that went wrong")
    parser.add_argument("--published", nargs="+", type=Path, help="count verdicts on these instead")
    options = parser.parse_args()
    if options.published:
        for path in options.published:
            _published(path)
        return
    for line, misses in (*_verdicts(options.half), _suggestions(options.half)):
        print(line)
        for miss in misses if options.misses else ():
            print(f"    {miss}")


def _verdicts(half: str) -> Iterator[tuple[str, list[str]]]:
    for name in FAIR_SETS:
        fair = [(case, check(case.puzzle)) for case in cases(name, half)]
        yield _tally(f"{name}: fair, but stopped", fair, [r.stops_share for _, r in fair])
        warned = [bool(r.rival or r.loose_rival or r.mislabelled) for _, r in fair]
        yield _tally(f"{name}: fair, but warned of in any way", fair, warned)
        herrings = [bool(r.overlaps or r.false_groups) for _, r in fair]
        yield _tally(f"{name}: red herrings named", fair, herrings)
        for verdict in ("proved", "unjudged"):
            given = [r.verdict == verdict for _, r in fair]
            yield _tally(f"{name}: {verdict}", fair, given)[0], []
    for name in SWAPPED_SETS:
        unfair = [(case, check(case.puzzle)) for case in cases(name, half)]
        yield _tally(f"{name}: not shown", unfair, [not _shows_swap(c, r) for c, r in unfair])
        yield _tally(f"{name}: not stopped", unfair, [not r.stops_share for _, r in unfair])[0], []
        yield _tally(f"{name}: proved", unfair, [r.proved for _, r in unfair])


def _shows_swap(case: Case, report: Report) -> bool:
    """Whether the rival regroups just the two groups with the planted words.

    Those often allow several swaps, as in Metals and Elements, and any of them will do.
    """
    kept = {frozenset(group.words) for group in report.rival}
    changed = [group for group in case.puzzle.groups if frozenset(group.words) not in kept]
    return len(changed) == 2 and all(case.planted & set(group.words) for group in changed)


def _tally(
    what: str, checked: Sequence[tuple[Case, Report]], marks: Sequence[bool]
) -> tuple[str, list[str]]:
    misses = [
        f"{' / '.join(group.label for group in case.puzzle.groups)}: "
        f"{[(*swap.words, round(swap.strength, 2)) for swap in report.swaps]} "
        f"{[(overlap.word, overlap.link) for overlap in report.overlaps]} "
        f"{[(false.label, *false.words) for false in report.false_groups]}"
        for (case, report), marked in zip(checked, marks, strict=True)
        if marked
    ]
    return f"{what}: {len(misses)} of {len(checked)}", misses


def _suggestions(half: str) -> tuple[str, list[str]]:
    judged, misses = labels(half), []
    for label, right in judged.items():
        ideas = suggest_members([Group(label, ())], 0)
        first = [word for idea in ideas for word in idea.words][:_FIRST]
        if len(right.intersection(first)) < _FIRST:
            misses.append(f"{label}: {', '.join(first)}")
    return f"Labels without four right members first: {len(misses)} of {len(judged)}", misses


def _published(path: Path) -> None:
    puzzles: list[Puzzle] = [draft.puzzle() for draft in read_drafts(path.read_bytes())]
    stopped = warned = mislabelled = proved = 0
    seconds = []
    for known in map(Known, puzzles):
        start = time.process_time()
        stopped += known.stops_share
        warned += not known.stops_share and bool(known.swaps or known.loose_rival)
        mislabelled += bool(known.mislabelled)
        proved += known.proved
        seconds.append(time.process_time() - start)
    print(
        f"{path.name}: of {len(puzzles)}, {stopped} stopped, {warned} more warned of, "
        f"{mislabelled} with a label doubted, {proved} proved; "
        f"median {median(seconds) * 1000:.0f} ms of CPU"
    )


if __name__ == "__main__":
    main()
