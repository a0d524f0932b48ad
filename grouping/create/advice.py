"""Runs the fairness check, and prepares what it found for maker/advice.html and report.html."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.utils.translation import gettext_lazy

from grouping.engine import Group, Puzzle
from grouping.web.levels import LEVELS

_VERDICTS = {
    "unfair": gettext_lazy("It has a second solution"),
    "doubtful": gettext_lazy("It may have a second solution"),
    "mislabelled": gettext_lazy("A label may not fit its words"),
    "proved": gettext_lazy("We know of only one solution"),
    "fair": gettext_lazy("We found no second solution"),
    "unjudged": gettext_lazy("It is ready to play, but we cannot judge it"),
}
_WARNINGS = ("unfair", "doubtful", "mislabelled")


def advice(puzzle: Puzzle) -> dict[str, Any]:
    """The verdict in words, and the findings with their words as players would see them."""
    from grouping.engine.maker.checking import check

    report = check(puzzle)
    labels = [group.label for group in puzzle.groups]
    levels = {word: LEVELS[n] for n, group in enumerate(puzzle.groups) for word in group.words}

    def listed(words: Iterable[str]) -> str:
        return ", ".join(map(puzzle.shown, words))

    def chips(words: Sequence[str]) -> list[dict[str, Any]]:
        return [{"word": puzzle.shown(word), "level": levels[word]} for word in words]

    def solution(groups: Sequence[Group]) -> list[dict[str, Any]]:
        return [
            {"label": g.label, "words": chips(g.words), "listed": listed(g.words)} for g in groups
        ]

    swaps = []
    for swap in report.swaps:
        moves = zip(swap.fits, map(puzzle.shown, swap.words), reversed(swap.groups), strict=True)
        surest_first = sorted(moves, key=lambda move: -move[0])
        words = [{"word": word, "label": labels[to]} for _, word, to in surest_first]
        swaps.append({"known": swap.known, "first": words[0], "second": words[1]})
    return {
        "facts": report,
        "verdict": _VERDICTS[report.verdict],
        "is_warning": report.verdict in _WARNINGS,
        "swaps": swaps,
        "rival": solution(report.rival),
        "loose_rival": solution(report.loose_rival),
        "mislabelled": [{"label": labels[n], "link": report.proofs[n]} for n in report.mislabelled],
        "groups": [
            {
                "label": label,
                "is_beyond_us": number in report.beyond_us,
                "is_read": number not in report.unread,
                "link": report.proofs[number],
                "unlisted": listed(report.unlisted[number]),
            }
            for number, label in enumerate(labels)
            if report.is_english and number not in report.mislabelled
        ],
        "overlaps": [{"word": listed([o.word]), "label": labels[o.group]} for o in report.overlaps],
        "false_groups": [{"label": g.label, "words": listed(g.words)} for g in report.false_groups],
        "unknown": listed(report.unknown) if report.is_english else "",
        "turns": [{"feedback": t.feedback, "words": chips(t.words)} for t in report.turns],
    }
