import zlib
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from grouping.engine import Group, InputError, Puzzle
from grouping.engine.classic import CLASSIC
from grouping.storage import sealed_links
from tests.samples import AWKWARD, GARDEN


@pytest.mark.parametrize("puzzle", [GARDEN, AWKWARD, CLASSIC, replace(GARDEN, hints=False)])
def test_a_puzzle_comes_back_whole_from_letters_and_digits(puzzle):
    token = sealed_links.seal(puzzle)
    assert token.isalnum()
    assert sealed_links.unseal(token) == puzzle


def test_a_typical_link_is_short():
    assert len(f"https://puzzles.example.org/games/p/{sealed_links.seal(CLASSIC)}/") < 600


def test_a_token_opens_only_for_its_purpose_and_key(settings):
    token = sealed_links.seal(GARDEN)
    with pytest.raises(InputError, match="damaged"):
        sealed_links.unseal(token, "edit")
    settings.SECRET_KEY = "another"
    with pytest.raises(InputError, match="another site"):
        sealed_links.unseal(token)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(0, 200), st.text(max_size=3), st.integers(0, 3))
def test_any_damage_is_refused(place, inserted, dropped):
    token = sealed_links.seal(GARDEN)
    damaged = token[:place] + inserted + token[place + dropped :]
    if damaged != token:
        with pytest.raises(InputError):
            sealed_links.unseal(damaged)


def test_overlong_and_inflating_links_are_refused(settings):
    with pytest.raises(InputError, match="longer"):
        sealed_links.unseal("1" * 5000)
    bomb = zlib.compress(b'["' + b"a" * 2_000_000 + b'"]', wbits=-15)
    sealed = sealed_links._cipher(settings.SECRET_KEY).encrypt(bomb, [b"play"])
    with pytest.raises(InputError, match="damaged"):
        sealed_links.unseal("1" + sealed_links._encode(sealed))


def test_a_puzzle_too_long_for_a_link_says_so():
    def text(n):
        return "".join(chr(0x20000 + (n * 60 + i) * 7919 % 40_000) for i in range(60))

    groups = [
        Group(text(g + 20) + text(g + 30), [text(4 * g + w) for w in range(4)]) for g in range(4)
    ]
    with pytest.raises(InputError, match="too much text"):
        sealed_links.seal(Puzzle(groups))
