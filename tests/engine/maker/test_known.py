import pytest

from grouping.engine.lexicon.base import WRITTEN_KINDS
from grouping.engine.maker.known import Known

FILLER = "Bones: femur, tibia, radius, sternum / Cheeses: brie, cheddar, gouda, feta"
ANIMALS = (
    "{}: whale, bat, dog, horse / {}: snake, lizard, turtle, crocodile / "
    "{}: penguin, eagle, owl, ostrich / {}: frog, toad, newt, salamander"
)
SISTER_CLASSES = [
    ANIMALS.format("Mammals", "Reptiles", "Birds", "Amphibians"),
    ANIMALS.format("Group 1", "Group 2", "Group 3", "Group 4"),
    "Countries in Europe: France, Spain, Poland, Norway / "
    f"Countries in Asia: Japan, India, Nepal, Vietnam / {FILLER}",
    "String instruments: violin, cello, harp, viola / "
    f"Brass instruments: trumpet, tuba, trombone, cornet / {FILLER}",
    "Rocky planets: Mercury, Venus, Earth, Mars / "
    f"Giant planets: Jupiter, Saturn, Uranus, Neptune / {FILLER}",
    "German cars: Audi, BMW, Porsche, Volkswagen / "
    f"Italian cars: Fiat, Ferrari, Maserati, Lamborghini / {FILLER}",
]


@pytest.mark.parametrize("text", SISTER_CLASSES, ids=lambda text: text.partition(":")[0])
def test_a_parent_of_two_groups_is_no_solution(board, text):
    known = Known(board(text))
    assert (known.stops_share, known.swaps) == (False, [])
    assert not known.loose_rival
    assert not known.annotated().proved


@pytest.mark.parametrize(
    ("text", "moved"),
    [
        (
            "Birds: robin, penguin, ostrich, emu / Things that fly: eagle, plane, jet, helicopter",
            {"robin", "eagle"},
        ),
        ("Even numbers: 2, 6, 8, 10 / Multiples of 3: 3, 9, 12, 15", {"6", "12"}),
        (
            "Starts with B: bear, bus, box, bell / Animals: badger, cat, dog, fox",
            {"bear", "badger"},
        ),
    ],
)
def test_a_known_swap_stops_share(board, text, moved):
    known = Known(board(f"{text} / {FILLER}"))
    first, second = known.puzzle.groups[:2]
    assert known.stops_share
    assert set(known.rival[0].words) ^ set(first.words) == moved
    assert [group.label for group in known.rival[:2]] == [first.label, second.label]
    assert not known.annotated().proved


def test_three_words_that_move_in_a_ring_stop_share(board):
    ring = "Trees: lime, elm, oak / Fruits: kiwi, grape, melon / Birds: palm, wren, owl"
    known = Known(board(ring))
    assert not any(swap.known for swap in known.swaps)
    assert {group.label: set(group.words) for group in known.rival} == {
        "Trees": {"palm", "elm", "oak"},
        "Fruits": {"lime", "grape", "melon"},
        "Birds": {"kiwi", "wren", "owl"},
    }


def test_plain_categories_across_the_groups_stop_share(board):
    text = "Ann's: oak, cod, waltz / Ben's: elm, tuna, tango / Cal's: birch, trout, polka"
    assert {group.label for group in Known(board(text)).rival} == {"Trees", "Fish", "Dances"}


def test_a_chance_spelling_rule_stops_nothing(board):
    text = "Ann's: kitten, level, myth / Ben's: carrot, radar, gym / Cal's: pillow, civic, lynx"
    known = Known(board(text))
    assert (known.loose_rival, known.stops_share) == ((), False)


def test_nothing_is_claimed_of_another_language(board):
    text = (
        "Les couleurs: rouge, bleu, vert, jaune / Les animaux: chat, chien, lapin, cheval / "
        "La famille: mère, père, frère, oncle / Les jours: lundi, mardi, jeudi, samedi"
    )
    known = Known(board(text))
    assert not known.is_english
    assert not any([known.rival, known.loose_rival, known.swaps, known.strays, *known.proofs])


def test_half_a_swap_withholds_the_proof(board):
    text = f"Drinks: milk, tea, cola, lemonade / Dairy: kefir, cheese, butter, yogurt / {FILLER}"
    assert not Known(board(text)).proved


def test_labels_that_name_something_else_are_marked(board):
    text = f"Planets: Nile, Thames, Seine, Rhine / Rivers: Mars, Venus, Saturn, Neptune / {FILLER}"
    known = Known(board(text))
    assert (known.mislabelled, known.proved, known.swaps) == ((0, 1), False, [])


@pytest.mark.parametrize(
    ("group", "marked"),
    [
        ("Fish: fin, gill, scale, tail", False),
        ("Colours: rouge, bleu, vert, noir", False),
        ("Famous fish: Nemo, Dory, Wanda, Jaws", False),
        ("Fractions: 1/2, 1/3, 3/4, 2/5", False),
        ("Cats: Garfield, Felix, Tom, Sylvester", False),
        ("Elements: Fe, Cu, Au, Ag", False),
        ("Types of tree: cod, eel, tuna, trout", True),
    ],
)
def test_a_label_is_doubted_only_if_it_has_no_other_reading(board, group, marked):
    text = f"{group} / Dances: tango, waltz, rumba, polka / {FILLER}"
    assert Known(board(text)).mislabelled == (0,) * marked


def test_a_word_outside_its_label_is_marked(board):
    text = f"Mammals: whale, bat, shark, dog / Trees: oak, elm, birch, yew / {FILLER}"
    known = Known(board(text))
    assert (known.unlisted[0], known.proved) == (("shark",), False)


@pytest.mark.parametrize("label", ["Fruit", "In my lunchbox"])
def test_a_plural_is_no_wordplay(board, label):
    text = f"{label}: oranges, apples, bananas, pears / Trees: oak, elm, birch, yew / {FILLER}"
    assert Known(board(text)).proofs[0].kind in WRITTEN_KINDS
