"""The roots found by hashing against those that each device spells out."""

from string import ascii_lowercase

import pytest

from grouping.engine.lexicon.index_building import load_index
from grouping.engine.lexicon.wordplay import ALL_DEVICES, Stock
from grouping.engine.solver.knowledge import load_knowledge
from grouping.engine.solver.tiles import read_tiles
from grouping.engine.solver.tricks import roots_of

TILES = ["STRAP", "PLANE", "RAT", "TANGENT", "ICE CREAM", "A", "🐙", "LONG" * 15]


class EveryLetter(Stock):
    shortest = 2

    def __init__(self, knowledge):
        self.keys, self.words = knowledge.keys, load_index()["stock"].astype(str).tolist()

    def with_a_letter(self, before, after):
        return set(self.words) & {before + letter + after for letter in ascii_lowercase}

    def anagrams(self, letters):
        alike = (key for key in self.keys if len(key) == len(letters))
        return [key for key in alike if sorted(key) == sorted(letters)]

    def in_order(self):
        return self.words


@pytest.mark.parametrize(
    "name",
    [
        "start",
        "inside",
        "reversal",
        "add-any",
        "drop-last",
        "drop-any",
        "change-any",
        "anagram",
        "beginning",
    ],
)
def test_roots_are_the_devices_own(name):
    knowledge = load_knowledge()
    ((number, device),) = [(at, d) for at, d in enumerate(ALL_DEVICES) if d.name == name]
    tiles = read_tiles(TILES, knowledge)
    stock = EveryLetter(knowledge)
    spelt = {
        (root, at)
        for at, tile in enumerate(tiles)
        for root in device.roots(tile.letters, stock)
        if root not in tile.forms and knowledge.slots([root])[0] < len(knowledge.keys)
    }
    roots = roots_of(tiles, knowledge)
    some = roots.tricks == number
    found = zip(roots.slots[some], roots.columns[some], strict=True)
    assert {(knowledge.keys[slot], at) for slot, at in found} == spelt != set()
