"""Learns which link to give as a reason, and how far to trust it, from the setters' own labels."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache

import numpy as np

from grouping.engine.lexicon.compiled import Floats, load_lexicon, unit
from grouping.engine.lexicon.index_categories import topic_rows
from grouping.engine.lexicon.vocabulary import singular
from grouping.engine.lexicon.word_forms import plain
from grouping.engine.solver.features import weighed
from grouping.engine.solver.findings import Reason
from grouping.engine.solver.reasons import Explainer
from grouping.engine.solver.scorer import Scorer
from tools.training.examples import Example

_WORDPLAY = re.compile(
    r"\b(start\w*|begin\w*|end(s|ing)?|homophones?|sounds? like|anagrams?|hid\w+|contain\w*|plus"
    r"|minus|letters?|backwards?|spelled|reversed|rhym\w+|palindromes?|changed|added|removed)\b"
)
_WORDPLAY_KINDS = ("spelling", "hidden", "homophone", "anagram", "letter")
# What setters call the rules that our labels spell out.
_RULE_NAMES = {"reversed": "palindrome", "rhyme": "rhym", "anagram": "anagram", "side by": "double"}
_BLANK = re.compile(r"_+|\.\.\.|…")
# Labels this alike agree half of the time, and the doubt fades over this much more.
_ALIKE, _FADE = 0.4, 0.06
_RIDGE = 2.0
_NEWTON_STEPS = 8


def agreement(reason: Reason, label: str) -> float:
    """About how likely it is that a reason gives the same link as the setter's label."""
    ours, theirs = reason.text.partition(" (")[0].lower(), label.lower()
    if ours == theirs:
        return 1.0
    if _BLANK.search(ours) or _BLANK.search(theirs):
        blank, other = (ours, theirs) if _BLANK.search(ours) else (theirs, ours)
        return float(not _stems(blank).isdisjoint(_stems(other)))
    if reason.kind in _WORDPLAY_KINDS and not reason.clue.endswith("-of-phrase"):
        if not _WORDPLAY.search(theirs):
            return 0.0
        if reason.kind == "spelling" or reason.clue == "rhyme":
            return float(_same_rule(ours, theirs))
        ours, theirs = (_WORDPLAY.sub("", text) for text in (ours, theirs))
    first, second = _vectors(ours), _vectors(theirs)
    if not (len(first) and len(second)):
        return 0.0
    likeness = unit(first.sum(axis=0)) @ unit(second.sum(axis=0))
    return float(1 / (1 + np.exp((_ALIKE - likeness) / _FADE)))


def _same_rule(ours: str, theirs: str) -> bool:
    names = (name for phrase, name in _RULE_NAMES.items() if phrase in ours)
    part = ours.rpartition(" with ")[2].removeprefix("contains ")
    return part in theirs or any(name in theirs for name in names)


def _stems(text: str) -> set[str]:
    return set(map(singular, plain(text).split())) - {"the", "a", "of"}


@cache
def _vectors(label: str) -> Floats:
    lexicon = load_lexicon()
    return lexicon.vectors("kin", list(topic_rows(label, lexicon)))


def fit_judges(examples: Sequence[Example], scorer: Scorer) -> dict[str, Floats]:
    """For each table of links, a logistic regression of the agreement on the link's evidence."""
    evidence, targets = defaultdict(list), defaultdict(list)
    for example in examples:
        explainer = Explainer(weighed(example.seen, scorer.weighers), {})
        groups, setters = example.groups, example.puzzle.groups
        for options in explainer.options(groups):
            for at, row, seen in zip(options.groups, options.rows, options.evidence, strict=True):
                if reason := explainer.worded(groups[at], options.table, row):
                    evidence[options.table].append(seen)
                    targets[options.table].append(agreement(reason, setters[at].label))
    return {
        table: _logistic(np.array(evidence[table]), np.array(targets[table])) for table in evidence
    }


def _logistic(inputs: Floats, targets: Floats) -> Floats:
    weights, ridge = np.zeros(inputs.shape[1]), _RIDGE * np.eye(inputs.shape[1])
    for _ in range(_NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-inputs @ weights))
        curvature = (inputs.T * (chances * (1 - chances))) @ inputs + ridge
        weights -= np.linalg.solve(curvature, inputs.T @ (chances - targets) + ridge @ weights)
    return weights.astype(np.float32)
