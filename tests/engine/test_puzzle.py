import unicodedata
from dataclasses import replace

import pytest

from grouping.engine import Group, InputError, Puzzle
from grouping.engine.words import capitals, loose_key, word_key
from tests.samples import GARDEN, HAND, TREES


def with_first(group):
    return replace(GARDEN, groups=(group, *GARDEN.groups[1:]))


@pytest.mark.parametrize(
    ("group", "message"),
    [
        (Group("Trees", TREES[:3]), "Group 1 .“Trees”. has 3 words"),
        (Group("Trees", (*TREES[:3], " ")), "has 3 words"),
        (Group("", TREES), "Group 1 has no label"),
        (Group("x" * 121, TREES), "121 characters; the limit is 120"),
        (Group("Trees", (*TREES[:3], "x" * 61)), "61 characters; the limit is 60"),
        (Group("Trees", (*TREES[:3], "oak")), "“OAK” is twice in group 1"),
        (Group("Trees", (*TREES[:3], "ｙｅｎ")), "both group 1 .“Trees”. and group 3"),
    ],
)
def test_faults_are_named(group, message):
    with pytest.raises(InputError, match=message):
        with_first(group)


def test_a_layout_must_hold_the_words():
    assert replace(GARDEN, layout=[w.lower() for w in GARDEN.words]).tiles == GARDEN.words
    with pytest.raises(InputError, match="layout"):
        replace(GARDEN, layout=("OAK",) * 16)


def test_the_starting_order_says_nothing_of_the_groups():
    swapped = (Group("a", (*TREES[:3], HAND[0])), Group("b", (*HAND[1:], TREES[3])))
    assert Puzzle((*GARDEN.groups[2:], *swapped)).tiles == GARDEN.tiles


@pytest.mark.parametrize(
    ("one", "other"),
    [("Café", "CAFE\u0301"), ("ice  cream", "ICE\xa0CREAM"), ("cat’s", "CAT'S"), ("ΟΔΟΣ", "οδοσ")],
)
def test_spellings_of_one_word_share_a_key(one, other):
    assert word_key(one) == word_key(other)


def test_sharp_s_stays_apart_from_double_s():
    assert word_key("Maße") != word_key("Masse")
    assert (capitals("Maße"), capitals("Masse")) == ("MAẞE", "MASSE")


@pytest.mark.parametrize(
    ("one", "other"),
    [("2³", "23"), ("x²", "x2"), ("x²", "x₂"), ("1½", "11⁄2"), ("ℝ", "R"), ("①", "1")],
)
def test_what_a_reader_can_tell_apart_is_two_tiles(one, other):
    groups = [Group("a", [one, "b", "c"]), Group("d", [other, "e", "f"]), Group("g", "hij")]
    layout = (other, one, *"bcefhij")
    assert Puzzle(groups, layout=layout).tiles == layout
    assert loose_key(one) == loose_key(other)


@pytest.mark.parametrize(
    ("one", "other"), [("ﬁsh", "fish"), ("ＣＡＴ", "cat"), ("\xb5m", "\u03bcm"), ("ｶﾞ", "ガ")]
)
def test_what_only_unicode_tells_apart_is_one_tile(one, other):
    assert word_key(one) == word_key(other)


def test_a_layout_may_write_a_power_plainly():
    groups = [Group("a", ["x²", "b", "c"]), Group("d", "def"), Group("g", "hij")]
    assert Puzzle(groups, layout=("x2", *"bcdefhij")).tiles[0] == "x²"


@pytest.mark.parametrize(
    ("word", "language", "shown"),
    [
        ("Fuß", "de", "FUẞ"),
        ("kedi", "tr-TR", "KEDİ"),
        ("kedi", "", "KEDI"),
        ("2πr", "en", "2πR"),
        ("η", "el", "Η"),
    ],
)
def test_a_stated_language_decides_the_capitals(word, language, shown):
    groups = [Group("a", [word, "b", "c"]), Group("d", "def"), Group("g", "hij")]
    assert Puzzle(groups, language=language).shown(word) == shown


@pytest.mark.parametrize(
    ("sizes", "message"),
    [
        ((4, 4), "needs 3 to 5 groups, and this has 2"),
        ((4,) * 6, "needs 3 to 5 groups, and this has 6"),
        ((3, 3, 4), "Group 3 .“2”. has 4 words; it needs 3"),
        ((6, 6, 6), "has 6 words; it needs 4"),
    ],
)
def test_a_puzzle_of_no_shape_is_refused(sizes, message):
    with pytest.raises(InputError, match=message):
        Puzzle([Group(str(n), [f"{n}-{w}" for w in range(size)]) for n, size in enumerate(sizes)])


@pytest.mark.parametrize(
    ("lines", "shown"),
    [
        (["kırmızı mavi sarı", "incir kayısı erik", "ayı kedi tilki"], "KIRMIZI MAVİ SARI"),
        (["paris rio lima", "İzmir Aydın Muğla", "oak elm fir"], "PARIS RIO LIMA"),
        (["οδός ήλιος νερό", "α β γ", "δ ε ζ"], "ΟΔΟΣ ΗΛΙΟΣ ΝΕΡΟ"),
        (["νόμος νομός νερό", "α β γ", "δ ε ζ"], "νόμος νομός νερό"),
    ],
)
def test_capitals_follow_the_language_and_never_make_two_words_one(lines, shown):
    puzzle = Puzzle([Group("label", line.split()) for line in lines])
    assert " ".join(map(puzzle.shown, puzzle.groups[0].words)) == shown


def test_a_flood_of_accents_is_normalised_a_run_at_a_time(monkeypatch):
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, text: lengths.append(len(text)) or normalize(form, text),
    )
    word_key("a" + "\u0315" * 40_000 + "\u0300" * 40_000)
    assert 0 < max(lengths) <= 500
