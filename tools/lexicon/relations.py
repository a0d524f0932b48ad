"""Compiles the relations between words. Each maps a word to {target: strength from 0 to 1}."""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from typing import TypeVar

from grouping.engine.lexicon.word_forms import plain
from tools.lexicon.sources import Sources
from tools.lexicon.vocabulary import COMMON
from tools.lexicon.wordnet import PARTS_OF_SPEECH, WordNet

T = TypeVar("T", bound=Hashable)
Links = dict[str, dict[T, float]]

_GRAMMAR_WORDS = 60  # the commonest words pair with anything
_PARTNERS = 25_000  # only words this common can be what four tiles share
_MAX_DEPTH = 5


def bases(words: list[str], wordnet: WordNet) -> Links[str]:
    return {
        word: {base: 1.0 for pos in PARTS_OF_SPEECH for base in wordnet.base_forms(word, pos)}
        for word in words
    }


def senses(words: list[str], wordnet: WordNet) -> Links[str]:
    """Only common words bring a sense in, but any word may share it."""
    kept = {key for word in words[:COMMON] for key in wordnet.senses(word)}
    return {
        word: {key: _prominence(rank) for key, rank in wordnet.senses(word).items() if key in kept}
        for word in words
    }


def concepts(words: list[str], wordnet: WordNet) -> Links[tuple[str, str]]:
    """Targets are (kind, synset)."""
    links: Links[tuple[str, str]] = defaultdict(dict)
    for word in words:
        for key, rank in wordnet.senses(word).items():
            for concept, closeness in _concepts_of(key, wordnet):
                _raise_to(links[word], concept, closeness * _prominence(rank))
    return _weigh_by_rarity(links)


def concept_line(kind: str, key: str, wordnet: WordNet) -> str:
    lemmas = wordnet.synsets[key].lemmas
    name = lemmas[0]
    if kind == "synonym":
        return f"synonym|each can mean “{name}”"
    if kind == "part":
        return f"part|parts or members of “{name}”"
    if kind == "topic":
        return f"property|terms from {name}"
    label = {"n": f"kinds of {name}", "v": f"ways to {name}"}.get(key[0])
    return f"kind|{label}" if label else f"synonym|each means much the same as “{name}”"


def _concepts_of(key: str, wordnet: WordNet) -> Iterator[tuple[tuple[str, str], float]]:
    synset = wordnet.synsets[key]
    yield ("synonym", key), 1.0
    yield from ((("part", whole), 0.9) for whole in synset.linked("#p", "#m", "#s"))
    yield from ((("topic", topic), 0.9) for topic in synset.linked(";c"))
    yield from ((("kind", near), 0.9) for near in synset.linked("&", "$", "^"))
    level = [key]
    for depth in range(_MAX_DEPTH + 1):
        yield from ((("kind", above), 0.95 - 0.04 * depth) for above in level)
        level = [above for below in level for above in wordnet.synsets[below].linked("@", "@i")]


def definers(words: list[str], wordnet: WordNet) -> Links[str]:
    common = set(words[_GRAMMAR_WORDS:_PARTNERS])
    links: Links[str] = defaultdict(dict)
    for word in words:
        for key, rank in wordnet.senses(word).items():
            synset = wordnet.synsets[key]
            above = [wordnet.synsets[other].lemmas[0] for other in synset.linked("@", "&")[:2]]
            tokens = plain(synset.definition).split() + [plain(w) for w in (*synset.lemmas, *above)]
            for token in tokens:
                base = token if token in wordnet.index else wordnet.base_forms(token, "n")[:1]
                if (name := "".join(base)) in common:
                    _raise_to(links[word], name, _prominence(rank))
    return _weigh_by_rarity(links)


def thesaurus(words: list[str], sources: Sources) -> Links[str]:
    heads = set(words[:_PARTNERS])
    entries = set(words[:COMMON]) | {word for word in words if " " in word}
    links: Links[str] = defaultdict(dict)
    for head, listed in sources.thesaurus.items():
        if head in heads:
            for word in entries.intersection([head, *listed]):
                links[word][head] = 1.0
    return _weigh_by_rarity(links)


