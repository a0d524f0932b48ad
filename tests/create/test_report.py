import pytest
from bs4 import BeautifulSoup
from django.template.loader import render_to_string

from grouping.create.report import shown_report
from grouping.engine import Group, Puzzle
from grouping.engine.maker.checking import check

TREES = "Trees: oak, elm, birch"


def report_text(text, **settings):
    lines = [line.split(": ") for line in text.split(" / ")]
    puzzle = Puzzle([Group(label, words.split(", ")) for label, words in lines], **settings)
    report = shown_report(check(puzzle), puzzle.groups, puzzle.shown)
    page = render_to_string("grouping/maker/report.html", {"report": report})
    return " ".join(BeautifulSoup(page, "html.parser").get_text().split())


@pytest.mark.parametrize(
    ("groups", "sentences"),
    [
        (
            "Birds: robin, emu, ostrich / Things that fly: eagle, jet, drone",
            ["It has a second solution Proved", "ROBIN also fits “Things that fly”, and EAGLE"],
        ),
        (
            "Dangerous animals: shark, cobra, hippo / Fish: piranha, cod, sardine",
            ["It may have a second solution Estimated", "Could SHARK go in “Fish”, and PIRANHA"],
        ),
        (
            "Mammals: whale, bat, dog / Reptiles: snake, lizard, crocodile",
            ["We found no second solution as good as yours", "See a weaker way"],
        ),
        (
            "Planets: Nile, Thames, Seine / Cheeses: brie, feta, gouda",
            ["A label may not fit its words", "does not seem to fit its words. Every word fits"],
        ),
        (
            "Mammals: whale, shark, dog / Cheeses: brie, feta, gouda",
            ["Check the words that are marked", "we do not have in it: SHARK"],
        ),
    ],
)
def test_each_verdict_is_worded_no_more_strongly_than_it_is_known(groups, sentences):
    text = report_text(f"{groups} / {TREES}")
    assert [sentence for sentence in sentences if sentence not in text] == []
    assert "only one solution" not in text
    assert "Our solver plays only groups of four words" in text


def test_words_keep_the_case_that_the_author_chose():
    text = report_text(
        f"Units of time: hour, pH, day / Fish: cod, eel, tuna / {TREES}", keep_case=True
    )
    assert "we do not have in it: pH" in text
