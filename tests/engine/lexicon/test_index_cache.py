import numpy as np
import pytest

from grouping.engine.lexicon.index_cache import cache_folder, cached_arrays


@pytest.fixture
def load(tmp_path, monkeypatch):
    """Loads some arrays through an empty cache, and says whether they had to be built."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    (tmp_path / "source.txt").write_text("one")

    def load():
        built = []

        def build():
            built.append(True)
            return {"numbers": np.arange(5)}

        arrays = cached_arrays("index", [tmp_path / "source.txt"], build)
        assert {name: list(each) for name, each in arrays.items()} == {"numbers": [0, 1, 2, 3, 4]}
        return bool(built)

    return load


def test_arrays_are_built_once_for_each_state_of_their_sources(load, tmp_path):
    assert [load(), load()] == [True, False]
    (tmp_path / "source.txt").write_text("two")
    assert [load(), load()] == [True, False]


def test_arrays_of_any_type_and_shape_come_back_the_same(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    arrays = {
        "odd": np.array([True, False, True]),
        "empty": np.zeros(0, np.int32),
        "turned": np.arange(6, dtype=np.float16).reshape(2, 3).T,
        "wide": np.array([1 << 63], np.uint64),
    }
    cached_arrays("mixed", [], lambda: arrays)
    found = cached_arrays("mixed", [], dict)
    assert list(found) == list(arrays)
    for name, array in arrays.items():
        np.testing.assert_array_equal(found[name], array, strict=True)
        assert found[name].flags.aligned


def test_any_damage_is_mended(load):
    load()
    (path,) = cache_folder().iterdir()
    sound = path.read_bytes()
    places = range(0, len(sound), 7)
    flipped = [sound[:at] + bytes([sound[at] ^ 1]) + sound[at + 1 :] for at in places]
    for damaged in [b"", sound[:4], sound[:-1], bytes(4), bytes(len(sound)), *flipped]:
        path.write_bytes(damaged)
        assert [load(), load()] == [True, False]


def test_a_cache_that_cannot_be_written_is_only_a_warning(load, tmp_path, caplog):
    (tmp_path / "cache").write_text("a file in the folder's place")
    assert [load(), load()] == [True, True]
    assert "XDG_CACHE_HOME" in caplog.text
