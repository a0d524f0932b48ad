import gc
import random
import subprocess
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grouping.engine import Group, InputError, Puzzle
from grouping.engine.puzzle import KINDS
from grouping.engine.solver import can_judge, knows, play, related, solve
from grouping.engine.solver.findings import Reason
from grouping.engine.solver.reasons import Explanation
from grouping.engine.solver.scored_board import scored_board
from grouping.engine.solver.solving import in_order
from grouping.engine.words import word_key

TREES = ("ALDER", "BIRCH", "CEDAR", "SPRUCE")
METALS = ("COBALT", "NICKEL", "TUNGSTEN", "ZINC")
RIVERS = ("DANUBE", "GANGES", "VOLGA", "YANGTZE")
FEELINGS = ("CHEERFUL", "ELATED", "JOYFUL", "MERRY")
TOOLS = ("CHISEL", "MALLET", "PLIERS", "WRENCH")
GROUPS = (TREES, METALS, RIVERS, FEELINGS, TOOLS)
WORDS = [*TREES, *METALS, *RIVERS, *FEELINGS]
NONSENSE = ("QXZVJ", "JJQXW", "ZQKVX", "VWQJZ")
CLASSIC = {
    "starts with SUN": "SUNBEAM SUNBIRD SUNDEW SUNRISE",
    "ends with LIGHT": "DAYLIGHT GASLIGHT SKYLIGHT TWILIGHT",
    "two identical letters side by side": "BALLOON COFFEE KITTEN RABBIT",
    "reads the same reversed": "CIVIC LEVEL RADAR ROTOR",
}


def sets(groups):
    return {frozenset(getattr(group, "words", group)) for group in groups}


def group_of(words, board):
    (found,) = [group for group in solve(board).groups if set(group.words) == set(words)]
    return found


def reason_for(words):
    return group_of(words, [*words, *METALS, *RIVERS, *FEELINGS]).reason


def test_the_classic_puzzle_is_solved_with_each_rule_named():
    advice = solve(" ".join(CLASSIC.values()).split())
    assert {group.reason: " ".join(group.words) for group in advice.groups} == CLASSIC
    assert {group.kind for group in advice.groups} == {"spelling"}


@pytest.mark.parametrize("count", [2, 3, 4, 5])
def test_boards_of_every_size(count):
    advice = solve([word for group in GROUPS[:count] for word in group])
    assert sets(advice.groups) == sets(GROUPS[:count])
    assert [group.level for group in advice.groups] == list(range(count))
    assert frozenset(advice.next_guess) in sets(GROUPS)
    assert advice.unknown == ()


@pytest.mark.parametrize(
    ("words", "kind", "said"),
    [
        ("BUTTER DRAGON MAY HORSE", "before", ["FLY"]),
        ("REDUCE TANGO PINKERTON BLUEPRINT", "hidden", ["RED", "TAN", "PINK", "BLUE"]),
        ("HOARSE DEAR MOUSSE BARE", "homophone", ["HORSE", "DEER", "MOOSE", "BEAR"]),
        ("CHEAP MILE REAP LUMP", "anagram", ["PEACH", "LIME", "PEAR", "PLUM"]),
        ("SMARS VENUSY EARTHY SATURNE", "letter hidden", ["MARS", "VENUS", "EARTH", "SATURN"]),
        ("CHISEL MALLET PLIERS WRENCH", "kind place", ["tool"]),
    ],
)
def test_reasons_name_the_link(words, kind, said):
    group = group_of(words.split(), [*words.split(), *METALS, *RIVERS, *FEELINGS])
    assert group.kind in kind.split()
    assert all(part in group.reason for part in said), group.reason


def test_unknown_tiles_are_listed():
    assert set(solve([*NONSENSE, *WORDS[:12]]).unknown) == set(NONSENSE)


def test_a_group_with_no_link_is_called_left_over():
    unrelated = ("ALTHOUGH", "PUDDING", "SEVENTY", "WOMBAT")
    assert group_of(unrelated, [*unrelated, *WORDS[:12]]).kind == ""


