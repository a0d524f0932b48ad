"""Puzzles and guesses that the tests share."""

from grouping.engine import Decoy, Group, Puzzle

TREES = ("OAK", "ELM", "BIRCH", "PALM")
HAND = ("THUMB", "KNUCKLE", "WRIST", "NAIL")
MONEY = ("PESO", "EURO", "RUPEE", "YEN")
BOWS = ("RAIN", "CROSS", "LONG", "OX")
ANSWERS = (TREES, HAND, MONEY, BOWS)
GARDEN = Puzzle(
    groups=(
        Group("Trees", TREES, "kind"),
        Group("Parts of a hand", HAND, "part"),
        Group("Currencies", MONEY, "name"),
        Group("___ bow", BOWS, "before"),
    ),
    title="Garden",
    decoys=(Decoy("Parts of a hand", (*HAND, "PALM")),),
    proved=True,
)
ONE_AWAY = ("THUMB", "KNUCKLE", "WRIST", "PALM")
WRONG = [tuple(group[place] for group in ANSWERS) for place in range(4)]

SUN = ("SUNBEAM", "SUNBIRD", "SUNDEW", "SUNRISE")
LIGHT = ("DAYLIGHT", "GASLIGHT", "SKYLIGHT", "TWILIGHT")
DOUBLED = ("BALLOON", "COFFEE", "KITTEN", "RABBIT")
MIRRORED = ("CIVIC", "LEVEL", "RADAR", "ROTOR")
CLASSIC_ANSWERS = (SUN, LIGHT, DOUBLED, MIRRORED)
CLASSIC_WRONG = [tuple(group[place] for group in CLASSIC_ANSWERS) for place in range(4)]

AWKWARD = Puzzle(
    groups=(
        Group("Long", ("RUMPELSTILTSKIN", "THE QUICK BROWN FOX JUMPS UP", "W" * 60, "WOMANHOOD")),
        Group("Pictures", ("🐙", "👩‍🚀", "✈️", "🇯🇵")),
        Group("מילים", ("שלום עולם", "مرحبا", "東京タワー", "Maße")),
        Group("<b>Markup</b> & co", ("<script>", '"quoted"', "Masse", "{{ 7 }}")),
    ),
    title="<i>Awkward</i>",
    author="O'Neil & <u>Sons</u>",
)


def numbered(groups=4, size=4, tag="W", **details):
    """A puzzle of any shape, whose words say where they belong: W1A, W1B, ..."""
    made = [
        Group(f"Set {tag}{number}", tuple(f"{tag}{number}{letter}" for letter in "ABCDE"[:size]))
        for number in range(1, groups + 1)
    ]
    return Puzzle(tuple(made), **details)


def answers_of(puzzle):
    return [tuple(map(puzzle.shown, group.words)) for group in puzzle.groups]
