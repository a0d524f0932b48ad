import pytest

from grouping.engine.generator import Link, proving
from grouping.engine.puzzle import Decoy, Group

GROUPS = {
    "Trees": "OAK ELM ASH PALM",
    "Fish": "COD BASS SOLE PIKE",
    "Singing voices": "ALTO TENOR SOPRANO BARITONE",
    "Parts of a shoe": "HEEL TONGUE LACE EYELET",
}


@pytest.fixture
def prove(monkeypatch):
    """Proves the board as if the base knew its groups, widened or joined by these links."""

    def prove(known, groups=GROUPS, kind="kind", **flags):
        links = [
            Link(label, "kind", tuple(words.split()))
            if label in groups
            else Link(label, kind, tuple(words.split()), **flags)
            for label, words in (groups | known).items()
        ]
        monkeypatch.setattr(proving, "links_among", lambda *_, **__: links)
        drafted = [Group(label, tuple(words.split())) for label, words in groups.items()]
        return proving.proved_puzzle(drafted, decoy_kinds=("kind",))

    return prove


def test_a_word_that_fits_two_groups_is_recorded(prove):
    puzzle = prove({"Parts of a shoe": "HEEL TONGUE LACE EYELET SOLE"})
    assert puzzle.proved
    assert puzzle.decoys == (
        Decoy("Parts of a shoe", ("HEEL", "TONGUE", "LACE", "EYELET", "SOLE")),
    )


def test_another_name_for_a_group_is_no_red_herring(prove):
    assert prove({"Woods": "OAK ELM ASH PALM"}).decoys == ()


def test_a_false_group_is_recorded_only_if_it_would_tempt(prove):
    false = {"Body parts": "PALM SOLE HEEL TONGUE"}
    assert [decoy.label for decoy in prove(false).decoys] == ["Body parts"]
    assert prove(false, solver_only=True).decoys == ()
    assert prove(false, strained=True).decoys == ()
    assert prove(false, kind="anagram").decoys == ()


@pytest.mark.parametrize(
    "known",
    [
        {"Fish": "COD BASS SOLE PIKE HEEL", "Parts of a shoe": "HEEL TONGUE LACE EYELET SOLE"},
        {"Trees": "OAK ELM ASH"},
        {"Nearly trees": "OAK ELM ASH PIKE"},
    ],
    ids=["two solutions", "no solution", "three of one group"],
)
def test_an_unfair_board_is_refused(prove, known):
    assert prove(known) is None


def test_two_forms_of_a_word_are_refused(prove):
    assert prove({}, GROUPS | {"Fish": "COD BASS SOLE HEELS"}) is None
