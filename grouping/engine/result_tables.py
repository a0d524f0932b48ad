"""Many results at once: a ranking for each puzzle, what caught its players, and a league."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from grouping.engine.results import ByPuzzle, GameResult, Guess
from grouping.engine.words import word_key

T = TypeVar("T")


class Misplaced(NamedTuple):
    place: int
    players: int
    taken_for: int  # the group that it was most often put with


@dataclass
class LeagueRow:
    name: str
    played: int = 0
    won: int = 0
    groups: int = 0
    mistakes: int = 0
    hints: int = 0

    @property
    def standing(self) -> tuple[int, ...]:
        return (-self.won, -self.groups, self.mistakes, self.hints)


def without_repeats(results: Iterable[GameResult]) -> list[GameResult]:
    """Each game once, under the last name that it was shared with."""
    games: dict[GameResult, GameResult] = {}
    for result in results:
        game = replace(result, name="")
        if result.name or game not in games:
            games[game] = result
    return list(games.values())


def by_puzzle(results: Iterable[GameResult]) -> list[list[GameResult]]:
    """The results of each puzzle, all in the order given."""
    tables: list[list[GameResult]] = []
    index = ByPuzzle[list[GameResult]]()
    for result in results:
        if table := index.find(result.puzzle):
            table.append(result)
        else:
            tables.append([result])
            index.add(result.puzzle, tables[-1])
    return tables


def ranked(rows: Iterable[T], standing: Callable[[T], tuple[int, ...]]) -> Iterator[tuple[int, T]]:
    """Each row with its rank, best first. Ties share one, as in 1, 2, 2, 4."""
    first_at: dict[tuple[int, ...], int] = {}
    for position, row in enumerate(sorted(rows, key=standing), 1):
        yield first_at.setdefault(standing(row), position), row


def found_in_turn(results: Sequence[GameResult]) -> list[list[int]]:
    """For each group, how many players found it first, how many second, and so on."""
    groups = range(results[0].puzzle.shape.groups)
    counts = Counter(pair for result in results for pair in enumerate(result.solved))
    return [[counts[turn, group] for turn in groups] for group in groups]


def commonest_misses(results: Iterable[GameResult]) -> list[tuple[Guess, int]]:
    """Each wrong guess, and how many players made it."""
    made = (dict.fromkeys(tuple(sorted(miss)) for miss in result.misses) for result in results)
    return Counter(miss for misses in made for miss in misses).most_common()


def most_misplaced(results: Iterable[GameResult]) -> list[Misplaced]:
    """The words that were guessed along with more words of some other group than of their own."""
    players: Counter[int] = Counter()
    taken_for: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for result in results:
        aims = map(result.strays_in, result.misses)
        slips = {(place, group) for group, strays in aims if group is not None for place in strays}
        players.update(sorted({place for place, _group in slips}))
        for place, group in sorted(slips):
            taken_for[place][group] += 1
    return [
        Misplaced(place, count, taken_for[place].most_common(1)[0][0])
        for place, count in players.most_common()
    ]


def league(tables: Iterable[Sequence[GameResult]]) -> list[LeagueRow]:
    """Totals by name, in any letter case. Only a name's first result in each table counts."""
    rows: dict[str, LeagueRow] = {}
    for table in tables:
        firsts: dict[str, GameResult] = {}
        for result in table:
            if result.name:
                firsts.setdefault(word_key(result.name), result)
        for key, result in firsts.items():
            row = rows.setdefault(key, LeagueRow(result.name))
            row.played += 1
            row.won += result.won
            row.groups += len(result.solved)
            row.mistakes += result.total_mistakes
            row.hints += result.total_hints
    return list(rows.values())