def test_order_changes_nothing_but_the_order_of_the_affinities():
    words = [*WORDS[:9], "BANK", "SPRING", "MATCH", "BOLT", *NONSENSE[:3]]
    order = random.Random(1).sample(range(16), 16)
    first, second = solve(words), solve([words[at] for at in order])
    assert replace(first, affinity=()) == replace(second, affinity=())
    assert np.array(second.affinity) == pytest.approx(np.array(first.affinity)[order][:, order])
    assert np.sum(first.affinity, axis=1) == pytest.approx([4] * 16)


def test_runners_up_are_other_partitions_in_falling_order():
    advice = solve(WORDS)
    chances = [advice.probability, *(other.probability for other in advice.runners_up)]
    assert chances == sorted(chances, reverse=True)
    assert len({frozenset(sets(each.groups)) for each in (advice, *advice.runners_up)}) == 4


def test_a_word_that_fits_two_groups_is_placed_by_count_and_is_then_no_herring():
    planets = ("JUPITER", "MERCURY", "NEPTUNE", "URANUS")
    advice = solve([*planets, *METALS, *TREES, *FEELINGS])
    assert sets(advice.groups) == sets([planets, METALS, TREES, FEELINGS])
    assert advice.herrings == ()


def test_a_red_herring_is_a_word_with_a_real_chance_in_another_group():
    advice = solve([*TREES[:3], *METALS[:3], *NONSENSE[:2], *RIVERS, *FEELINGS])
    assert {herring.word for herring in advice.herrings} == set(NONSENSE[:2])
    for herring in advice.herrings:
        home, other = herring.groups
        assert home in advice.groups
        assert set(home.words) & set(other.words) == {herring.word}
        assert other.probability > 0.2


@pytest.mark.parametrize(
    ("four", "said"),
    [
        (TOOLS, "tool"),
        (("BUTTER", "DRAGON", "MAY", "HORSE"), "FLY"),
        (("GIRAFFE", "PUDDING", "SEVENTY", "UNLESS"), "no link"),
    ],
)
def test_the_last_four_words_get_their_link(four, said):
    (group,) = solve(four).groups
    assert (set(group.words), group.probability) == (set(four), pytest.approx(1))
    assert said in group.reason


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("SPRUSE", ["SPRUCE"]), ("SPRCUE", ["SPRUCE"]), ("WILOW", ["WILLOW"]), ("KETTEL", [])],
)
def test_a_typo_is_doubted_only_if_the_near_word_fits_the_board(typed, offered):
    advice = solve([*TREES[:3], typed, *METALS, *RIVERS, *FEELINGS])
    assert [each.word for each in advice.respellings] == offered


def test_the_odd_spellings_of_wordplay_are_no_typos():
    assert solve(["XMARS", "QVENUS", "ZSATURN", "JNEPTUNE", *WORDS[:12]]).respellings == ()


def test_a_hidden_name_keeps_its_spaces():
    hiding = ["NEW YORKS", "LAS VEGASY", "SAN DIEGOT", "LOS ANGELESE"]
    assert "SAN DIEGO" in group_of(hiding, [*hiding, *METALS, *TREES, *FEELINGS]).reason


def test_the_words_of_doubt_are_translated(monkeypatch):
    monkeypatch.setattr("grouping.engine.translation._translate", "«{}»".format)
    doubtful = Explanation(Reason("kind", "trees"), 0.5, ("ZINC",))
    assert doubtful.text == "««perhaps trees» (not sure of ZINC)»"


def test_feedback_is_obeyed_even_against_the_meaning():
    odd = (*TREES[:2], *METALS[:2])
    advice = solve(WORDS, [([word.lower() for word in odd], "correct"), (RIVERS, "one_away")])
    assert [(g.words, g.probability) for g in advice.groups if g.confirmed] == [(odd, 1.0)]
    assert max(len(set(group.words) & set(RIVERS)) for group in advice.groups) == 3
    assert set(advice.next_guess).isdisjoint(odd)


