import sys
from types import SimpleNamespace

import numpy as np
import pytest

from grouping.engine import InputError
from grouping.engine.solver import warm_up
from grouping.engine.solver.knowledge import load_knowledge
from grouping.engine.solver.tiles import read_tile, tile_vectors


def vectors(words, model=None):
    knowledge = load_knowledge()
    return tile_vectors([read_tile(word, knowledge) for word in words], knowledge, model)["kin"]


@pytest.fixture
def encoder(monkeypatch):
    """Stands in for sentence-transformers. A model's name ends with the width of its vectors."""
    asked = []

    class Encoder:
        def __init__(self, name, device, local_files_only=False):
            asked.append("offline" if local_files_only else "online")
            if name.startswith("remote") and local_files_only:
                raise OSError("not downloaded yet")
            if name == "missing":
                raise OSError("no such folder")
            self.width = int(name.rpartition("-")[2])

        def encode(self, texts, **options):
            asked.append(texts)
            return np.full((len(texts), self.width), self.width**-0.5, np.float32)

    module = SimpleNamespace(SentenceTransformer=Encoder)
    monkeypatch.setitem(sys.modules, "sentence_transformers", module)
    return asked


def test_an_unknown_word_takes_its_vector_from_its_pieces():
    made_up, near, far, nothing = vectors(["walrusberry", "walrus", "invoice", "qxzvj"])
    assert made_up @ near > 0.5 > made_up @ far
    assert not nothing.any()


def test_a_model_embeds_only_the_tiles_without_an_entry(encoder):
    words = ["walrus", "QXZVJ"]
    known, unknown = vectors(words, "fake-768")
    assert encoder[-1] == ["qxzvj"]
    assert known == pytest.approx(vectors(words)[0])
    assert np.linalg.norm(unknown) == pytest.approx(1, abs=1e-5)


def test_only_a_model_that_is_not_here_is_looked_for_online(encoder):
    warm_up("local-768")
    assert "online" not in encoder
    warm_up("remote-768")
    assert "online" in encoder


@pytest.mark.usefixtures("encoder")
@pytest.mark.parametrize(
    ("model", "message"), [("missing", "no such folder"), ("fake-384", "not all-mpnet-base-v2")]
)
def test_a_wrong_model_is_named(model, message):
    with pytest.raises(InputError, match=message):
        vectors(["walrus"], model)


def test_a_model_without_the_extra_says_so(monkeypatch):
    monkeypatch.setitem(sys.modules, "sentence_transformers", None)
    with pytest.raises(InputError, match="“embed” extra"):
        vectors(["walrus"], "any")