def neighbours(words: list[str], sources: Sources) -> tuple[Links[str], Links[str]]:
    """The words that often come after each word, and before it."""
    pairs = {
        pair: min(1.0, (min(lift, 3.5) + 0.8 * (min(share, -5.5) + 7.5)) / 4.5)
        for pair, (lift, share) in sources.word_pairs.items()
        if lift > 0.7
    }
    return _both_ways({pair: s for pair, s in pairs.items() if s > 0.2}, words)


def fixed_neighbours(words: list[str], sources: Sources) -> tuple[Links[str], Links[str]]:
    """The same for closed compounds, and for phrases that a dictionary lists."""
    frequencies, wordnet = sources.frequencies, sources.wordnet.index
    listed = {*wordnet, *(word for entry in sources.thesaurus.values() for word in entry)}
    pairs: dict[tuple[str, str], float] = {}
    for phrase in sorted(listed):
        if len(parts := phrase.split()) == 2:
            lift, _ = sources.word_pairs.get((parts[0], parts[1]), (0, 0))
            pairs[parts[0], parts[1]] = min(1.0, 0.6 + 0.15 * max(lift, 0))
    for word, frequency in frequencies.items():
        for cut in range(3, len(word) - 2):
            halves = word[:cut], word[cut:]
            if all(half in wordnet and frequencies.get(half, 0) > 3 for half in halves):
                strength = 0.15 + 0.15 * min(frequency, 3) + 0.4 * (word in listed)
                # Three letters are often just a syllable.
                _raise_to(pairs, halves, strength - 0.15 * (min(map(len, halves)) == 3))
    return _both_ways(pairs, words)


def homophones(words: list[str], sources: Sources) -> Links[str]:
    alike = defaultdict(list)
    spoken = {
        word: {" ".join(way).replace("2", "1") for way in sources.sounds.get(word, ())}
        for word in words
    }
    for word, ways in spoken.items():
        for way in ways:
            alike[way].append(word)
    return {
        word: {other: 1.0 for way in sorted(ways) for other in alike[way] if other != word}
        for word, ways in spoken.items()
    }


def rhymes(words: list[str], sources: Sources) -> Links[str]:
    """Targets are the sounds from the last stressed vowel on."""
    links: Links[str] = defaultdict(dict)
    for word in words:
        for way in sources.sounds.get(word, ()):
            if stressed := [at for at, sound in enumerate(way) if sound[-1] in "12"]:
                links[word][" ".join(way[stressed[-1] :]).replace("2", "1")] = 1.0
    return _weigh_by_rarity(links)


def _both_ways(
    pairs: dict[tuple[str, str], float], words: list[str]
) -> tuple[Links[str], Links[str]]:
    partners = set(words[_GRAMMAR_WORDS:_PARTNERS])
    after: Links[str] = defaultdict(dict)
    before: Links[str] = defaultdict(dict)
    for (first, second), strength in pairs.items():
        if second in partners:
            after[first][second] = strength
        if first in partners:
            before[second][first] = strength
    return _weigh_by_rarity(after, 0.5), _weigh_by_rarity(before, 0.5)


def _prominence(rank: int) -> float:
    return 1 - 0.08 * math.log2(1 + rank)


def _raise_to(strengths: dict[T, float], target: T, strength: float) -> None:
    strengths[target] = max(strength, strengths.get(target, 0))


def _weigh_by_rarity(links: Links[T], effect: float = 1.0) -> Links[T]:
    """Weakens targets that many words have, and drops those that too few have to make a group."""
    holders = Counter(target for targets in links.values() for target in targets)
    rarity = {
        target: 1 - effect * max(0, math.log(count / 8)) / 8
        for target, count in holders.items()
        if 3 <= count <= 4000
    }
    return {
        word: {target: s * rarity[target] for target, s in targets.items() if target in rarity}
        for word, targets in links.items()
    }
