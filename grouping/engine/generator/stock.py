"""All the themes that can be dealt. They are compiled once, and then read from the cache."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from sys import intern
from typing import Any

import numpy as np

from grouping.engine.generator import craft
from grouping.engine.generator.disguises import derive_wordplay
from grouping.engine.generator.senses import second_sense
from grouping.engine.generator.themes import Theme, tiles_among
from grouping.engine.lexicon import base, compiled
from grouping.engine.lexicon.index_cache import Arrays, cached_arrays
from grouping.engine.lexicon.vocabulary import is_fit
from grouping.engine.lexicon.wordplay import ALL_DEVICES, Device
from grouping.engine.puzzle import GROUP_SIZE

_CODE = "disguises.py senses.py stock.py themes.py"
_LEXICON = (
    "base.py compiled.py index.py kinds.py vocabulary.py word_forms.py wordplay.py "
    "everyday.txt homophones.txt unfit.txt"
)


def plain_themes() -> tuple[Theme, ...]:
    return _by_device()[None]


def wordplay_themes(device: Device) -> tuple[Theme, ...]:
    return _by_device()[device]


@cache
def _by_device() -> dict[Device | None, tuple[Theme, ...]]:
    stored = cached_arrays("themes", _sources(), _compile)
    return {
        device: tuple(_theme(device, *row) for row in json.loads(stored[_name(device)].tobytes()))
        for device in (None, *ALL_DEVICES)
    }


def _theme(device: Device | None, number: int, words: list[str], notes: list[Any]) -> Theme:
    category, tiles = base.load_categories()[number], tuple(map(intern, words))
    if device:
        return Theme(category, tiles, device, tuple(map(intern, notes)), appeal=craft.STAR)
    theme = Theme(category, tiles, senses=bytes(notes))
    theme.appeal = craft.appeal(theme)
    return theme


def _sources() -> list[Path]:
    return [
        *sorted(base.FOLDER.glob("*.txt")),
        *(Path(__file__).with_name(name) for name in _CODE.split()),
        *(base.FOLDER.with_name(name) for name in _LEXICON.split()),
        # A rebuild of the vectors changes their small map from the model too.
        compiled.FOLDER / "kin-from-model.npy",
    ]


def _compile() -> Arrays:
    """A JSON list for each device: a row is a category's number, its words and their notes."""
    numbers = {category.label: n for n, category in enumerate(base.load_categories())}
    plain = list(_derive_plain())
    rows: dict[str, list[object]] = {_name(device): [] for device in (None, *ALL_DEVICES)}
    for theme in (*plain, *derive_wordplay(plain)):
        notes = theme.roots or list(theme.senses)
        rows[_name(theme.device)].append((numbers[theme.category.label], theme.words, notes))
    return {name: np.frombuffer(json.dumps(rows[name]).encode(), np.uint8) for name in rows}


def _derive_plain() -> Iterator[Theme]:
    for category in base.load_categories():
        if not category.solver_only and is_fit(category.label):
            words = tiles_among(category.well_known, category.label)
            if len(words) >= GROUP_SIZE:
                yield Theme(category, words, senses=bytes(second_sense(w, category) for w in words))


def _name(device: Device | None) -> str:
    return device.name if device else "plain"
