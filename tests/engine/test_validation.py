import pytest
from hypothesis import given
from hypothesis import strategies as st

from grouping.engine import Group
from grouping.engine.validation import Fault, find_faults, group_faults


def groups(*lines):
    parts = [line.partition(":") for line in lines]
    return [Group(label, tuple(words.split(","))) for label, _, words in parts]


def test_each_fault_names_its_group_and_places():
    typed = groups(":a,b,c,d", "B:e,,f", "C:g,G,h," + "x" * 61, "D" * 121 + ":A,i,j,k")
    assert find_faults(typed) == [
        Fault("no_label", 0),
        Fault("shared", 0, (0,), "a", other_group=3),
        Fault("missing", 1, (1, 3)),
        Fault("long_word", 2, (3,), "x" * 61),
        Fault("twice", 2, (0, 1), "g"),
        Fault("long_label", 3),
        Fault("shared", 3, (0,), "A", other_group=0),
    ]


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("ice  cream", " ICE CREAM", True),
        ("café", "CAFE\u0301", True),
        ("ＯＡＫ", "oak", True),
        ("Maße", "Masse", False),
    ],
)
def test_spellings_of_one_word(one, other, same):
    assert bool(find_faults(groups(f"A:{one},b,c,d", f"B:{other},e,f,g"))) == same


@given(
    st.dictionaries(
        st.integers(0, 19),
        st.sampled_from(["", " ", "\u200e", "W1", "w2", "new", "x" * 60, "x" * 61, "y" * 121]),
        max_size=3,
    )
)
def test_finds_a_fault_exactly_when_the_puzzle_would(changes):
    cells = [changes.get(cell, f"w{cell}") for cell in range(20)]
    typed = [Group(cells[at], tuple(cells[at + 1 : at + 5])) for at in range(0, 20, 5)]
    assert bool(find_faults(typed)) == bool(group_faults(typed))
