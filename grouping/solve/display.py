"""The context of the solver's page. Among hints, it holds only what has been revealed."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING, Any, NamedTuple

from django.utils.translation import gettext_lazy

from grouping.engine.consultation import STEPS, Consultation, SolverHint
from grouping.engine.words import capitals
from grouping.solve import messages as say
from grouping.web.lettering import Lettering, lettering
from grouping.web.levels import LEVELS, Level

if TYPE_CHECKING:
    from grouping.engine.solver import Advice, Candidate, Partition

_COMING_STEPS = {
    "word": gettext_lazy("One of its words"),
    "pair": gettext_lazy("A pair"),
    "group": gettext_lazy("The whole group"),
}


class ProposedBand(NamedTuple):
    level: Level
    title: str
    words: str
    confidence: str
    warning: str
    confirmed: bool
    why: list[str]


class LevelledWord(NamedTuple):
    """A word, with the level of the group that the best partition has it in."""

    word: str
    level: Level


class TickableTile(NamedTuple):
    text: Lettering
    ticked: bool
    level: Level | None  # once its group is confirmed


def display(consultation: Consultation, advice: Advice, ticked: Collection[str]) -> dict[str, Any]:
    to_try = consultation.to_try(advice)
    found = {word: _level(g) for g in advice.groups if g.confirmed for word in g.words}
    partitions = (advice.groups, *(other.groups for other in advice.runners_up))
    tried = (g for groups in partitions for g in groups if set(g.words) == set(to_try))
    return {
        "finished": not advice.next_guess,
        "only_group": len(advice.groups) == 1,  # so it has no chance or level to tell
        "unknown": say.unknown(advice),
        "respellings": [
            {
                "doubt": say.spelling_doubt(each),
                "word": each.word,
                "place": consultation.words.index(each.typed),
            }
            for each in advice.respellings
        ],
        "to_try": [lettering(word) for word in to_try],
        "to_try_group": next((_band(group) for group in tried), None),
        "tiles": [
            TickableTile(lettering(w), w in ticked, found.get(w)) for w in consultation.words
        ],
    } | (_solution if consultation.shows_all else _hints)(consultation, advice)


def differences(other: Partition, advice: Advice) -> list[Candidate]:
    """The groups of a runner-up that the best partition lacks."""
    best = [set(group.words) for group in advice.groups]
    return [group for group in other.groups if set(group.words) not in best]


def tenths(probability: float) -> int:
    """A cell of the heat map: one digit."""
    return min(9, int(10 * probability))


def _hints(consultation: Consultation, advice: Advice) -> dict[str, Any]:
    hints = consultation.open_hints(advice)
    told = [group for hint, group in hints.items() if hint.step == "group"]
    under_way = [_ladder(h, group, advice) for h, group in hints.items() if h.step != "group"]
    return {
        "bands": [_band(group) for group in [g for g in advice.groups if g.confirmed] + told],
        "ladder": under_way[0] if under_way else None,
        "has_hint": consultation.has_hint(advice),
        "overturned": say.overturned(consultation, advice),
    }


def _ladder(hint: SolverHint, group: Candidate, advice: Advice) -> dict[str, Any]:
    coming = [_COMING_STEPS[step] for count, step in STEPS.items() if count > len(hint.words)]
    return {
        "told": [say.hint_text(step, group) for step in hint.steps],
        "coming": coming if len(advice.groups) > 1 else [gettext_lazy("Its link")],
        "confidence": say.confidence(group),
        "warning": say.warning(group),
    }


def _solution(consultation: Consultation, advice: Advice) -> dict[str, Any]:
    placed = {
        w: LevelledWord(capitals(w), _level(group)) for group in advice.groups for w in group.words
    }
    return {
        "bands": [_band(group, say.why(group, consultation, advice)) for group in advice.groups],
        "all_right": say.percent(advice.probability),
        "herrings": [
            {"placed": placed[herring.word], "homes": [_band(group) for group in herring.groups]}
            for herring in advice.herrings
        ],
        "runners_up": [_runner_up(other, advice, placed) for other in advice.runners_up],
        "heat": [
            {
                "placed": placed[word],
                "cells": [
                    None if other == word else tenths(consultation.affinity(advice, word, other))
                    for other in placed
                ],
            }
            for word in placed
        ],
    }


def _runner_up(other: Partition, advice: Advice, placed: dict[str, LevelledWord]) -> dict[str, Any]:
    return {
        "percent": say.percent(other.probability),
        "groups": [
            {"title": say.title(group), "words": [placed[word] for word in group.words]}
            for group in differences(other, advice)
        ],
    }


def _band(group: Candidate, why: list[str] | None = None) -> ProposedBand:
    return ProposedBand(
        level=_level(group),
        title=say.title(group),
        words=say.listed(group.words),
        confidence=say.confidence(group),
        warning=say.warning(group),
        confirmed=group.confirmed,
        why=why or [],
    )


def _level(group: Candidate) -> Level:
    return LEVELS[group.level]
