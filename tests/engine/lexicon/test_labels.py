import pytest

from grouping.engine.lexicon.labels import names


@pytest.mark.parametrize(
    ("label", "link"),
    [
        ("Types of tree", "Trees"),
        ("BERRY", "Berries"),
        ("Kinds of box", "Boxes"),
        ("Parts of the body", "Body parts"),
        ("Countries in Africa", "African countries"),
        ("Words before “ball”", "___ BALL"),
        ("…ball", "___ BALL"),
        ("Fire_", "FIRE ___"),
        ("Words that begin with SUN", "Starts with SUN"),
        ("Palindromes", "Reads the same reversed"),
        ("Ending in a colour", "Ending with colors"),
    ],
)
def test_a_label_in_other_words(label, link):
    assert names(label, link)


@pytest.mark.parametrize(
    ("label", "link"),
    [("Ball ___", "___ BALL"), ("Balls", "___ BALL"), ("Fruit trees", "Trees"), ("🌳", "Things")],
)
def test_a_label_that_means_something_else(label, link):
    assert not names(label, link)
