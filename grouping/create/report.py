"""Prepares the check's report for its template."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from grouping.create.display import group_name
from grouping.engine import Group
from grouping.engine.words import capitals
from grouping.web.levels import LEVELS

if TYPE_CHECKING:
    from grouping.engine.maker.checking import Report


def shown_report(
    report: "Report", groups: Sequence[Group], shown: Callable[[str], str] = capitals
) -> dict[str, Any]:
    """The report with each word beside the level of its own group, as chips show it.

    Pass the puzzle's own `shown`, which knows its letter case.
    """
    levels = {word: LEVELS[number] for number, group in enumerate(groups) for word in group.words}

    def chips(words: Sequence[str]) -> list[dict[str, Any]]:
        return [{"word": shown(word), "level": levels[word]} for word in words]

    return {
        "facts": report,
        "groups": [
            group_name(number, groups)
            | {
                "proof": proof,
                "is_mislabelled": number in report.mislabelled,
                "is_unread": number in report.unread,
                "unlisted": chips(report.unlisted[number] if report.unlisted else ()),
            }
            for number, proof in enumerate(report.proofs)
        ],
        "overlaps": [
            {
                "words": chips([o.word]),
                "label": groups[o.group].label,
                "link": o.link,
                "is_named": o.group not in report.unread,
            }
            for o in report.overlaps
        ],
        "false_groups": [{"label": g.label, "words": chips(g.words)} for g in report.false_groups],
        "rival": [{"label": g.label, "words": chips(g.words)} for g in report.rival],
        "loose_rival": [{"label": g.label, "words": chips(g.words)} for g in report.loose_rival],
        "swaps": [
            {
                "words": list(map(shown, swap.words)),
                "labels": [groups[n].label for n in swap.groups],
                "known": swap.known,
            }
            for swap in report.swaps
        ],
        "has_unlisted": any(report.unlisted),
        "unknown": chips(report.unknown),
        "turns": [{"feedback": t.feedback, "words": chips(t.words)} for t in report.turns],
    }
