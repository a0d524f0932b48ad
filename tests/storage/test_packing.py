from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grouping.engine.game import Outcome, State
from grouping.engine.mending import Imprint
from grouping.engine.puzzle import RULE_NAMES
from grouping.engine.record import RESULTS, Record
from grouping.storage import packing
from grouping.storage.game_packing import pack_game, unpack_game
from grouping.storage.saved_games import Earlier, Receipt, SavedGame

TILES = st.frozensets(st.integers(0, 15)) | st.frozensets(st.integers(0, 24))
BYTE = st.integers(0, 255)
SHORT, LONG = st.integers(0, 2**16 - 1), st.integers(0, 2**32 - 1)
STATES = st.builds(
    State,
    guesses=st.lists(TILES, max_size=8).map(tuple),
    selected=TILES,
    cursor=st.integers(0, 24),
    shuffles=SHORT,
    marks=st.tuples(*[TILES] * 4),
    hints=st.tuples(*[st.integers(0, 4)] * 4) | st.tuples(*[st.integers(1, 4)] * 5),
    forgotten_misses=SHORT,
)
EARLIER = st.builds(Earlier, st.booleans(), BYTE, BYTE, BYTE)
FIELDS = (STATES, st.sampled_from(Outcome), EARLIER, LONG, LONG, st.booleans())
FIRST = st.builds(SavedGame, *FIELDS, st.none(), st.none())
RECEIPTS = st.builds(
    Receipt, SHORT, st.integers(0, 2), LONG, st.sampled_from(RESULTS), st.booleans()
)
GAMES = st.builds(SavedGame, *FIELDS, st.none() | FIRST, st.none() | RECEIPTS, SHORT)
CODES = st.lists(SHORT, min_size=9, max_size=25).map(tuple)
IMPRINTS = st.builds(Imprint, st.sampled_from(RULE_NAMES), st.integers(3, 5), CODES, LONG)
DAYS = st.dictionaries(st.integers(1, 300), st.sampled_from(RESULTS))


@given(GAMES, st.integers(0, 2**44), IMPRINTS, SHORT)
def test_a_game_round_trips(saved, now, imprint, family):
    assert unpack_game(pack_game(saved, now, imprint, family)) == (saved, now, imprint, family)


@given(st.builds(Record, DAYS, LONG, LONG, SHORT, st.tuples(*[SHORT] * 10), SHORT, SHORT))
def test_a_record_round_trips(record):
    assert packing.unpack_record(packing.pack_record(record)) == record


@given(st.sampled_from("1234"), st.binary(max_size=120))
def test_any_text_is_a_game_or_is_refused(version, data):
    with suppress(ValueError):
        assert isinstance(unpack_game(packing.as_text(data, version)).saved, SavedGame)


def test_another_version_is_refused():
    with pytest.raises(ValueError, match="version"):
        unpack_game("4AAAA")
