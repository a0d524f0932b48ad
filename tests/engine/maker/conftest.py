import pytest

from grouping.engine import Group, Puzzle


@pytest.fixture
def groups():
    """Groups from lines such as "Trees: oak, elm", padded to four places as the form does."""

    def build(*lines):
        parts = [line.partition(":") for line in lines]
        return [Group(label, (*words.split(","), "", "", "")[:4]) for label, _, words in parts]

    return build


@pytest.fixture
def board():
    """A puzzle of any shape, from "Trees: oak, elm, ash / Fish: cod, eel, ray / ..."."""

    def build(text, **settings):
        parts = [line.split(": ") for line in text.split(" / ")]
        return Puzzle([Group(label, words.split(", ")) for label, words in parts], **settings)

    return build


@pytest.fixture
def puzzle(groups):
    """A fair puzzle, with any of its groups replaced: puzzle(body="Body parts: ...")."""
    lines = {
        "trees": "Trees: oak, elm, birch, maple",
        "body": "Body parts: elbow, knee, ankle, chin",
        "planets": "Planets: mars, venus, saturn, neptune",
        "ball": "___ ball: base, basket, snow, meat",
    }
    return lambda **changes: Puzzle(groups(*(lines | changes).values()))
