"""Finds each tile in the lexicon, or makes do with its pieces."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from grouping.engine.errors import InputError
from grouping.engine.lexicon.compiled import SPACES, Floats, unit
from grouping.engine.lexicon.word_forms import plain, symbol_names
from grouping.engine.solver.knowledge import Knowledge

_MIN_PIECE = 3
_ENDINGS = (("s", ""), ("ies", "y"), ("es", ""), ("ing", ""), ("ing", "e"), ("ed", ""), ("ed", "e"))


@dataclass(frozen=True)
class TileReading:
    text: str  # as given
    name: str  # its plain spelling
    row: int | None  # its own entry in the lexicon
    pieces: tuple[int, ...]  # the entries that its vectors are made from
    forms: tuple[str, ...]  # its letters, and those of the words that it is an inflection of
    homes: dict[int, float]  # the categories that list it; a little less surely, another form
    known: bool  # as a whole or word by word

    @property
    def letters(self) -> str:
        return self.forms[0]


def read_tile(text: str, knowledge: Knowledge) -> TileReading:
    lexicon = knowledge.lexicon
    name = plain(text) or symbol_names(text)
    letters = name.replace(" ", "")
    spellings = [name, letters, name.removeprefix("the "), f"the {name}"]
    spellings += [
        name.removesuffix(ending) + restored
        for ending, restored in _ENDINGS
        if name.endswith(ending) and len(name) - len(ending) >= _MIN_PIECE
    ]
    row = next((lexicon.rows[s] for s in spellings if s in lexicon.rows), None)
    if row is None:
        pieces = tuple(piece for word in name.split() for piece in _pieces(word, lexicon.rows))
        bases = [name.removesuffix("s")]
    else:
        pieces = (row,)
        bases = [lexicon.words[base] for base in (row, *lexicon.relations["bases"].targets(row))]
    forms = tuple(dict.fromkeys(form.replace(" ", "") for form in (name, *bases)))
    wordwise = bool(name) and all(word in lexicon.rows for word in name.split())
    others = list(forms[1:])
    if len(name) >= _MIN_PIECE and not name.endswith("s"):
        others.append(f"{letters}s")
    if f"the {name}" in lexicon.rows:
        others.append(f"the{letters}")
    homes = {number: 0.9 for form in others for number in knowledge.homes.under(form)}
    homes |= dict.fromkeys(knowledge.homes.under(letters), 1.0)
    return TileReading(
        text, name, row, pieces, forms, homes, row is not None or wordwise or bool(homes)
    )


def _pieces(word: str, rows: dict[str, int]) -> list[int]:
    """The word's row, or else those of the longest words that it can be cut into."""
    if word in rows:
        return [rows[word]]
    for length in range(len(word) - 1, _MIN_PIECE - 1, -1):
        for start in range(len(word) - length + 1):
            if (piece := word[start : start + length]) in rows:
                ends = (word[:start], word[start + length :])
                others = [
                    row for end in ends if len(end) >= _MIN_PIECE for row in _pieces(end, rows)
                ]
                return [rows[piece], *others]
    return []


def tile_vectors(
    tiles: Sequence[TileReading], knowledge: Knowledge, model: str | None = None
) -> dict[str, Floats]:
    """A vector for each tile in each space: all zeros where nothing is known of it."""
    lexicon = knowledge.lexicon
    pieces = [piece for tile in tiles for piece in tile.pieces]
    owners = np.repeat(np.arange(len(tiles)), [len(tile.pieces) for tile in tiles])
    # A phrase takes its meaning from its rarer words.
    shares = (owners == np.arange(len(tiles))[:, None]) * np.log(np.array(pieces) + 2.0) ** 2
    vectors = {space: unit(shares @ lexicon.vectors(space, pieces)) for space in SPACES}
    if model is not None:
        encoder = _encoder(model)
        if missing := [at for at, tile in enumerate(tiles) if tile.row is None and tile.name]:
            names = [tiles[at].name for at in missing]
            embeddings = encoder.encode(names, normalize_embeddings=True, show_progress_bar=False)
            for space, found in vectors.items():
                found[missing] = unit(found[missing] + 2 * lexicon.from_model(space, embeddings))
    return vectors


@cache
def _encoder(model: str) -> Any:
    try:
        from sentence_transformers import SentenceTransformer
    except ImportError as error:
        raise InputError("A model needs the “embed” extra, which is not installed.") from error
    try:
        encoder = SentenceTransformer(model, device="cpu")
    except (OSError, ValueError) as error:
        raise InputError(f"The model “{model}” could not be loaded: {error}") from error
    if encoder.encode(["word"], show_progress_bar=False).shape != (1, 768):
        raise InputError(f"The model “{model}” is not all-mpnet-base-v2, which the lexicon needs.")
    return encoder
