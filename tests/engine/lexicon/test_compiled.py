import numpy as np
import pytest

from grouping.engine.lexicon.compiled import FOLDER, load_lexicon, pack, unit, unpack
from grouping.engine.lexicon.word_forms import plain


def test_the_lexicon_with_its_categories_is_at_most_60_mb():
    files = [path for path in FOLDER.parent.rglob("*") if path.suffix in (".npy", ".txt")]
    assert 1e6 < sum(path.stat().st_size for path in files) <= 60e6


def test_packing_keeps_a_vectors_direction():
    vectors = unit(np.random.default_rng(0).normal(size=(50, 192)))
    assert (unpack(pack(vectors)) * vectors).sum(axis=1).min() > 0.98


def test_every_word_is_filed_once_under_its_plain_spelling():
    lexicon = load_lexicon()
    assert len(lexicon.rows) == len(lexicon.words)
    assert [word for word in lexicon.words if plain(word) != word] == []


@pytest.mark.parametrize(
    ("word", "relation", "target"),
    [
        ("geese", "bases", "goose"),
        ("knight", "homophones", "night"),
        ("rain", "next_fixed", "coat"),
        ("coat", "previous_fixed", "rain"),
        ("pumpkin", "next", "pie"),
        ("pie", "previous", "pumpkin"),
        ("swift", "thesaurus", "fast"),
        ("violin", "definers", "instrument"),
    ],
)
def test_relations(word, relation, target):
    lexicon = load_lexicon()
    assert lexicon.rows[target] in lexicon.relations[relation].targets(lexicon.rows[word])


@pytest.mark.parametrize(
    ("word", "filed"),
    [("Jack-o’-Lantern", "jack o lantern"), ("CRÈME", "creme"), ("R&B", "r and b"), ("🐙", "")],
)
def test_plain_spelling(word, filed):
    assert plain(word) == filed
