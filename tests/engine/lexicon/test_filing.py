import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from grouping.engine.lexicon.filing import Filing
from grouping.engine.solver.findings import distinct

words = st.text("ab", max_size=2)


@given(st.lists(st.tuples(words, st.integers(-1, 99))), st.lists(words))
def test_a_filing_gives_back_each_words_numbers_in_order(entries, asked):
    filing = Filing([word for word, _ in entries], np.array([n for _, n in entries], np.intp))
    expected = [[number for word, number in entries if word == one] for one in asked]
    assert [filing.under(word) for word in asked] == expected
    assert list(zip(*filing.table(asked), strict=True)) == [
        (place, number) for place, numbers in enumerate(expected) for number in numbers
    ]


@given(st.lists(st.integers(0, 9) | st.integers(0, 1 << 25)))
def test_distinct_agrees_with_numpy(numbers):
    ids = np.array(numbers, np.intp)
    for ours, theirs in zip(distinct(ids), np.unique(ids, return_inverse=True), strict=True):
        assert ours.tolist() == theirs.tolist()