def test_the_last_group_is_the_next_guess_and_then_there_is_none():
    history = [(group, "correct") for group in GROUPS[:4]]
    assert solve(WORDS, history[:3]).next_guess == FEELINGS
    done = solve(WORDS, history)
    assert (done.next_guess, done.runners_up, done.herrings) == ((), (), ())


def test_a_contradiction_names_only_the_guesses_at_odds():
    history = [(TREES, "correct"), (RIVERS, "wrong"), ((*TREES[:3], "ZINC"), "wrong")]
    with pytest.raises(InputError, match=r"guess 1 \(ALDER.*guess 3 \(.*ZINC: wrong") as caught:
        solve(WORDS, history)
    assert "guess 2" not in str(caught.value)


@pytest.mark.parametrize(
    ("words", "history", "message"),
    [
        (WORDS[:15], [], "this has 15"),
        ([*WORDS[:15], "alder"], [], "“alder” is on the board twice"),
        ([*WORDS[:15], " "], [], "empty"),
        ([*WORDS[:15], "A" * 61], [], "longer than 60"),
        (WORDS, [(TOOLS, "wrong")], "“CHISEL” in guess 1 is not on the board"),
        (WORDS, [(TREES[:3], "wrong")], "4 different words"),
        (WORDS, [((*TREES, "alder"), "wrong")], "4 different words"),
        (WORDS, [(TREES, "close")], "“close”"),
        (WORDS, [(TREES, "wrong")] * 61, "more than 60"),
    ],
)
def test_bad_input_is_named(words, history, message):
    with pytest.raises(InputError, match=message):
        solve(words, history)


AWKWARD = [
    "20,000",
    "7-ELEVEN",
    "CRÈME BRÛLÉE",
    "🐙",
    "👩‍🚀",
    "?",
    "R&B",
    "東京",
    "A",
    "'",
    "S",
    "THE",
]


@settings(max_examples=25)
@given(
    st.lists(
        st.sampled_from(AWKWARD) | st.text(min_size=1, max_size=20).filter(word_key),
        min_size=8,
        max_size=8,
        unique_by=word_key,
    )
)
def test_any_tiles_get_a_whole_answer(words):
    advice = solve(words)
    assert sorted(word for group in advice.groups for word in group.words) == sorted(words)
    assert all(0 < group.probability <= 1 and group.reason for group in advice.groups)
    assert {group.kind for group in advice.groups} <= {*KINDS, "related", ""}


def test_emoji_are_read_by_their_names():
    fruit, animals = ("🍌", "🍇", "🍓", "🍍"), ("🐘", "🦒", "🐅", "🦍")
    assert sets(solve([*fruit, *animals, *METALS]).groups) == sets([fruit, animals, METALS])


def test_threads_get_the_same_advice():
    boards = [[*WORDS[:12], *TOOLS[:3], extra] for extra in ("SAW", "FILE", "LEVEL", "PLANE")]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(solve, boards))
    assert [sets(each.groups) for each in together] == [sets(solve(b).groups) for b in boards]


def test_play_wins_a_plain_puzzle_and_stops_at_the_limit_on_a_senseless_one():
    turns = play(Puzzle([Group(group[0], group) for group in GROUPS[:4]]))
    assert [turn.feedback for turn in turns] == ["correct"] * 4
    senseless = Puzzle([Group(group[0], group) for group in zip(*GROUPS[:4], strict=True)])
    assert [turn.feedback for turn in play(senseless, mistakes=2)] == ["wrong", "wrong"]


def test_play_follows_the_advice():
    swapped = [(*TREES[:3], "ZINC"), (*METALS[:3], "SPRUCE"), RIVERS, FEELINGS]
    history = []
    for turn in play(Puzzle([Group(group[0], group) for group in swapped])):
        assert solve(WORDS, history).next_guess == turn.words
        history.append((turn.words, turn.feedback))
    assert "one_away" in dict(history).values()


