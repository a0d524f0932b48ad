import pytest

from grouping.engine.lexicon.base import parse_category
from grouping.engine.lexicon.kinds import clue_of
from grouping.engine.lexicon.wordplay import ALL_DEVICES


def category(label, kind):
    return parse_category(f"{label} | {kind} | 1 | a, b, c, d | e")


@pytest.mark.parametrize(
    ("label", "written", "kind"),
    [
        ("ingredients of pesto", "place", "part"),
        ("things a tailor does", "place", "property"),
        ("things at a village fete", "kind", "place"),
        ("on a diploma", "place", "place"),
        ("chemical elements", "name", "kind"),
        ("bingo calls", "name", "property"),
        ("fictional birds", "name", "name"),
        ("one-word hit songs", "name", "name"),
        ("scientists with laws", "kind", "name"),
        ("parts of speech", "part", "kind"),
        ("in addition", "synonym", "synonym"),
    ],
)
def test_a_label_overrules_a_kind_that_it_contradicts(label, written, kind):
    assert category(label, written).kind == kind


@pytest.mark.parametrize(
    ("label", "clue"),
    [
        ("last words of novel titles", "last-of-phrase"),
        ("what K can stand for", "meanings"),
        ("French numbers", "foreign"),
        ("French cities", ""),
        ("fictional detectives from abroad", ""),
    ],
)
def test_clues(label, clue):
    assert clue_of(label) == clue


@pytest.mark.parametrize(
    ("label", "kind", "title"),
    [
        ("on a diploma", "place", "starting with things on a diploma"),
        ("praise", "synonym", "starting with words for “praise”"),
        ("British words for tiny", "synonym", "starting with British words for tiny"),
    ],
)
def test_wordplay_on_a_label_reads_as_a_phrase(label, kind, title):
    assert ALL_DEVICES[0].label(category(label, kind)) == title
