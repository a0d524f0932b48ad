"""Finds each tile in the lexicon, or makes do with its pieces."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import Any

import numpy as np

from grouping.engine.errors import InputError
from grouping.engine.lexicon.compiled import SPACES, Floats, Lexicon, unit
from grouping.engine.lexicon.vocabulary import singular
from grouping.engine.lexicon.word_forms import plain, stems, symbol_names
from grouping.engine.solver.knowledge import Knowledge

_MIN_PIECE = 3
_LESS_KNOWN, _OTHER_FORM = 0.9, 0.8  # shares of a full membership
_HEAD = 1.5  # the extra weight of a phrase's last word, which is most often its head


@dataclass(frozen=True)
class TileReading:
    text: str  # as given
    name: str  # its plain spelling
    row: int | None  # its own entry in the lexicon
    pieces: tuple[int, ...]  # the entries that its vectors are made from
    forms: tuple[str, ...]  # its letters, and those of the words that it is an inflection of
    # The categories that list it: 1 if it is well known there, and less if not, or in another form.
    homes: dict[int, float]
    in_lexicon: bool  # as a whole or word by word

    @property
    def known(self) -> bool:
        return self.in_lexicon or bool(self.homes)

    @property
    def letters(self) -> str:
        return self.forms[0]

    @property
    def words(self) -> list[str]:
        return self.name.removeprefix("the ").split(" ")


def read_tile(text: str, knowledge: Knowledge) -> TileReading:
    return read_tiles([text], knowledge)[0]


def read_tiles(texts: Sequence[str], knowledge: Knowledge) -> list[TileReading]:
    tiles = [_in_lexicon(text, knowledge.lexicon) for text in texts]
    # A tile's own spelling comes last, so that it overwrites what its other forms found.
    keys = [(tile, key) for tile in tiles for key in reversed(_keys(tile))]
    slots = knowledge.slots([key for _, key in keys])
    places, numbers, well_known = knowledge.listing(knowledge.homes, slots)
    shares = np.array([1 if key == tile.letters else _OTHER_FORM for tile, key in keys])
    strengths = (shares[places] * np.where(well_known, 1, _LESS_KNOWN)).tolist()
    homes = zip(numbers.tolist(), strengths, strict=True)
    counts = np.bincount(places, minlength=len(keys)).tolist()
    for (tile, _), count in zip(keys, counts, strict=True):
        tile.homes.update(islice(homes, count))
    return tiles


def _in_lexicon(text: str, lexicon: Lexicon) -> TileReading:
    """The reading, with its homes still to be filled in."""
    name = plain(text) or symbol_names(text)
    row = lexicon.rows.get(name)
    if row is None:
        spellings = [name.replace(" ", ""), name.removeprefix("the "), f"the {name}"]
        spellings += sorted(stems(name), key=lambda stem: (-len(stem), stem))
        row = next((lexicon.rows[s] for s in spellings if s in lexicon.rows), None)
    if row is None:
        pieces = tuple(piece for word in name.split() for piece in _pieces(word, lexicon.rows))
        bases = [singular(name), name.removeprefix("the ")]
    else:
        pieces = (row,)
        bases = [lexicon.words[base] for base in (row, *lexicon.relations["bases"].targets(row))]
    forms = tuple(dict.fromkeys(form.replace(" ", "") for form in (name, *bases)))
    wordwise = bool(name) and all(word in lexicon.rows for word in name.split())
    return TileReading(text, name, row, pieces, forms, {}, row is not None or wordwise)


def _keys(tile: TileReading) -> list[str]:
    """The keys under which the base may list a tile: its forms, and its plural."""
    has_plural = len(tile.name) >= _MIN_PIECE and not tile.name.endswith("s")
    return [*tile.forms, *[f"{tile.letters}s"] * has_plural]


def _pieces(word: str, rows: Mapping[str, int]) -> list[int]:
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
    shares[:, np.diff(owners, append=-1) != 0] *= _HEAD
    shares = shares.astype(np.float32)
    vectors = {space: unit(shares @ lexicon.vectors(space, pieces)) for space in SPACES}
    for at, tile in enumerate(tiles):
        if tile.row is None and tile.homes:  # its categories say more than its pieces do
            gist = knowledge.gists(np.array(list(tile.homes))).sum(axis=0)
            vectors["kin"][at] = unit(vectors["kin"][at] + unit(gist))
    if model is not None:
        encoder = load_encoder(model)
        if missing := [at for at, tile in enumerate(tiles) if tile.row is None and tile.name]:
            names = [tiles[at].name for at in missing]
            embeddings = encoder.encode(names, normalize_embeddings=True, show_progress_bar=False)
            for space, found in vectors.items():
                found[missing] = unit(found[missing] + 2 * lexicon.from_model(space, embeddings))
    return vectors


@cache
def load_encoder(model: str) -> Any:
    """Goes online only to fetch a model that this machine does not have yet."""
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    try:
        from sentence_transformers import SentenceTransformer
    except ImportError as error:
        raise InputError("A model needs the “embed” extra, which is not installed.") from error
    try:
        try:
            encoder = SentenceTransformer(model, device="cpu", local_files_only=True)
        except OSError:
            encoder = SentenceTransformer(model, device="cpu")
    except (OSError, ValueError) as error:
        raise InputError(f"The model “{model}” could not be loaded: {error}") from error
    if encoder.encode(["word"], show_progress_bar=False).shape != (1, 768):
        raise InputError(f"The model “{model}” is not all-mpnet-base-v2, which the lexicon needs.")
    return encoder
