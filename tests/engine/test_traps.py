from dataclasses import replace

import pytest

from grouping.engine.proof import explain
from grouping.engine.puzzle import Decoy, Group, Puzzle
from grouping.engine.traps import traps_of

GROUPS = {"A": "abcd", "E": "efgh", "I": "ijkl", "M": "mnop"}


def puzzle(**decoys):
    return Puzzle(
        tuple(Group(label, tuple(words)) for label, words in GROUPS.items()),
        decoys=tuple(Decoy(label, tuple(words)) for label, words in decoys.items()),
    )


@pytest.mark.parametrize(
    ("decoy", "kind", "words", "candidates"),
    [
        ({"X": "aeim"}, "false_group", "aeim", 4),
        ({"X": "aei"}, "too_few", "aei", 3),
        ({"A": "abcdei"}, "spares", "ei", 6),
        ({"A": "e"}, "spares", "e", 5),
        ({"Another name for A": "abcde"}, "spares", "e", 5),
        ({"X": "abcdefghijklmnop"}, "whole_board", "abcdefghijklmnop", 16),
    ],
)
def test_each_kind_of_trap_is_named_and_leaves_a_proof(decoy, kind, words, candidates):
    (trap,) = traps_of(puzzle(**decoy))
    assert (trap.kind, "".join(trap.words), trap.candidates) == (kind, words, candidates)
    assert len(explain(puzzle(**decoy))) == 4


def test_a_true_group_is_no_trap():
    assert traps_of(puzzle(X="abcd")) == []


def test_a_top_row_must_stand_in_its_order():
    laid_out = replace(puzzle(X="aeim", Y="eaim"), layout=tuple("aeimbfjncgkodhlp"))
    assert [trap.kind for trap in traps_of(laid_out)] == ["top_row", "false_group"]


def test_traps_cross_at_a_shared_word_but_not_with_a_stunt():
    traps = traps_of(puzzle(All="abcdefghijklmnop", X="aeim", Y="bej", M="mnopi"))
    assert [trap.crossings for trap in traps] == [(), (), (("e", "X"),), (("i", "X"),)]
