import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grouping.engine.lexicon.spelling_rules import FAMILIES, rule, rules_among

# A family, its part, four words that obey, and a near miss.
EXAMPLES = [
    ("prefix", "SUN", "sunbeam sunbird sundew sunrise", "unsung"),
    ("suffix", "LIGHT", "daylight gaslight skylight twilight", "lights"),
    ("contains", "CAT", "locate scatter vacation educator", "cart"),
    ("one-vowel", "A", "banana caravan almanac canasta", "salad"),
    ("anagram", "AEMT", "mate meat tame team", "teem"),
    ("doubled", "", "balloon coffee kitten rabbit", "banana"),
    ("two-doubles", "", "balloon coffee address tattoo", "kitten"),
    ("palindrome", "", "civic level radar rotor", "river"),
    ("same-ends", "", "river agenda bulb tent", "rivers"),
    ("same-pair", "", "onion church decade tomato", "level"),
    ("halves", "", "murmur bonbon tutu couscous", "onion"),
    ("in-order", "", "almost biopsy chimp floor", "chime"),
    ("reverse-order", "", "sponge wolf troll poke", "sponges"),
    ("no-vowel", "", "myth lynx crypt rhythm", "yacht"),
    ("all-vowels", "", "education sequoia dialogue facetious", "educate"),
    ("vowel-run", "", "beauty queen quiet plateau", "eagle"),
    ("consonant-run", "", "strengths birthplace nightclub witchcraft", "strength"),
    ("alphabet-run", "", "first defy hijack canopy", "fist"),
    ("four-times", "", "assess referee initiative voodoo", "banana"),
    ("top-row", "", "typewriter pretty europe quote", "quota"),
]


def test_every_family_has_an_example():
    assert sorted(family for family, *_ in EXAMPLES) == sorted(FAMILIES)


@pytest.mark.parametrize(("family", "part", "words", "miss"), EXAMPLES)
def test_a_rule_picks_out_its_words(family, part, words, miss):
    found = rules_among([miss, *words.split()])
    assert found[rule(family, part)] == tuple(words.split())
    assert all(map(rule(family, part).matches, words.upper().split()))
    assert not rule(family, part).matches(miss)


def test_the_classic_labels():
    rules = [rule("prefix", "sun"), rule("suffix", "LIGHT"), rule("doubled"), rule("palindrome")]
    assert [one.label for one in rules] == [
        "starts with SUN",
        "ends with LIGHT",
        "two identical letters side by side",
        "reads the same reversed",
    ]


def test_only_the_longest_affix_of_one_set_of_words_is_kept():
    words = ["daylight", "gaslight", "skylight", "twilight"]
    assert [one.label for one in rules_among(words)] == ["ends with LIGHT"]
    wider = rules_among([*words, "weight"])
    assert [one.label for one in wider] == ["ends with LIGHT", "ends with IGHT"]


def test_minimum_counts_different_words():
    words = ["kitten", "rabbit", "puppy", "puppy"]
    assert rules_among(words) == {}
    assert rules_among(words, minimum=3) == {rule("doubled"): ("kitten", "rabbit", "puppy")}


def test_only_letters_count():
    assert rule("palindrome").matches("Taco cat!")
    assert rule("suffix", "AFE").matches("café")
    assert rules_among(["1111", "2002", "😀😀😀", "", "---"], minimum=1) == {}


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.text(max_size=12) | st.text("abe ", max_size=6), max_size=16, unique=True))
def test_what_is_found_agrees_with_matches(words):
    for found, obeying in rules_among(words, minimum=2).items():
        assert obeying == tuple(filter(found.matches, words))
