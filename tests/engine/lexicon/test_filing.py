import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from grouping.engine.lexicon.filing import (
    Directory,
    Filing,
    Finder,
    Lines,
    Places,
    arranged,
    as_lines,
    findable,
)
from grouping.engine.solver.findings import distinct

words = st.text("abé ", max_size=6)
slots = st.integers(0, 4)


@given(st.lists(st.tuples(slots, st.integers(-1, 99))), st.lists(slots | st.just(5)))
def test_a_filing_gives_back_each_slots_numbers_in_order(entries, asked):
    filing = Filing(*arranged(*np.array(entries, np.intp).reshape(-1, 2).T, 5))
    assert list(zip(*filing.table(np.array(asked, np.intp)), strict=True)) == [
        (place, number) for place, one in enumerate(asked) for at, number in entries if at == one
    ]


@given(st.lists(words, min_size=1, unique=True), st.lists(words))
def test_a_finder_gives_each_words_place(listed, others):
    found = Finder(*findable(listed)).find([*listed, *others])
    assert found.tolist() == [[*listed, word].index(word) for word in (*listed, *others)]


@given(st.lists(words, unique=True), st.lists(words))
def test_places_read_as_a_dict_would(listed, others):
    places, plain = Places(Lines(as_lines(listed).tobytes())), {w: n for n, w in enumerate(listed)}
    assert dict(places) == plain
    for word in (*listed, *others):
        assert (word in places, places.get(word, -1)) == (word in plain, plain.get(word, -1))


@given(st.lists(st.lists(words, unique=True), min_size=1), st.lists(words))
def test_a_directory_gives_the_lists_that_hold_each_word(lists, others):
    directory = Directory(lists)
    for word in set(others).union(*lists):
        places = [at for at, each in enumerate(lists) if word in each]
        assert (word in directory, list(directory[word])) == (bool(places), places)


@given(st.lists(words))
def test_lines_read_as_the_list_that_they_were_made_from(listed):
    lines = Lines(as_lines(listed).tobytes())
    assert (list(lines), lines[1:3]) == (listed, listed[1:3])


@given(st.lists(st.integers(0, 9) | st.integers(0, 1 << 25)))
def test_distinct_agrees_with_numpy(numbers):
    ids = np.array(numbers, np.intp)
    for ours, theirs in zip(distinct(ids), np.unique(ids, return_inverse=True), strict=True):
        assert ours.tolist() == theirs.tolist()
