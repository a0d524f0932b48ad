"""Rebuilds grouping/engine/lexicon/data/ from its sources: python -m tools.build_lexicon"""

import argparse
import math
import os
from collections.abc import Hashable, Mapping
from pathlib import Path
from typing import TypeVar

import numpy as np

from grouping.engine.lexicon.compiled import FOLDER, pack
from tools.lexicon import relations
from tools.lexicon.relations import Links
from tools.lexicon.sources import Sources
from tools.lexicon.vectors import build_spaces
from tools.lexicon.vocabulary import choose_words
from tools.lexicon.wordnet import PARTS_OF_SPEECH

T = TypeVar("T", bound=Hashable)


def main() -> None:
    user_cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, default=user_cache / "word-grouping")
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    parser.add_argument("--output", type=Path, default=FOLDER)
    options = parser.parse_args()
    if not (options.wordnet / "data.noun").exists():
        parser.error(f"no WordNet in {options.wordnet}: install wordnet-base or pass --wordnet")
    for folder in (options.cache, options.output):
        folder.mkdir(parents=True, exist_ok=True)
    build(Sources(options.cache, options.wordnet), options.output)
    size = sum(path.stat().st_size for path in options.output.iterdir())
    print(f"Wrote {size / 1e6:.1f} MB to {options.output}. Now retrain the scorer.")


def build(sources: Sources, folder: Path) -> None:
    words, wordnet = choose_words(sources), sources.wordnet
    rows = {word: row for row, word in enumerate(words)}
    senses = relations.senses(words, wordnet)
    sense_rows = _numbered(senses)
    spaces, from_model = build_spaces(words, list(sense_rows), sources)
    for space, vectors in spaces.items():
        np.save(folder / f"{space}-vectors.npy", pack(vectors))
    for space, mapping in from_model.items():
        np.save(folder / f"{space}-from-model.npy", mapping.astype(np.float16))

    concepts, rhymes = relations.concepts(words, wordnet), relations.rhymes(words, sources)
    concept_rows = _numbered(concepts)
    save_relation(folder / "senses", words, senses, sense_rows)
    save_relation(folder / "concepts", words, concepts, concept_rows)
    save_relation(folder / "rhymes", words, rhymes, _numbered(rhymes))
    between_words = {
        "bases": relations.bases(words, wordnet),
        "definers": relations.definers(words, wordnet),
        "thesaurus": relations.thesaurus(words, sources),
        "homophones": relations.homophones(words, sources),
    }
    between_words["next"], between_words["previous"] = relations.neighbours(words, sources)
    fixed = relations.fixed_neighbours(words, sources)
    between_words["next_fixed"], between_words["previous_fixed"] = fixed
    for name, links in between_words.items():
        save_relation(folder / name, words, links, rows)

    np.save(
        folder / "traits.npy", np.round(255 * np.clip(_traits(words, sources), 0, 1)).astype("u1")
    )
    lines = [relations.concept_line(kind, key, wordnet) for kind, key in concept_rows]
    for name, text in (("words", words), ("concepts", lines)):
        (folder / f"{name}.txt").write_text("\n".join(text) + "\n", "utf-8", newline="\n")


def save_relation(stem: Path, words: list[str], links: Links[T], rows: Mapping[T, int]) -> None:
    """Writes what compiled.Relation reads."""
    entries = [
        sorted(rows[t] << 8 | round(255 * s) for t, s in links.get(word, {}).items() if t in rows)
        for word in words
    ]
    np.save(f"{stem}-counts.npy", np.array(list(map(len, entries)), "<u2"))
    np.save(f"{stem}.npy", np.array([entry for row in entries for entry in row], "<u4"))


def _numbered(links: Links[T]) -> dict[T, int]:
    targets = dict.fromkeys(target for found in links.values() for target in found)
    return {target: row for row, target in enumerate(targets)}


def _traits(words: list[str], sources: Sources) -> list[list[float]]:
    """A row of compiled.TRAITS for each word."""
    wordnet, (ranks, table) = sources.wordnet, sources.usage_vectors
    traits = []
    for word in words:
        senses = [key[0] for key in wordnet.senses(word)]
        lower, title = (ranks.get(form, len(table)) + 100 for form in (word, word.title()))
        traits.append(
            [
                sources.frequencies.get(word, 1.5) / 8,
                *(math.log1p(senses.count(pos)) / 4 for pos in PARTS_OF_SPEECH),
                0.5 + math.log(lower / title) / 8,
                any(wordnet.base_forms(word, pos) for pos in PARTS_OF_SPEECH),
            ]
        )
    return traits


if __name__ == "__main__":
    main()
