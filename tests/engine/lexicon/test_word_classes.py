import pytest

from grouping.engine.lexicon.word_classes import CLASSES_FILE, classes_named


@pytest.mark.parametrize(
    ("label", "first"),
    [
        ("Dogs", "dog breeds"),
        ("US presidents", "U.S. presidents"),
        ("Non-metals", "nonmetals"),
        ("3-D shapes", "solid shapes"),
        ("Synonyms for happy", "happy"),
    ],
)
def test_the_plainest_sense_comes_first(label, first):
    assert classes_named(label)[0].label == first


def test_every_label_in_the_file_names_its_class():
    lines = [line for line in CLASSES_FILE.read_text("utf-8").splitlines() if "|" in line]
    for labels in (line.split(" |")[0].split(", ") for line in lines if not line.startswith("#")):
        for label in labels:
            assert labels[0] in [sense.label for sense in classes_named(label) if sense.curated]


def test_a_class_joins_some_categories_and_leaves_out_others():
    fliers = classes_named("Things that fly")[0]
    assert [fliers.holds(word) for word in ("kite", "wren", "emu")] == [True, True, False]
