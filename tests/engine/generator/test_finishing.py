import pytest

from grouping.engine import InputError
from grouping.engine.generator import finish
from grouping.engine.generator.subject_boards import subject_shelf
from grouping.engine.maker.known import Known
from grouping.engine.proof import explain
from grouping.engine.puzzle import Group
from grouping.engine.shape import SHAPES

PLANETS = Group("Planets", ("Mars", "Venus", "Saturn", "Mercury"))
AFRICA = Group("Africa", ("Ghana", "Kenya", "Chad", "Mali"))
ASIA = Group("Asia", ("Nepal", "China", "Japan", "Laos"))


@pytest.mark.parametrize("difficulty", [1, 2, 3])
def test_the_rest_is_proved_and_a_red_herring_crosses_the_authors_words(difficulty):
    puzzle = finish([PLANETS], (4, 4), difficulty, 0)
    assert puzzle.groups[0] == PLANETS
    assert (puzzle.proved, len(explain(puzzle))) == (True, 4)
    assert any(set(decoy.words) & set(PLANETS.words) for decoy in puzzle.decoys)
    assert (Known(puzzle).rival, Known(puzzle).swaps) == ((), [])


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_every_shape_is_finished(shape):
    trees = Group("Trees", ("oak", "ash", "palm", "elm", "pine")[: shape.size])
    assert finish([trees], shape, 2, 0).shape == shape


def test_a_swap_brings_a_new_label_and_new_words():
    *kept, old = finish([PLANETS], seed=1).groups
    *same, new = finish(kept, seed=1, avoid=[old]).groups
    assert same == kept
    assert new.label != old.label
    assert set(new.words).isdisjoint(old.words)


def test_groups_that_the_base_could_regroup_are_finished_but_not_called_proved():
    puzzle = finish([AFRICA, ASIA])
    assert (puzzle.groups[:2], puzzle.proved) == ((AFRICA, ASIA), False)


@pytest.mark.parametrize(
    "words", [("Co", "CO", "Fe", "Cu"), ("x²", "2³", "π", "½"), ("rouge", "bleu", "vert", "noir")]
)
def test_words_that_the_base_lacks_are_kept(words):
    assert finish([Group("Ours", words)]).groups[0].words == words


def test_a_subject_supplies_the_rest():
    labels = {theme.label.lower() for theme in subject_shelf("science", True).themes}
    puzzle = finish([PLANETS], subject="science", for_children=True)
    assert {group.label.lower() for group in puzzle.groups[1:]} <= labels


@pytest.mark.parametrize(
    ("groups", "cause"),
    [
        ([], "one whole group"),
        ([PLANETS, AFRICA, ASIA], "written already"),
        ([Group("", ("a", "b", "c"))], "no label"),
        ([PLANETS], "4 words"),
    ],
)
def test_what_cannot_be_finished_is_refused_with_its_cause(groups, cause):
    with pytest.raises(InputError, match=cause):
        finish(groups, (3, 3))
