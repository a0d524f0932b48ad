"""Builds the vector spaces of the lexicon from the encoders' output."""

from collections.abc import Iterable

import numpy as np

from grouping.engine.lexicon.base import load_categories
from grouping.engine.lexicon.compiled import Floats, unit
from grouping.engine.lexicon.word_forms import plain
from tools.lexicon.embedding import embed
from tools.lexicon.sources import Sources

MEANING_MODEL = "sentence-transformers/all-mpnet-base-v2"
GLOSS_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
SIZES = {"kin": 320, "usage": 128}
_FITTED = 30_000  # directions are fitted to the commonest words, as tiles are mostly those


def build_spaces(
    words: list[str], sense_keys: list[str], sources: Sources
) -> tuple[dict[str, Floats], dict[str, Floats]]:
    """The vectors of each space and of the senses; and a map into each space from the model's."""
    meaning = embed(MEANING_MODEL, words, sources.cache)
    gloss = _centred(embed(GLOSS_MODEL, words, sources.cache))
    usage = _usage(words, _centred(meaning), sources)
    joined = np.hstack([_centred(meaning), usage, gloss])
    spaces = {
        "kin": unit(joined @ _kin_axes(joined, _kin_sets(words, sources))),
        "usage": unit(usage @ _main_axes(usage, SIZES["usage"])),
    }
    from_model = {space: _fit(meaning, vectors) for space, vectors in spaces.items()}
    senses = _senses(sense_keys, words, spaces["kin"], _fit(gloss, spaces["kin"]), sources)
    return spaces | {"sense": senses}, from_model


def _senses(
    keys: list[str], words: list[str], kin: Floats, gloss_to_kin: Floats, sources: Sources
) -> Floats:
    """A sense lies between its definition and the words that have it or a sense just above it."""
    wordnet, rows = sources.wordnet, {word: row for row, word in enumerate(words)}
    definitions = embed(GLOSS_MODEL, [wordnet.describe(key) for key in keys], sources.cache)
    named = np.zeros((len(keys), kin.shape[1]), np.float32)
    for at, key in enumerate(keys):
        above = wordnet.synsets[key].linked("@", "@i", "&")[:2]
        for near in (key, *above):
            for name in map(plain, wordnet.synsets[near].lemmas):
                if name in rows:  # a word of many senses says little about any one
                    meanings = sum(map(len, wordnet.index[name].values()))
                    named[at] += kin[rows[name]] / meanings**0.5
    return unit(unit(_centred(definitions) @ gloss_to_kin[:-1]) + 0.6 * unit(named))


def _usage(words: list[str], meaning: Floats, sources: Sources) -> Floats:
    """spaCy's vectors. A phrase averages its words'; the rest are predicted from meaning."""
    rows, table = sources.usage_vectors
    vectors = np.zeros((len(words), table.shape[1]), np.float32)
    for at, word in enumerate(words):
        found = [
            min(rows.get(form, len(table)) for form in (part, part.title(), part.upper()))
            if rows.get(part, len(table)) > 60_000
            else rows[part]
            for part in word.split()
        ]
        if max(found) < len(table):
            vectors[at] = unit(table[found]).mean(axis=0)
    known = vectors.any(axis=1)
    vectors[known] = _centred(vectors[known])
    mapping = _fit(meaning[known], vectors[known])
    vectors[~known] = unit(meaning[~known] @ mapping[:-1] + mapping[-1])
    return vectors


def _kin_sets(words: list[str], sources: Sources) -> Iterable[list[int]]:
    """Sets of words that belong together: the base's categories, and WordNet's synonyms."""
    rows = {word: row for row, word in enumerate(words)}
    for category in load_categories():
        if category.kind not in ("before", "after"):
            yield [rows[name] for name in map(plain, category.members) if name in rows]
    for synset in sources.wordnet.synsets.values():
        found = {rows.get(plain(lemma), _FITTED) for lemma in synset.lemmas}
        yield sorted(row for row in found if row < _FITTED)


def _kin_axes(vectors: Floats, sets: Iterable[list[int]]) -> Floats:
    """Linear discriminants: the directions in which words of one set agree most."""
    sums, members = [], []
    for rows in sets:
        if len(rows) >= 3:
            sums.append(vectors[rows].sum(axis=0) / (len(rows) - 1) ** 0.5)
            members.append((rows, 1 / (len(rows) - 1)))
    uses, own_share = np.zeros((2, len(vectors), 1), np.float32)
    for rows, share in members:
        uses[rows] += 1
        own_share[rows] += share
    total = (vectors * uses).T @ vectors
    shared = np.array(sums).T @ np.array(sums) - (vectors * own_share).T @ vectors
    ridge = np.trace(total) / len(total) * np.eye(len(total))
    whiten = np.linalg.inv(np.linalg.cholesky(total + ridge)).T
    agreement, axes = np.linalg.eigh(whiten.T @ shared @ whiten)
    best = slice(-SIZES["kin"], None)
    return _spread(whiten @ axes[:, best] * np.sqrt(np.maximum(agreement[best], 0)))


def _main_axes(vectors: Floats, size: int) -> Floats:
    """The principal axes, with the strongest damped: those tell little but frequency and form."""
    spread, axes = np.linalg.eigh(vectors[:_FITTED].T @ vectors[:_FITTED])
    return _spread(axes[:, -size:] * np.minimum(1, spread[-size // 8] / spread[-size:]) ** 0.4)


def _spread(axes: Floats) -> Floats:
    """Turns the axes at random, so that each holds as much and one step size suits all."""
    turn, _ = np.linalg.qr(np.random.default_rng(0).normal(size=(axes.shape[1],) * 2))
    return np.asarray(axes @ turn, np.float32)


def _centred(vectors: Floats) -> Floats:
    return unit(vectors - vectors[:_FITTED].mean(axis=0))


def _fit(inputs: Floats, outputs: Floats) -> Floats:
    """Ridge regression. The last row is the intercept."""
    padded = np.hstack([inputs, np.ones((len(inputs), 1), np.float32)])
    gram = padded.T @ padded + np.eye(padded.shape[1])
    return np.asarray(np.linalg.solve(gram, padded.T @ outputs), np.float32)
