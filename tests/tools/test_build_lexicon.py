from types import SimpleNamespace

import numpy as np
import pytest

from grouping.engine.lexicon.compiled import Relation
from tools.build_lexicon import save_relation
from tools.lexicon import relations
from tools.lexicon.wordnet import PARTS_OF_SPEECH, WordNet

NOUNS = """\
  1 A licence comes first, indented.
00000001 05 n 01 bird 0 000 | a feathered animal; "an example"
00000002 05 n 02 goose 0 Canada_goose 0 001 @ 00000001 n 0000 | a honking bird
00000003 05 n 01 wren 0 001 @ 00000001 n 0000 | a small bird
"""
INDEX = "bird n 1 0 1 0 00000001\ngoose n 1 1 @ 1 0 00000002\nwren n 1 1 @ 1 0 00000003\n"


@pytest.fixture
def wordnet(tmp_path):
    for name in PARTS_OF_SPEECH.values():
        texts = (NOUNS, INDEX, "geese goose\n") if name == "noun" else ("", "", "")
        for file, text in zip((f"data.{name}", f"index.{name}", f"{name}.exc"), texts, strict=True):
            (tmp_path / file).write_text(text)
    return WordNet(tmp_path)


def test_inflections_share_the_senses_of_their_base(wordnet):
    assert wordnet.senses("geese") == wordnet.senses("goose") == {"n00000002": 0}
    assert wordnet.base_forms("wrens", "n") == ["wren"]
    assert wordnet.describe("n00000001") == "bird: a feathered animal"


def test_only_concepts_that_several_words_share_are_kept(wordnet):
    links = relations.concepts(["bird", "geese", "wren"], wordnet)
    assert list(links["wren"]) == list(links["geese"]) == [("kind", "n00000001")]
    assert relations.concept_line("kind", "n00000001", wordnet) == "kind|kinds of bird"


def test_homophones_need_the_same_stress():
    spoken = {"sea": "S IY1", "see": "S IY1", "si": "S IY0"}
    sources = SimpleNamespace(sounds={word: [way.split()] for word, way in spoken.items()})
    assert relations.homophones(list(spoken), sources) == {
        "sea": {"see": 1.0},
        "see": {"sea": 1.0},
        "si": {},
    }


def test_a_saved_relation_reads_back(tmp_path):
    links = {"a": {"far": 0.2, "b": 1.0, "not in the lexicon": 1.0}, "c": {"b": 0.6}}
    save_relation(tmp_path / "r", ["a", "b", "c"], links, {"b": 1, "far": 99_999})
    relation = Relation(np.load(tmp_path / "r-counts.npy"), np.load(tmp_path / "r.npy"))
    places, targets, strengths = relation.table([2, 1, 0])
    assert (places.tolist(), targets.tolist()) == ([0, 2, 2], [1, 1, 99_999])
    assert strengths == pytest.approx([0.6, 1.0, 0.2])
