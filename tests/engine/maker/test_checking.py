import pytest

from grouping.engine import Puzzle, proof
from grouping.engine.maker.checking import Overlap, check, difficulty_of
from grouping.engine.maker.known import Known
from grouping.engine.shape import SHAPES
from grouping.engine.solver import Turn

SWAPPABLE = {"trees": "Trees: oak, elm, birch, palm", "body": "Body parts: elbow, knee, chin, gum"}
SISTERS = [
    "France: Paris, Lyon, Nice / Germany: Berlin, Munich, Bonn / Spain: Madrid, Seville, Bilbao",
    "Islam: Quran, mosque, imam / Judaism: Torah, synagogue, rabbi / Sikhism: Khalsa, kirpan, kara",
    "Baroque composers: Bach, Handel, Vivaldi / Classical composers: Mozart, Haydn, Salieri / "
    "Romantic composers: Chopin, Liszt, Brahms",
    "Africa: Ghana, Kenya, Mali / Asia: Nepal, Laos, Japan / Europe: Spain, Norway, Italy",
    "Red wines: merlot, malbec, shiraz / White wines: chablis, riesling, muscadet / "
    "Beers: lager, stout, porter",
]


def test_known_groups_with_one_solution_are_proved(puzzle):
    report = check(puzzle())
    assert report.proofs == ("Trees", "Body parts", "Planets", "___ BALL")
    assert (report.proved, report.rival, report.unknown) == (True, (), ())
    assert report.difficulty in ("easy", "medium")


def test_a_word_that_fits_two_groups_leaves_it_fair(puzzle):
    report = check(puzzle(trees=SWAPPABLE["trees"]))
    assert Overlap("palm", 1, "Body parts") in report.overlaps
    assert report.proved
    assert report.difficulty != "easy"


def test_two_words_that_can_swap_make_a_rival(puzzle):
    report = check(puzzle(**SWAPPABLE))
    rival = {group.label: set(group.words) for group in report.rival}
    assert rival["Trees"] == {"oak", "elm", "birch", "gum"}
    assert rival["Body parts"] == {"elbow", "knee", "chin", "palm"}
    assert (report.rival_proved, report.proved) == (True, False)


def test_a_group_of_the_authors_own_is_not_proved(puzzle):
    report = check(puzzle(planets="Our class pets: biscuit, rocket, gerald, noodle"))
    assert (report.proofs[2], report.proved) == ("", False)


def test_a_spelling_rule_shared_by_chance_is_not_the_groups_link(puzzle):
    pets = "Our class pets: fluffy, noodle, pepper, ziggy"  # KNEE has a double letter too
    by_chance = Known(puzzle(planets=pets))
    assert (by_chance.group_links[2], by_chance.proofs[2]) == (None, None)
    meant = Known(puzzle(planets=pets.replace("Our class pets", "Double letters")))
    assert "knee" in meant.proofs[2].tiles


def test_a_rival_does_not_stretch_a_label_that_names_no_link(puzzle):
    known = Known(puzzle(**SWAPPABLE | {"trees": "Streets near us: oak, elm, birch, palm"}))
    assert [group.label for group in known.rival if "gum" in group.words] == ["Trees"]


def test_a_label_counts_where_the_base_lacks_one_of_its_words(puzzle):
    known = Known(puzzle(**SWAPPABLE | {"trees": "Trees: oak, elm, qzxtree, palm"}))
    assert known.proofs[0] is None
    assert {"oak", "elm", "qzxtree", "gum"} in [set(group.words) for group in known.rival]


def test_half_a_known_swap_is_a_question_and_stops_nothing(board):
    text = "Herbs: basil, sage, thyme / Edible plants: mint, lettuce, leek / Fish: cod, eel, tuna"
    report = check(board(text))
    assert "mint" in report.swaps[0].words
    assert (report.verdict, report.stops_share) == ("doubtful", False)


