"""Finds typos: unknown tiles that are one slip away from a word that fits the board better."""

from collections.abc import Iterator, Sequence
from string import ascii_lowercase

import numpy as np

from grouping.engine.solver.advice import Candidate, Respelling
from grouping.engine.solver.inference import Posterior
from grouping.engine.solver.knowledge import load_knowledge
from grouping.engine.solver.report import Report
from grouping.engine.solver.scored_board import ScoredBoard
from grouping.engine.solver.tiles import TileReading, read_tiles, tile_vectors

_LENGTHS = range(4, 25)  # a shorter tile is one slip away from too many words
_MOST_TYPOS = 4  # with more unknown tiles than this, the board is not in our English
_FITS = 0.4  # the chance that a group is right, and again that its link is, for a word to fit it


def respellings(board: ScoredBoard, groups: Sequence[Candidate]) -> tuple[Respelling, ...]:
    """Solves the board once more with the likeliest corrections, and keeps those that fit."""
    # Wordplay makes odd spellings on purpose.
    meant = {word for group in groups for word in _fitting(group)}
    unknown = [tile for tile in board.tiles if not tile.known and tile.text not in meant]
    if len(unknown) > _MOST_TYPOS:
        return ()
    near = {tile.text: word for tile in unknown if (word := _nearest(tile, board.tiles))}
    words = [near.get(tile.text, tile.text) for tile in board.tiles]
    if not near or len(set(words)) < len(words):
        return ()
    mended = ScoredBoard(words, None)
    posterior = Posterior(mended.lattice, mended.scores)
    answer = Report(lambda: mended, posterior, ()).partition(posterior.best())
    fitting = {w for group in answer.groups if group.probability >= _FITS for w in _fitting(group)}
    return tuple(Respelling(typed, word) for typed, word in near.items() if word in fitting)


def _fitting(group: Candidate) -> set[str]:
    return set(group.words) - set(group.strays) if group.link_probability >= _FITS else set()


def _nearest(tile: TileReading, tiles: Sequence[TileReading]) -> str:
    """Of the words one slip away, the one most at home among the other tiles, if there is any."""
    if len(tile.name) not in _LENGTHS or not tile.name.replace(" ", "").isalpha():
        return ""
    knowledge = load_knowledge()
    taken = {other.letters for other in tiles}
    slips = [name for name in dict.fromkeys(_slips(tile.name)) if name.split() == name.split(" ")]
    keys = [name.replace(" ", "") for name in slips]
    listed = knowledge.slots(keys) < len(knowledge.keys)
    names = [
        name
        for name, key, is_listed in zip(slips, keys, listed, strict=True)
        if key not in taken and (is_listed or name in knowledge.lexicon.rows)
    ]
    if not names:
        return ""
    options = read_tiles(names, knowledge)
    others = [other for other in tiles if other is not tile]
    vectors = tile_vectors([*options, *others], knowledge)["kin"]
    nearness = np.sort(vectors[: len(options)] @ vectors[len(options) :].T)[:, -3:].mean(axis=1)
    company = [
        max((sum(home in other.homes for other in others) for home in option.homes), default=0)
        for option in options
    ]
    return names[int(np.argmax(nearness + np.minimum(company, 3) / 3))].upper()


def _slips(name: str) -> Iterator[str]:
    """Each spelling with one letter dropped, added or changed, or with two swapped."""
    for at in range(len(name) + 1):
        before, after = name[:at], name[at:]
        yield before + after[1:]
        yield before + after[1:2] + after[:1] + after[2:]
        for letter in ascii_lowercase:
            yield before + letter + after
            yield before + letter + after[1:]
