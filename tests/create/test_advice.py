import pytest
from django.template.loader import render_to_string

from grouping.create.advice import advice
from grouping.engine import Group, Puzzle
from tests.pages import parse

TREES = "Trees: oak, elm, birch"


def report_text(text, template="report", **settings):
    lines = [line.split(": ") for line in text.split(" / ")]
    puzzle = Puzzle([Group(label, words.split(", ")) for label, words in lines], **settings)
    page = render_to_string(f"grouping/maker/{template}.html", {"advice": advice(puzzle)})
    return " ".join(parse(page).get_text().split())


@pytest.mark.parametrize("template", ["report", "advice"])
@pytest.mark.parametrize(
    ("groups", "sentences"),
    [
        (
            "Birds: robin, emu, ostrich / Things that fly: eagle, jet, drone",
            ["It has a second solution", "ROBIN also fits “Things that fly”, and EAGLE"],
        ),
        (
            "Herbs: basil, sage, thyme / Edible plants: mint, lettuce, leek",
            ["It may have a second solution", "MINT also fits “Herbs”. If"],
        ),
        (
            "Mammals: whale, bat, dog / Reptiles: snake, lizard, crocodile",
            ["We found no second solution"],
        ),
        (
            "Planets: Nile, Thames, Seine / Cheeses: brie, feta, gouda",
            ["A label may not fit its words", "under “Planets” all fit"],
        ),
        ("Mammals: whale, shark, dog / Cheeses: brie, feta, gouda", ["our list lacks SHARK"]),
        (
            "Metals: Fe, Cu, Zn / Halogens: F, Cl, Br",
            ["we cannot judge it"],
        ),
    ],
)
def test_each_verdict_is_worded_no_more_strongly_than_it_is_known(groups, sentences, template):
    text = report_text(f"{groups} / {TREES}", template)
    assert [sentence for sentence in sentences if sentence not in text] == []
    assert "only one solution" not in text


def test_words_keep_the_case_that_the_author_chose():
    text = report_text(
        f"Units of time: hour, pH, day / Fish: cod, eel, tuna / {TREES}", keep_case=True
    )
    assert "our list lacks pH" in text
