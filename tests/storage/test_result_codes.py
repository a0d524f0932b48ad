import random
from dataclasses import replace
from datetime import date

import pytest

from grouping.engine import Group
from grouping.engine.results import MAX_NAME_LENGTH, GameResult, Restart, outline_of
from grouping.engine.shape import SHAPES
from grouping.storage import result_codes, sealed_links
from tests.samples import GARDEN, numbered

MISSES = ((15, 14, 13, 0), (15, 14, 13, 1), (15, 14, 12, 2), (15, 14, 12, 3))
GROUPS = tuple(tuple(range(first, first + 4)) for first in (12, 8, 4, 0))
DAILY = outline_of(GARDEN, "daily", date(2027, 1, 8).toordinal())
SAMPLE = GameResult(DAILY, MISSES[:2] + GROUPS, 3, 0, Restart(True, 4, 1), 513, "Zoë")


@pytest.mark.parametrize("shape", SHAPES)
def test_the_longest_game_of_each_shape_comes_back_whole(shape):
    dice = random.Random(1)
    result = GameResult(
        outline_of(numbered(*shape, rules="unlimited"), "puzzles", 2**22 - 1),
        tuple((shape.tiles - 1, *dice.sample(range(shape.size), shape.size - 1)) for _ in range(40))
        + tuple(tuple(range(at, at + shape.size)) for at in range(0, shape.tiles, shape.size)),
        hints=20,
        forgotten_misses=65_535,
        restart=Restart(False, 255, 255),
        serial=65_535,
        name="🐙" * MAX_NAME_LENGTH,
    )
    assert result_codes.unseal(result_codes.seal(result)) == result


@pytest.mark.parametrize("guesses", [GROUPS, MISSES[:3] + GROUPS, GROUPS[:2] + MISSES])
def test_an_ordinary_game_with_a_name_fits_in_70_letters_and_digits(guesses):
    code = result_codes.seal(GameResult(DAILY, guesses, 4, serial=65_535, name="Christopher"))
    assert code.isalnum()
    assert len(code) <= 70


def test_a_code_of_version_1(settings):
    settings.SECRET_KEY, settings.SECRET_KEY_FALLBACKS = "new", ["the key of these samples"]
    assert (
        result_codes.unseal("12pQs5TqCpvHkBNPCz63f7QpjMvyP9v9lhFGCShfFGa74zfvy3Yu2XXWe") == SAMPLE
    )


def test_damaged_and_foreign_codes_do_not_open(settings):
    code = result_codes.seal(SAMPLE)
    bad = ["", "1", code[:-1], code + "a", code.swapcase(), "é" + code, "1" * 5000]
    bad += [sealed_links.seal(GARDEN), sealed_links.seal_text("{}", "result")]
    assert [result_codes.unseal(text) for text in bad] == [None] * len(bad)
    settings.SECRET_KEY = "another site's"
    assert result_codes.unseal(code) is None


def rewritten(**spellings):
    groups = [Group(g.label, [spellings.get(w, w) for w in g.words]) for g in GARDEN.groups]
    return replace(GARDEN, groups=groups, title="Mended")


@pytest.mark.parametrize(
    ("puzzle", "same"),
    [
        (rewritten(), True),
        (rewritten(OAK="Oak"), True),
        (rewritten(BIRCH="BEECH"), True),
        (rewritten(BIRCH="BEECH", RUPEE="RUBLE"), True),
        (rewritten(PALM="NAIL", NAIL="PALM"), False),
        (replace(GARDEN, groups=GARDEN.groups[::-1]), False),
        (replace(GARDEN, rules="strict"), False),
        (numbered(), False),
        (numbered(3, 4), False),
    ],
)
def test_a_result_outlives_a_mended_typo_and_no_more(puzzle, same):
    assert outline_of(GARDEN, "p").matches(outline_of(puzzle, "p")) is same
