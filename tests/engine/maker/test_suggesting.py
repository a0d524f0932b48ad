import pytest

from grouping.engine.lexicon.vocabulary import is_fit
from grouping.engine.maker.suggesting import suggest_herrings, suggest_members


@pytest.mark.parametrize(
    ("typed", "label", "word"),
    [
        ("Types of tree:", "Trees", "oak"),
        (":oak,elm", "Trees", "maple"),
        ("Countries in Africa:", "African countries", "kenya"),
        ("Words before ball:", "___ BALL", "snow"),
        ("Starts with sun:", "Starts with SUN", "sunset"),
        (":sunday,sunset", "Starts with SUN", "sunny"),
        ("Anagrams:stop,pots", "Anagrams of one another", "spot"),
        ("Homophones of animals:", "Homophones of animals", "dear"),
    ],
)
def test_members_from_a_label_or_a_few_words(groups, typed, label, word):
    first = suggest_members(groups(typed), 0)[0]
    assert first.label == label
    assert word in first.words


@pytest.mark.parametrize(
    ("label", "members"),
    [
        ("Dogs", "poodle boxer beagle pug"),
        ("Oceans", "atlantic pacific indian arctic"),
        ("US presidents", "lincoln washington ford bush"),
        ("Non-metals", "oxygen carbon nitrogen sulfur"),
        ("Jobs", "doctor nurse teacher lawyer"),
        ("Multiples of 6", "6 12 18 24"),
    ],
)
def test_a_plural_label_is_a_class_first(groups, label, members):
    assert list(suggest_members(groups(f"{label}:"), 0)[0].words[:4]) == members.split()


def test_a_plural_with_no_class_of_its_own_takes_a_narrower_one(groups):
    assert suggest_members(groups("Castles:"), 0)[0].label.endswith(" castles")


@pytest.mark.parametrize(("word", "synonym"), [("big", "huge"), ("scared", "frightened")])
def test_synonyms_may_be_filed_under_another_word(groups, word, synonym):
    words = suggest_members(groups(f"Synonyms for {word}:"), 0)[0].words
    assert synonym in words
    assert word not in words


def test_the_words_so_far_can_choose_another_sense(groups):
    assert "watch" in suggest_members(groups("Dogs: hot, guide"), 0)[0].words


def test_a_topic_outside_the_base_gets_words_near_in_meaning(groups):
    (idea,) = suggest_members(groups("Cartography:"), 0)
    assert idea.label == ""
    assert len(idea.words) > 3


@pytest.mark.parametrize("typed", [":", "חיות: כלב, חתול"])
def test_nothing_is_made_up(groups, typed):
    assert suggest_members(groups(typed), 0) == []


def test_no_word_of_the_board_is_offered(groups):
    words = suggest_members(groups("Trees: OAK", "Other: Elms, pine"), 0)[0].words
    assert "birch" in words
    assert {"oak", "elm", "pine"}.isdisjoint(words)


def test_offers_are_fit_for_a_classroom(groups):
    words = [word for idea in suggest_members(groups("Drinks: beer"), 0) for word in idea.words]
    assert words
    assert all(map(is_fit, words))


def test_herrings_fit_two_groups(groups):
    found = suggest_herrings(groups("Body parts: knee", "Trees:", "Fish: cod", ":"), 0)
    known = {each.other_group: each.words for each in found if each.known}
    assert "palm" in known[1]
    assert "sole" in known[2]
    assert 3 not in known


def offered(ideas):
    return {word for idea in ideas for word in idea.words}


@pytest.mark.parametrize(
    ("lines", "safe", "unsafe"),
    [
        (["Birds: emu, kiwi", "Things that fly: eagle, jet"], "penguin", "robin"),
        (["Even numbers: 2, 4", "Multiples of 3: 12, 9"], "8", "6"),
        (["Planets: earth", ":juno,minerva,vulcan,neptune"], "uranus", "mars"),
    ],
)
def test_no_member_is_offered_that_could_swap(groups, lines, safe, unsafe):
    assert {safe, unsafe} & offered(suggest_members(groups(*lines), 0)) == {safe}
    assert unsafe in offered(suggest_members(groups(lines[0]), 0))


def test_no_herring_is_offered_that_could_swap_or_close_a_ring(groups):
    def herrings(*lines):
        return offered(suggest_herrings(groups("Body parts: knee", *lines), 0))

    assert "palm" in herrings("Trees: oak", "Fish: sole")
    assert "palm" not in herrings("Trees: gum", "Fish: cod")
    assert "palm" not in herrings("Trees: magnolia", "Flowers: iris, tulip")