@pytest.mark.parametrize("count", [3, 5])
def test_play_takes_any_number_of_groups_of_four(count):
    puzzle = Puzzle([Group(group[0], group) for group in GROUPS[:count]])
    assert can_judge(puzzle.shape)
    assert [turn.feedback for turn in play(puzzle)] == ["correct"] * count


def test_play_refuses_groups_of_another_size():
    # Twelve words, which it could mistake for three groups of four.
    puzzle = Puzzle([Group(group[0], group[:3]) for group in GROUPS[:4]])
    assert not can_judge(puzzle.shape)
    with pytest.raises(InputError, match="only groups of four words, and these have 3"):
        play(puzzle)


def test_knows():
    assert all(map(knows, ["Café", "ICE-CREAM", "purple bicycle", "🐙"]))
    assert not any(map(knows, ["qxzvj", "purple qxzvj", "", "東京"]))


def test_related_words_are_new_and_near():
    found = related(["oak", "elm", "maple"], 10)
    assert len(found) == 10
    assert "birch" in found
    assert not {"oak", "oaks", "elm", "maple"} & set(found)
    assert related(["qxzvj"], 5) == related([], 5) == []


def test_solving_needs_only_numpy():
    code = (
        f"import sys; from grouping.engine.solver import solve; solve({WORDS});"
        "print(*{'torch', 'django', 'scipy', 'sentence_transformers', 'grouping.engine.formats',"
        "'grouping.engine.generator'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout.strip() == ""


def test_a_group_names_the_words_that_its_reason_may_not_fit():
    groups = solve([*TREES[:3], "QZXTREE", *METALS]).groups
    assert {group.strays for group in groups} == {(), ("QZXTREE",)}
    assert sum(group.reason.endswith("(not sure of QZXTREE)") for group in groups) == 1
    # Two strays come by another route, from a category that the words are only near.
    groups = solve([*TREES[:2], "QZXTREE", "ZZOAKTREE", *METALS]).groups
    assert {group.strays for group in groups} == {(), ("QZXTREE", "ZZOAKTREE")}


def test_names_that_lack_their_s_are_not_called_the_names_themselves():
    assert "minus the S" in reason_for(["BEATLE", "KINK", "RAMONE", "MONKEE"])
    assert "minus the S" not in reason_for(["BEATLES", "KINKS", "RAMONES", "MONKEES"])


def test_words_that_sound_the_same_are_not_said_merely_to_rhyme():
    assert "sound the same" in reason_for(["RIGHT", "RITE", "WRIGHT", "WRITE"])


def test_a_link_that_is_unfit_for_a_classroom_is_never_a_guess():
    assert "beer" in reason_for(["BUDWEISER", "HEINEKEN", "COORS", "CARLSBERG"])
    assert "beer" not in reason_for(["BUDWEISER", "HEINEKEN", "COORS", "QXZVJ"])


def test_one_spelling_group_does_not_make_the_others_spelling():
    board = "rainbow raincoat raindrop rainfall giraffe baboon cheetah hippo"
    assert group_of(board.split()[4:], board.split()).kind != "spelling"


def test_a_board_of_rhymes_is_sorted_by_rhyme():
    rhymes = [
        "bell tell yell spell",
        "night kite bite light",
        "moon soon tune noon",
        "pin win thin grin",
    ]
    groups = solve(" ".join(rhymes).split()).groups
    assert sets(groups) == sets(map(str.split, rhymes))


def test_advice_that_is_kept_does_not_keep_its_scored_board():
    advice = solve(WORDS)
    board = weakref.ref(scored_board(tuple(in_order(WORDS)), None))
    scored_board.cache_clear()
    gc.collect()
    assert board() is None
    assert advice == solve(WORDS)


def test_of_several_true_reasons_it_gives_the_plainest():
    board = "oak elm ash pine red blue green yellow cat dog horse cow one two three four"
    reasons = {group.words[0]: group.reason for group in solve(board.split()).groups}
    assert "colors" in reasons["blue"]
    assert "animals" in reasons["cat"]
