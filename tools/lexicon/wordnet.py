"""Reads WordNet's database files."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from grouping.engine.lexicon.word_forms import plain

PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_ENDINGS = {
    "n": "s: ses:s xes:x zes:z ches:ch shes:sh men:man ies:y",
    "v": "s: ies:y es:e es: ed:e ed: ing:e ing:",
    "a": "er: est: er:e est:e",
    "r": "",
}


@dataclass(frozen=True)
class Synset:
    lemmas: tuple[str, ...]  # as WordNet spells them
    pointers: tuple[tuple[str, str], ...]  # (symbol, key of the other synset)
    definition: str
    topic: int  # the lexicographer's file: animal, food, motion, ...

    def linked(self, *symbols: str) -> list[str]:
        return [key for symbol, key in self.pointers if symbol in symbols]


class WordNet:
    """Synsets by a key of part of speech and offset, such as “n02084071”."""

    def __init__(self, folder: Path) -> None:
        self.synsets: dict[str, Synset] = {}
        self.index: dict[str, dict[str, list[str]]] = defaultdict(dict)
        self._irregular: dict[tuple[str, str], list[str]] = {}
        for pos, name in PARTS_OF_SPEECH.items():
            for line in _lines(folder / f"data.{name}"):
                self.synsets[pos + line[:8]] = _synset(line)
            for fields in map(str.split, _lines(folder / f"index.{name}")):
                keys = [pos + offset for offset in fields[-int(fields[2]) :]]
                self.index[plain(fields[0])].setdefault(pos, []).extend(keys)
            for form, *bases in map(str.split, _lines(folder / f"{name}.exc")):
                self._irregular[plain(form), pos] = [plain(base) for base in bases]
        self.index = dict(self.index)

    def base_forms(self, word: str, pos: str) -> list[str]:
        """The dictionary words of which this is an inflection."""
        endings = (rule.split(":") for rule in _ENDINGS[pos].split())
        guesses = self._irregular.get((word, pos)) or [
            word.removesuffix(old) + new
            for old, new in endings
            if word.endswith(old) and len(word) > len(old) + 1 and not word.endswith("ss")
        ]
        return [g for g in dict.fromkeys(guesses) if g != word and pos in self.index.get(g, {})]

    def senses(self, word: str) -> dict[str, int]:
        """The word's synsets, each with its rank within its part of speech, commonest 0."""
        ranks: dict[str, int] = {}
        for pos in PARTS_OF_SPEECH:
            for form in (word, *self.base_forms(word, pos)[:1]):
                for rank, key in enumerate(self.index.get(form, {}).get(pos, ())):
                    ranks.setdefault(key, rank)
        return ranks

    def describe(self, key: str) -> str:
        """A short text for an encoder to read."""
        synset = self.synsets[key]
        return f"{', '.join(synset.lemmas[:3])}: {' '.join(synset.definition.split()[:14])}"


def _lines(path: Path) -> list[str]:
    return [line for line in path.read_text("latin-1").splitlines() if not line.startswith(" ")]


def _synset(line: str) -> Synset:
    head, _, gloss = line.partition(" | ")
    fields = head.split()
    end = 4 + 2 * int(fields[3], 16)
    lemmas = (re.sub(r"\(\w+\)$", "", lemma).replace("_", " ") for lemma in fields[4:end:2])
    pointers = (
        (fields[at], fields[at + 2].replace("s", "a") + fields[at + 1])
        for at in range(end + 1, end + 1 + 4 * int(fields[end]), 4)
    )
    return Synset(tuple(lemmas), tuple(pointers), gloss.split(";")[0].strip(), int(fields[1]))
