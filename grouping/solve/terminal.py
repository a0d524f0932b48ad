"""The solver's page as plain text and as JSON, for a terminal."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from grouping.engine.consultation import Consultation, SolverHint
from grouping.engine.words import capitals
from grouping.solve import messages as say
from grouping.solve.display import differences, tenths
from grouping.web.levels import LEVELS

if TYPE_CHECKING:
    from grouping.engine.solver import Advice, Candidate


def as_text(consultation: Consultation, advice: Advice) -> str:
    if consultation.shows_all:
        parts = [_groups(advice), _herrings(advice), _runners_up(advice)]
    else:
        parts = [_hint(hint, group) for hint, group in consultation.open_hints(advice).items()]
    notes = [say.overturned(consultation, advice), say.unknown(advice)]
    notes += map(say.spelling_doubt, advice.respellings)
    paragraphs = [*map("\n".join, parts), *notes, say.outlook(consultation, advice)]
    return "\n\n".join(filter(None, paragraphs))


def as_data(consultation: Consultation, advice: Advice) -> dict[str, Any]:
    """The output of --json. With --hints, it holds only what those hints reveal."""
    data: dict[str, Any] = {
        "words": consultation.words,
        "guesses": [guess._asdict() for guess in consultation.guesses],
    }
    if consultation.shows_all:
        return data | asdict(advice)
    hints = [
        step._asdict()
        | {"step": step.step, "text": say.hint_text(step, group), "probability": group.probability}
        for hint, group in consultation.open_hints(advice).items()
        for step in hint.steps
    ]
    respellings = list(map(asdict, advice.respellings))
    return data | {"hints": hints, "unknown": advice.unknown, "respellings": respellings}


def why(consultation: Consultation, advice: Advice) -> str:
    """The reasoning behind each group, and the heat map."""
    lines = []
    for group in advice.groups:
        lines.append(say.listed(group.words))
        lines += [f"  {line}" for line in say.why(group, consultation, advice)]
    lines += ["", "The chance in ten that two words share a group (columns in the rows' order):"]
    for word in (word for group in advice.groups for word in group.words):
        blocks = (
            " ".join(
                "\\" if other == word else str(tenths(consultation.affinity(advice, word, other)))
                for other in group.words
            )
            for group in advice.groups
        )
        lines.append(f"  {'  '.join(blocks).replace('0', '.')}  {capitals(word)}")
    return "\n".join(lines)


def guesses(consultation: Consultation) -> str:
    numbered = enumerate(consultation.guesses, 1)
    return "\n".join(f"{number}. {say.guess_text(guess)}" for number, guess in numbered)


def _hint(hint: SolverHint, group: Candidate) -> Iterator[str]:
    yield f"Look for this group ({say.confidence(group).lower()}). {say.warning(group)}".strip()
    for number, step in enumerate(hint.steps, 1):
        yield f"  {number}. {say.hint_text(step, group)}"


def _groups(advice: Advice) -> Iterator[str]:
    if len(advice.groups) == 1:
        (group,) = advice.groups
        yield f"The last group is {say.listed(group.words)}. {say.title(group)}."
        return
    if advice.next_guess:
        chance = say.percent(advice.probability)
        yield f"Likely easiest first. The chance that all are right is {chance}."
    for group in advice.groups:
        yield f"  {LEVELS[group.level].name!s:<10}{say.listed(group.words)}"
        yield f"{'':12}{say.title(group)}. {say.confidence(group)}. {say.warning(group)}".rstrip()


def _herrings(advice: Advice) -> Iterator[str]:
    for herring in advice.herrings:
        yield f"Red herring: {capitals(herring.word)} is torn between"
        for group in herring.groups:
            yield f"  {say.listed(group.words)}: {group.reason} ({say.percent(group.probability)})"


def _runners_up(advice: Advice) -> Iterator[str]:
    if advice.runners_up:
        yield "Runners-up, with only the groups that differ:"
    for other in advice.runners_up:
        differing = " / ".join(say.listed(group.words) for group in differences(other, advice))
        yield f"  {say.percent(other.probability):<10}{differing}"
