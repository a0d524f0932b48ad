"""Runs a sentence encoder over many texts, and never over the same text twice."""

import sys
import uuid
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

_CHUNK = 2048  # texts saved at a time, so that a stopped build loses little


def embed(model_name: str, texts: Sequence[str], cache: Path) -> NDArray[np.float32]:
    """A unit vector for each text."""
    folder = cache / model_name.replace("/", "--")
    folder.mkdir(parents=True, exist_ok=True)
    known = cached(folder)
    missing = [text for text in dict.fromkeys(texts) if text not in known]
    if missing:
        from sentence_transformers import SentenceTransformer

        model = SentenceTransformer(model_name, device="cpu")
        for start in range(0, len(missing), _CHUNK):
            chunk = missing[start : start + _CHUNK]
            # Batches of one length in tokens need no padding.
            lengths = [len(ids) for ids in model.tokenizer(chunk)["input_ids"]]
            vectors: dict[str, NDArray[np.float16]] = {}
            for length in set(lengths):
                batch = [text for text, n in zip(chunk, lengths, strict=True) if n == length]
                found = model.encode(batch, batch_size=128, normalize_embeddings=True)
                vectors.update(zip(batch, np.asarray(found, np.float16), strict=True))
            partial = folder / f"{uuid.uuid4().hex}.partial"
            with partial.open("wb") as file:
                np.savez(file, texts=list(vectors), vectors=list(vectors.values()))
            partial.rename(partial.with_suffix(".npz"))
            known.update(vectors)
            print(f"{model_name}: {start + len(chunk)} of {len(missing)}", file=sys.stderr)
    return np.array([known[text] for text in texts], np.float32)


def cached(folder: Path) -> dict[str, NDArray[np.float16]]:
    known: dict[str, NDArray[np.float16]] = {}
    for path in sorted(folder.glob("*.npz")):
        with np.load(path) as chunk:
            known.update(zip(chunk["texts"].tolist(), chunk["vectors"], strict=True))
    return known
