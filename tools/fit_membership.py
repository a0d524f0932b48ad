"""Fits the weights of the membership estimate: python -m tools.fit_membership

Each example hides one category of the base, and asks whether a word is one of its members.
"""

import json
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from grouping.engine.lexicon.base import BLANK_KINDS, Category, load_categories
from grouping.engine.lexicon.compiled import Floats
from grouping.engine.lexicon.index import categories_of
from grouping.engine.lexicon.membership import WEIGHTS_FILE
from grouping.engine.lexicon.membership_clues import Clues, facts_of
from grouping.engine.lexicon.word_classes import class_of, classes_named

CATEGORIES = 3000
_SHOWN = 4  # members that the estimate is given
_ASKED = 2  # members that it is asked about, beside twice as many near misses and strangers each
_SMALLEST = 10
_RIDGE = 1.0
_STEPS = 12

Example = tuple[dict[str, float], bool]


def main() -> None:
    dice = random.Random(0)
    usable = [
        category
        for category in load_categories()
        if category.kind not in BLANK_KINDS and len(category.members) >= _SMALLEST
        if not category.solver_only or category.topic.startswith("classroom")
    ]
    strangers = [word for category in usable for word in category.well_known]
    examples: dict[str, list[Example]] = {"named": [], "unnamed": []}
    for category in dice.sample(usable, CATEGORIES):
        for regime, example in _examples(category, strangers, dice):
            examples[regime].append(example)
    weights = {regime: _fitted(regime, rows) for regime, rows in examples.items()}
    WEIGHTS_FILE.write_text(json.dumps(weights, indent=2) + "\n", "utf-8")


def _examples(
    category: Category, strangers: Sequence[str], dice: random.Random
) -> Iterator[tuple[str, Example]]:
    chosen = dice.sample(category.members, len(category.members))
    shown = chosen[:_SHOWN]
    # Every outsider is in some other category. If members were not, that alone would tell.
    asked = [word for word in chosen[_SHOWN:] if len(facts_of(word).homes) > 1][:_ASKED]
    senses = classes_named(category.label)
    hidden = frozenset({category.label, *(sense.label for sense in senses)})
    members = set(category.members).union(*(sense.members for sense in senses))
    outsiders = [
        word
        for _ in range(2 * _ASKED)
        for word in (_near_miss(category, members, dice), dice.choice(strangers))
        if word and word not in members
    ]
    lacking = replace(
        class_of(category), members=tuple(m for m in category.members if m not in asked)
    )
    for regime, named in (("named", lacking), ("unnamed", None)):
        clues = Clues(category.label, shown, named, hidden)
        for word in (*asked, *outsiders):
            yield regime, (clues.of(word), word in asked)


def _near_miss(category: Category, members: set[str], dice: random.Random) -> str:
    """A word that shares another category with one of the members."""
    homes = categories_of(dice.choice(category.members))
    words = [w for c in homes if c.kind not in BLANK_KINDS for w in c.members if w not in members]
    return dice.choice(words) if words else ""


def _fitted(regime: str, examples: list[Example]) -> dict[str, float]:
    names = [*examples[0][0], "bias"]
    clues = np.array([[*found.values(), 1] for found, _ in examples], np.float32)
    truth = np.array([member for _, member in examples], np.float32)
    cut = len(truth) * 4 // 5
    said = clues[cut:] @ _logistic(clues[:cut], truth[:cut]) > 0
    right = truth[cut:][said].sum()
    print(
        f"{regime}: on {len(said):,} examples from other categories, even odds "
        f"find {right / truth[cut:].sum():.0%} of members; "
        f"{right / said.sum():.0%} of finds are right"
    )
    return dict(zip(names, _logistic(clues, truth).astype(float).round(3).tolist(), strict=True))


def _logistic(clues: Floats, truth: Floats) -> Floats:
    """Ridge logistic regression, by Newton's method."""
    weights = np.zeros(clues.shape[1], np.float32)
    for _ in range(_STEPS):
        chance = 1 / (1 + np.exp(-clues @ weights))
        curvature = (clues.T * chance * (1 - chance)) @ clues + _RIDGE * np.eye(len(weights))
        weights -= np.linalg.solve(curvature, clues.T @ (chance - truth) + _RIDGE * weights)
    return weights


if __name__ == "__main__":
    main()
