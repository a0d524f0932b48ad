from itertools import combinations

import pytest

from grouping.engine import InputError
from grouping.engine.generator import SUBJECTS, deal_subject
from grouping.engine.generator.subject_boards import RUN, listed_labels
from grouping.engine.lexicon.base import load_categories
from grouping.engine.maker.known import Known


def test_every_listed_label_is_a_category_and_every_subject_is_listed():
    listed = listed_labels()
    assert {subject for subject, _ in listed} == set(SUBJECTS)
    known = {category.label for category in load_categories()}
    assert {label for labels in listed.values() for label in labels} - known == set()


# The lists for children are the shorter, and the others include them.
@pytest.mark.parametrize("subject", SUBJECTS)
def test_a_run_for_children_repeats_no_group_and_keeps_to_its_list(subject):
    boards = [deal_subject(subject, True, 0, number) for number in range(RUN)]
    groups = [group for board in boards for group in board.groups]
    assert all(len(set(a.words) & set(b.words)) < 3 for a, b in combinations(groups, 2))
    allowed = {label.lower() for label in listed_labels()[subject, "children"]}
    assert {group.label.lower() for group in groups} <= allowed
    assert all(board.proved for board in boards)
    assert not any(known.rival or known.swaps for known in map(Known, boards[::5]))


def test_an_unknown_subject_is_refused():
    with pytest.raises(InputError, match="Choose a subject"):
        deal_subject("alchemy", False, 0)
