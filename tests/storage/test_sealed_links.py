import hashlib
import re
import zlib
from dataclasses import asdict, replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from grouping.engine import Decoy, Group, InputError, Puzzle
from grouping.engine.classic import CLASSIC
from grouping.engine.shape import SHAPES
from grouping.storage import letter_code, sealed_links, tokens
from tests.samples import AWKWARD, GARDEN, numbered

EVERYTHING = replace(
    GARDEN,
    groups=(replace(GARDEN.groups[0], note="Año\t1: $#|\n"), *GARDEN.groups[1:]),
    author="Class 4",
    layout=GARDEN.words[::-1],
    rules="unlimited",
    hints=False,
    date="2026-11-01",
    decoys=(Decoy("", ("a", "OX", "=OX")), Decoy("", ())),
    graded=False,
    keep_case=True,
    dealt_as="kind=meaning",
    language="es",
    intro="¡Hola!",
    classroom=True,
)
RUSSIAN = numbered(tag="Длинное слово ")


@pytest.mark.parametrize(
    "puzzle", [GARDEN, AWKWARD, CLASSIC, EVERYTHING, RUSSIAN, *(numbered(*s) for s in SHAPES)]
)
def test_a_puzzle_comes_back_whole(puzzle):
    token = sealed_links.seal(puzzle)
    assert re.fullmatch("([0-9A-Za-z]{150}-)*[0-9A-Za-z]{1,150}", token)
    assert asdict(sealed_links.unseal(token)) == asdict(puzzle)


@given(st.lists(st.text("aAzZ ßé'", max_size=6), min_size=9, max_size=9), st.text(), st.text())
def test_any_mix_of_cases_and_any_note_comes_back(words, note, kind):
    words = [f"{word}{number}" for number, word in enumerate(words)]
    puzzle = Puzzle([Group(words[at], words[at : at + 3], kind, note) for at in (0, 3, 6)])
    assert sealed_links.unseal(sealed_links.seal(puzzle)) == puzzle


@given(st.binary())
def test_the_letter_code_holds_any_bytes(data):
    assert letter_code.decompress(letter_code.compress(data)) == data


def test_the_letter_code_never_changes():
    table = repr(sorted(letter_code._CODE_OF.items())).encode()
    assert hashlib.sha256(table).hexdigest()[:16] == "7968dac5ef8f88c6"


def test_links_of_version_2(settings):
    settings.SECRET_KEY = "the key of these samples"
    coded = (
        "21MFrfFSoYlx8rHyaYDDIRhal2Q8ZDjWxl1gbFKEuBhgVih0ufZUA6ZXcDVjjjUc8kXVeb8O8fTlgcuDMou6bcUy"
        "irgkQFIc2X044OTitpvq8c1cIdtMJAKBMu3OQ3ua6e4DkMOYCDlKdFsWAoaArd-BtvDBbCXCWGrU1BGXw5wqBq6Q"
        "igbcguN4SicCWX2k4kVNlKxOIkNXmPr6W0tJMpV09Etef9ZMzc2jrd"
    )
    deflated = (
        "23hmNy0rtMgrhu4y5MKSdUU428fErlR88rXDd1xQVFVP62qJy5YieioRxf3kVI1WotVEUMn5UEHyFYH4uetYOwsB"
        "GxMx818PtvH6HnaQ67EzDzktt3EnP1VehqOA2e19pj8OumbBfLnWMRsFIhE4uf-M"
    )
    assert asdict(sealed_links.unseal(coded)) == asdict(EVERYTHING)
    assert sealed_links.unseal(deflated, "edit") == RUSSIAN


@pytest.mark.parametrize("style", [str.upper, str.lower, str.title, str.capitalize])
def test_a_plain_puzzle_has_a_short_token_in_any_letter_case(style):
    groups = [Group(style(g.label), tuple(map(style, g.words))) for g in GARDEN.groups]
    assert len(sealed_links.seal(Puzzle(groups))) <= 125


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
    if damaged not in (token, token.replace("-", "")):
        with pytest.raises(InputError):
            sealed_links.unseal(damaged)


def test_overlong_and_inflating_links_are_refused():
    with pytest.raises(InputError, match="longer"):
        sealed_links.unseal("1" * 5000)
    bomb = zlib.compress(b'["' + b"a" * 2_000_000 + b'"]', wbits=-15)
    with pytest.raises(InputError, match="damaged"):
        sealed_links.unseal(tokens.seal("1", bomb, ["play"]))


def test_a_puzzle_too_long_for_a_link_says_so():
    def text(n):
        return "".join(chr(0x20000 + (n * 60 + i) * 7919 % 40_000) for i in range(60))

    groups = [
        Group(text(g + 20) + text(g + 30), [text(4 * g + w) for w in range(4)]) for g in range(4)
    ]
    with pytest.raises(InputError, match="too much text"):
        sealed_links.seal(Puzzle(groups))
    repetitive = replace(GARDEN.groups[0], note="a" * 40_000)
    with pytest.raises(InputError, match="too much text"):
        sealed_links.seal(replace(GARDEN, groups=(repetitive, *GARDEN.groups[1:])))
