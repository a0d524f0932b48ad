import pytest

from grouping.engine import Group
from grouping.engine.lexicon.membership import KNOWN, LIKELY, GroupSense, fit, likely_swaps


def group(line):
    label, words = line.split(": ")
    return Group(label, tuple(words.split(", ")))


def sense(line):
    return GroupSense(group(line).label, group(line).words)


@pytest.mark.parametrize(
    ("line", "member", "stranger"),
    [
        ("Things that fly: plane, kite, helicopter", "ROBIN", "penguin"),
        ("Jobs: nurse, chef, pilot", "Plumbers", "hammer"),
        ("Units of length: inch, mile, yard", "metres", "gram"),
        ("Words starting with B: bear, bus, box", "badger", "rabbit"),
        ("-ing words: king, going, ring", "swimming", "finger"),
        ("Rhymes with cat: hat, mat, flat", "rat", "cot"),
        ("Multiples of 3: 3, 9, 12", "twenty-one", "20"),
        ("Prime numbers: 2, 3, 5", "97", "91"),
        ("Factors of 12: 2, 3, 4", "6", "24"),
        ("Four-letter words: tree, lamp, door", "frog", "horse"),
        ("___ ball: foot, snow, base", "eye", "feet"),
        ("Hidden animals: scatter, crate, beard", "scowl", "window"),
        ("Starting with fruits: pearl, figure, plumber", "dateline", "apples"),
    ],
)
def test_lists_and_rules_are_known(line, member, stranger):
    assert sense(line).fit(member) == KNOWN
    assert sense(line).fit(stranger) < KNOWN


def test_a_member_that_no_list_has_is_estimated():
    members = ["oak", "elm", "birch", "maple"]
    assert sense("Leafy giants of our park: oak, elm, birch, maple").link is None
    assert LIKELY < fit("beech", "Leafy giants of our park", members) < KNOWN
    assert fit("violin", "Leafy giants of our park", members) < 0.1
    assert fit("qzxv", "Leafy giants of our park", members) == 0


def test_the_members_choose_the_sense_of_a_label():
    breeds, compounds = sense("Dogs: poodle, pug, collie"), sense("Dogs: hot, guide, lap")
    assert (breeds.holds("beagle"), breeds.holds("watch")) == (True, False)
    assert (compounds.holds("beagle"), compounds.holds("watch")) == (False, True)
    assert sense("Planets: Nile, Thames, Seine").link is None


def test_a_swap_needs_both_words_to_fit():
    birds = group("Birds: robin, penguin, ostrich, emu")
    (swap,) = (
        s for s in likely_swaps([birds, group("Things that fly: eagle, jet, drone")]) if s.known
    )
    assert (swap.words, swap.groups) == (("robin", "eagle"), (0, 1))
    assert likely_swaps([birds, group("Things that fly: rocket, jet, drone")]) == []


def test_sister_classes_do_not_swap():
    lines = ("Countries in Europe: France, Spain, Poland", "Countries in Asia: Japan, India, Nepal")
    assert likely_swaps(list(map(group, lines))) == []