@pytest.mark.parametrize("text", SISTERS, ids=lambda text: text.partition(":")[0])
def test_sister_groups_draw_no_remark(board, text):
    report = check(board(text))
    remarks = (report.swaps, report.rival, report.loose_rival, report.overlaps, report.mislabelled)
    assert remarks == ((),) * 5


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Africa: Ghana, Mali, Chad / Arab countries: Morocco, Iraq, Oman", "Morocco"),
        ("Islam: Quran, imam, hajj / Buildings: mosque, barn, castle", "mosque"),
        (
            "Animals with spots: leopard, cheetah, giraffe / Insects: ladybug, ant, bee",
            "ladybug",
        ),
    ],
)
def test_a_label_is_read_as_what_belongs_to_it(board, text, word):
    report = check(board(f"{text} / Fish: cod, eel, tuna"))
    assert [(overlap.word, overlap.group) for overlap in report.overlaps] == [(word, 0)]


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Metals: Fe, Cu, Zn / Noble gases: Ne, Ar, Kr / Halogens: F, Cl, Br", ""),
        (
            "Adjectives: grand, petit, sale / Nouns: chat, an, main / Verbs: dire, lire, voir",
            "fr",
        ),
        ("Cold War: NATO, Sputnik, spy / Tudor life: ruff, lute, joust / Mine: ab, sofa, rain", ""),
    ],
)
def test_where_it_knows_too_little_it_guesses_nothing(board, text, language):
    report = check(board(text, language=language))
    assert (report.verdict, report.overlaps, report.false_groups) == ("unjudged", (), ())


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_every_shape_is_proved_or_stopped_and_says_if_the_solver_played(board, shape):
    lines = [
        "Trees: palm, oak, elm, birch, maple",
        "Body parts: {}, knee, chin, elbow, ankle",
        "Planets: mars, venus, saturn, neptune, uranus",
        "Cheeses: brie, feta, gouda, edam, stilton",
        "Dances: tango, waltz, rumba, polka, samba",
    ]
    text = " / ".join(", ".join(line.split(", ")[: shape.size]) for line in lines[: shape.groups])
    fair, unfair = check(board(text.format("thigh"))), check(board(text.format("gum")))
    assert (fair.proved, fair.stops_share, unfair.proved, unfair.stops_share) == (1, 0, 0, 1)
    assert (fair.unjudged, bool(fair.turns)) == (
        ("", True) if shape.size == 4 else ("shape", False)
    )


def test_words_alike_but_for_case_are_not_taken_for_each_other(board):
    text = (
        "Chemical symbols: Co, Fe, Na, He / Formulas: CO, NaCl, HCl, NO / Trees: oak, elm, ash, yew"
    )
    report = check(board(text, keep_case=True))
    assert (report.unjudged, report.stops_share, report.proved) == ("case", False, False)
    assert not any({"Co", "CO"} & set(swap.words) for swap in report.swaps)


def test_unknown_words_get_no_estimate(groups):
    lines = ["א: כלב,חתול,סוס,פרה", "ב: אדום,כחול,ירוק,צהוב", "ג: 犬,猫,馬,牛", "ד: да,нет,он,мы"]
    report = check(Puzzle(groups(*lines)))
    assert len(report.unknown) == 16
    assert (report.difficulty, report.proved, report.overlaps) == (None, False, ())


@pytest.mark.parametrize(
    ("mistakes", "sureness", "expected"),
    [
        (0, 0.9, "easy"),
        (0, 0.3, "medium"),
        (1, 0.9, "medium"),
        (3, 0.9, "hard"),
        (4, 1, "very hard"),
    ],
)
def test_difficulty_follows_the_solvers_game(mistakes, sureness, expected):
    turns = [Turn((), "wrong", 0.5)] * mistakes + [Turn((), "correct", sureness)]
    assert difficulty_of(turns) == expected


def test_a_recorded_proof_stands_on_its_own(puzzle):
    annotated = Known(puzzle(trees=SWAPPABLE["trees"])).annotated()
    links = proof.links_of(annotated)
    assert annotated.proved
    assert "palm" in links["Body parts"]
    assert proof.count_partitions(annotated.words, links) == 1
    assert [group.kind for group in annotated.groups][::3] == ["kind", "before"]


@pytest.mark.parametrize(
    "changes", [SWAPPABLE, {"trees": "Streets near us: oak, elm, birch, maple"}]
)
def test_no_proof_is_recorded_with_a_rival_or_under_another_label(puzzle, changes):
    annotated = Known(puzzle(**changes)).annotated()
    assert (annotated.proved, annotated.decoys) == (False, ())
