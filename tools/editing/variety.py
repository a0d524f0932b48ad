"""What keeps a run of dailies from becoming a formula: bands for their traits, and rests."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from itertools import combinations

from grouping.engine import Group, Puzzle
from grouping.engine.traps import Trap, traps_of
from grouping.engine.words import word_key
from tools.editing.boards import Board

FIRST_BANDED_DAY = date(2027, 4, 1)
WINDOW = 90  # days
# The least and the most, in percent, of a window's meaning puzzles that may have each trait.
BANDS = {
    "A false group with one word from each true group": (25, 50),
    "A true group with five or more candidates": (20, 45),
    "Two or more traps": (15, 45),
    "Opens with synonyms": (20, 50),
    "Letter or sound play": (35, 55),
    "A group from films, music, games, brands or slang": (30, 55),
    "A stunt across the whole board": (5, 12),
}
IDEA_REST = 365  # days
WORDING_WINDOW, MOST_OF_A_WORDING = 30, 2
LEVELS_BY_WEEKDAY = ((1, 2), (1, 2), (1, 2, 3), (1, 2, 3), (1, 2, 3), (2, 3), (2, 3))
WORDPLAY = ("hidden", "homophone", "anagram", "letter")
_SMALL_WORDS = frozenset(
    {"a", "an", "and", "are", "as", "at", "be", "by", "can", "for", "from", "get", "in", "is"}
    | {"it", "kind", "of", "on", "one", "or", "part", "s", "that", "the", "they", "thing", "to"}
    | {"with", "word", "you", "your"}
)


def is_spelling(puzzle: Puzzle) -> bool:
    return all(group.kind == "spelling" for group in puzzle.groups)


def traits(board: Board) -> tuple[bool, ...]:
    """Whether the board has each trait, in the order of BANDS."""
    groups, traps = board.puzzle.groups, traps_of(board.puzzle)
    false_groups = [set(trap.words) for trap in traps if trap.kind == "false_group"]
    return (
        any(all(len(words & set(g.words)) == 1 for g in groups) for words in false_groups),
        any(trap.kind == "spares" for trap in traps),
        sum(not trap.is_stunt for trap in traps) >= 2,
        groups[0].kind == "synonym",
        any(group.kind in WORDPLAY for group in groups),
        board.pop,
        any(trap.is_stunt for trap in traps),
    )


def shares(boards: Sequence[Board]) -> dict[str, float]:
    """The percentage of the boards that has each trait."""
    columns = zip(*map(traits, boards), strict=True)
    return {name: 100 * sum(held) / len(boards) for name, held in zip(BANDS, columns, strict=True)}


def share_ranges(days: Mapping[date, Board]) -> dict[str, tuple[float, float]]:
    """Each trait's lowest and highest share, over every window of the days."""
    held = {day.toordinal(): traits(board) for day, board in days.items()}
    starts = range(min(held), max(max(held) - WINDOW + 1, min(held)) + 1)
    windows = [[held[n] for n in range(start, start + WINDOW) if n in held] for start in starts]
    found = [[100 * sum(has) / len(has) for has in zip(*w, strict=True)] for w in windows]
    return {n: (min(s), max(s)) for n, s in zip(BANDS, zip(*found, strict=True), strict=True)}


def wordings(puzzle: Puzzle) -> list[str]:
    """The formulas in its labels: the first two words of each, and the last two.

    Of a label of two words, only the last can be a formula, as in "Legal homophones".
    """
    found = []
    for group in puzzle.groups:
        words = re.findall(r"[\w']+", group.label.lower())
        if len(words) > 2:
            found += [f"{words[0]} {words[1]} …", f"… {words[-2]} {words[-1]}"]
        elif len(words) == 2 and "___" not in words:
            found.append(f"… {words[-1]}")
    return found


def _topic(label: str) -> frozenset[str]:
    words = (word.removesuffix("s") for word in re.findall(r"\w+", label.lower()))
    return frozenset(words) - _SMALL_WORDS - {"", "a", "i"}


def shared_ideas(puzzles: Sequence[Puzzle]) -> dict[tuple[int, int], str]:
    """For each two puzzles, by index, that have an idea in common, what it is.

    Two groups, true or false, are one idea if they share three tiles, or two and a word of their
    labels, or if their labels say the same.
    """
    alike: defaultdict[object, list[tuple[int, str]]] = defaultdict(list)
    for index, puzzle in enumerate(puzzles):
        false = (t for t in traps_of(puzzle) if t.kind in ("false_group", "too_few"))
        ideas: list[Group | Trap] = [*puzzle.groups, *false]
        for idea in ideas:
            tiles, topic = sorted(map(word_key, idea.words)), _topic(idea.label)
            pairs = ((pair, word) for pair in combinations(tiles, 2) for word in topic - {"___"})
            for mark in (topic or idea.label, *combinations(tiles, 3), *pairs):
                alike[mark].append((index, idea.label))
    return {
        (one, other): f"“{first}” and “{second}”"
        for holders in alike.values()
        for (one, first), (other, second) in combinations(holders, 2)
        if one != other
    }


def faults(days: Mapping[date, Board], earlier: Mapping[date, Puzzle]) -> Iterator[str]:
    """Each way in which a run of meaning puzzles breaks a band, a rest or the week's rhythm."""
    for name, (low, high) in share_ranges(days).items():
        if low < BANDS[name][0] or high > BANDS[name][1]:
            yield f"{name}: from {low:.0f}% to {high:.0f}%, outside its band."
    for day, board in days.items():
        if board.level not in LEVELS_BY_WEEKDAY[day.weekday()]:
            yield f"{day}: level {board.level} on a {day:%A}."
    dates = [*earlier, *days]
    puzzles = [*earlier.values(), *(board.puzzle for board in days.values())]
    for (one, other), idea in shared_ideas(puzzles).items():
        if dates[other] in days and abs((dates[other] - dates[one]).days) <= IDEA_REST:
            yield f"{dates[one]} and {dates[other]}: {idea} are one idea."
    yield from _worn_wordings(sorted(days.items()))


def _worn_wordings(days: Iterable[tuple[date, Board]]) -> Iterator[str]:
    seen: defaultdict[str, list[date]] = defaultdict(list)
    for day, board in days:
        for wording in wordings(board.puzzle):
            seen[wording].append(day)
            if sum((day - d).days < WORDING_WINDOW for d in seen[wording]) > MOST_OF_A_WORDING:
                yield f"{day}: “{wording}” comes too often."
