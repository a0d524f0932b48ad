"""Sets a trap on a draft: a theme, the *lure*, that words of other groups also fit."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from grouping.engine.generator import craft
from grouping.engine.generator.drafting import PartialBoard
from grouping.engine.generator.reserved import spoils_a_daily
from grouping.engine.generator.themes import Theme
from grouping.engine.lexicon.vocabulary import everyday_set

_LURES_TRIED = 4
_WORDS_TRIED = 10  # of a lure, for one that starts a new group
_HOMES_TRIED = 3  # for each of those words
_DOUBLING = 60  # percent of false groups that may take two words from one group


@dataclass(frozen=True)
class TrapKind:
    spares: int = 0  # if any, the lure is a true group with this many candidates too many
    short: int = 0  # otherwise it is a false one, this many words short of a whole group


TRAPS = {
    "false group": TrapKind(),
    "one short": TrapKind(short=1),
    "one spare": TrapKind(spares=1),
    "two spares": TrapKind(spares=2),
}


def set_trap(board: PartialBoard, name: str) -> bool:
    """Adds the trap, with any new groups that it needs, or else leaves the board as it was."""
    kind = TRAPS[name]
    wanted = kind.spares or board.plan.shape.size - kind.short
    # An author's words offer few lures, and the most appealing would come up every time.
    lures = board.dice.order(
        _lures(board, kind, wanted), lambda lure: 1 if board.plan.written else 1 + lure.appeal
    )
    for lure in lures[:_LURES_TRIED]:
        before = {theme: list(words) for theme, words in board.tiles.items()}
        if _Spread(board, lure, kind, wanted).run():
            return True
        board.tiles = before
        board.traps.pop(lure, None)
    return False


def _hiding(word: str, home: Theme) -> int:
    """A weight for a lure's word in this home: highest if it is there in another sense."""
    return 1 + round(3 * min(home.appeal, craft.STAR) * home.disguise(word))


def _lures(board: PartialBoard, kind: TrapKind, wanted: int) -> Iterator[Theme]:
    """The themes that touch enough of the board's groups for the free slots to do the rest."""
    touched: defaultdict[Theme, set[Theme]] = defaultdict(set)
    for home, placed in board.tiles.items():
        for word in home.fixed or (placed if len(placed) == board.plan.shape.size else home.words):
            for lure in board.plan.shelf.holding(word):
                touched[lure].add(home)
    if kind.spares and board.free_slots:
        yield from (theme for theme in board.plan.written if theme not in board.traps)
    suitable = set(board.suitable(touched)) if kind.spares else set()
    for lure, homes in touched.items():
        homes.discard(lure)
        if lure in board.traps or not homes:
            continue
        if not kind.spares:
            reach = len(homes) + board.free_slots + any(home.is_indirect for home in homes)
            if lure.is_tempting and lure not in board.tiles and reach >= wanted:
                yield lure
        elif lure in board.tiles or lure in suitable:
            # Nobody counts the candidates for a group that they have yet to see.
            is_seen = lure.difficulty <= 2 and not lure.is_indirect
            if is_seen or board.plan.written:
                yield lure


class _Spread:
    """Places a lure's words in other groups, until there are enough."""

    def __init__(self, board: PartialBoard, lure: Theme, kind: TrapKind, wanted: int) -> None:
        self.board, self.lure, self.kind, self.wanted = board, lure, kind, wanted
        self.lured: list[str] = []

    def run(self) -> bool:
        board, lure = self.board, self.lure
        homes = [home for home in board.tiles if home is not lure]
        there = [(w, home) for home in homes for w in board.tiles[home] if w in lure.words]
        if len(there) > self.wanted or not all(self._is_fair(*pair) for pair in there):
            return False
        self.lured += [word for word, _ in there]
        if lure not in board.tiles:
            if not board.is_apart(lure, but=tuple(self.lured)):
                return False
            if self.kind.spares:
                board.tiles[lure] = []
        board.traps[lure] = self.lured
        words = board.dice.order(lure.words)
        for home in homes:
            self._lend(home, words, most=1)
        if not (self.lured or lure.fixed):
            return False  # it would cross nothing that is already there
        if board.plan.shape.size > 3 and board.dice.chance(_DOUBLING):
            for home in (home for home in homes if home.is_indirect):
                self._lend(home, words, most=2)
        for word in words[:_WORDS_TRIED]:
            if len(self.lured) < self.wanted and board.free_slots:
                self._add_home(word)
        return len(self.lured) == self.wanted and not spoils_a_daily(self.lured)

    def _lend(self, home: Theme, words: list[str], most: int) -> None:
        placed = self.board.tiles[home]
        for word in words:
            if len(self.lured) == self.wanted or len(set(placed) & set(self.lured)) >= most:
                return
            if home.offers(word) and self._can_go(word, home):
                placed.append(word)
                self.lured.append(word)

    def _add_home(self, word: str) -> None:
        board = self.board
        homes = board.suitable(board.plan.shelf.holding(word))
        for home in board.dice.order(homes, lambda home: _hiding(word, home))[:_HOMES_TRIED]:
            if self._is_fair(word, home) and board.is_apart(home) and self._can_go(word, home):
                board.tiles[home] = [word]
                self.lured.append(word)
                return

    def _can_go(self, word: str, home: Theme) -> bool:
        return self._is_fair(word, home) and self.board.can_place(word, home, also=self.lure)

    def _is_fair(self, word: str, home: Theme) -> bool:
        if self.kind.spares:
            return may_overlap(word, home, self.lure)
        return bool(home.device) or _shared(home, self.lure) <= 1 + home.is_indirect


def may_overlap(word: str, home: Theme, rival: Theme) -> bool:
    """Whether a word of `home` may also fit `rival`, without one of the rival's fitting back.

    A word that fits back would allow a swap. That is likely if the two themes share other
    members, or if `home` is open-ended. "Things that are rough" takes GRAVEL, and so other paving
    too. VICE ___ takes PRESIDENT and also GOVERNOR, whereas ___ HEART takes only the taste SWEET.
    """
    if home.family == "blank" and not _is_one_word(word, home):
        return False
    if home.family == "property" and not rival.is_indirect:
        return False
    return _shared(home, rival) <= 1


def _is_one_word(word: str, blank: Theme) -> bool:
    return re.sub(" ?___ ?", lambda _: word, blank.label.lower()) in everyday_set()


def _shared(one: Theme, other: Theme) -> int:
    return len(set(one.category.members).intersection(other.category.members))
