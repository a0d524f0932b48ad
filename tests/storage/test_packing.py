import pytest
from hypothesis import given
from hypothesis import strategies as st

from grouping.engine.game import Outcome, State
from grouping.engine.record import RESULTS, Record
from grouping.storage import packing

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
EARLIER = st.builds(packing.Earlier, st.booleans(), BYTE, BYTE, BYTE)
FIELDS = (STATES, st.sampled_from(Outcome), EARLIER, LONG, LONG, st.booleans())
FIRST = st.builds(packing.SavedGame, *FIELDS, st.none())
GAMES = st.builds(packing.SavedGame, *FIELDS, st.none() | FIRST)
DAYS = st.dictionaries(st.integers(1, 300), st.sampled_from(RESULTS))


@given(GAMES, st.integers(0, 2**44))
def test_a_game_round_trips(saved, now):
    text = packing.pack_game(saved, now)
    assert (packing.unpack_game(text), packing.saved_at(text)) == (saved, now)


@given(st.builds(Record, DAYS, LONG, LONG, SHORT, st.tuples(*[SHORT] * 10), SHORT, SHORT))
def test_a_record_round_trips(record):
    assert packing.unpack_record(packing.pack_record(record)) == record


def test_another_version_is_refused():
    with pytest.raises(ValueError, match="version"):
        packing.unpack_game("3" + packing.pack_game(packing.SavedGame(), 0)[1:])
