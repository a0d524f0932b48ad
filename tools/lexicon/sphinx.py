"""Reads the word pairs of a CMU Sphinx trigram model.

PocketSphinx can only be asked about one pair at a time, and crashes when it exports this model.
"""

import math
from pathlib import Path

import numpy as np

_MAGIC = b"Trie Language Model\x03"
_TO_LOG10 = math.log10(1.0001)
_LEVELS = 1 << 16  # probabilities are stored as 16-bit indexes into a table


def read_pairs(path: Path) -> tuple[dict[str, float], list[tuple[str, str, float]]]:
    """log10 P(word) for each word, and (first, second, log10 P(second | first)) for each pair."""
    data = path.read_bytes()
    if not data.startswith(_MAGIC):
        raise ValueError(f"{path} is not a binary Sphinx trigram model")
    word_count, _, triple_count = np.frombuffer(data, "<u4", 3, len(_MAGIC)).tolist()
    at = len(_MAGIC) + 16
    levels = np.frombuffer(data, "<f4", _LEVELS, at) * _TO_LOG10
    at += 3 * 4 * _LEVELS
    record = np.dtype([("chance", "<f4"), ("backoff", "<f4"), ("pairs", "<u4")])
    singles = np.frombuffer(data, record, word_count + 1, at)
    at += singles.nbytes
    words = data.rstrip(b"\0").rsplit(b"\0", word_count)[1:]
    names = [word.decode("latin-1") for word in words]

    # Pairs are filed under their second word, as packed bits: first word, backoff, chance, next.
    word_bits = word_count.bit_length()
    seconds = np.repeat(np.arange(word_count), np.diff(singles["pairs"]))
    starts = np.arange(len(seconds)) * (word_bits + 32 + triple_count.bit_length())
    packed = np.ndarray((len(data) - at - 8,), "<i8", data, at, (1,))
    fields = packed[starts >> 3] >> (starts & 7)
    firsts = fields & ((1 << word_bits) - 1)
    chances = levels[(fields >> (word_bits + 16)) & (_LEVELS - 1)]
    return (
        dict(zip(names, (singles["chance"][:-1] * _TO_LOG10).tolist(), strict=True)),
        [
            (names[first], names[second], chance)
            for first, second, chance in zip(
                firsts.tolist(), seconds.tolist(), chances.tolist(), strict=True
            )
        ],
    )
