"""What the interface says about levels, kinds of link, hints and the last move."""

from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from grouping.engine.game import Game, Hint, Outcome
from grouping.engine.words import capitals


class Level(NamedTuple):
    number: str  # picks the colour in CSS
    name: Promise
    pips: str
    square: str


LEVELS = (
    Level("1", gettext_lazy("Easy"), "●", "🟩"),
    Level("2", gettext_lazy("Medium"), "●●", "🟦"),
    Level("3", gettext_lazy("Hard"), "●●●", "🟧"),
    Level("4", gettext_lazy("Tricky"), "●●●●", "🟪"),
)

MARK_NAMES = (
    gettext_lazy("circle"),
    gettext_lazy("triangle"),
    gettext_lazy("square"),
    gettext_lazy("diamond"),
)

KIND_HINTS = {
    "synonym": gettext_lazy("Its words mean much the same."),
    "kind": gettext_lazy("Its words are kinds of one thing."),
    "part": gettext_lazy("Its words are parts of one thing."),
    "place": gettext_lazy("Its words are found in one place."),
    "property": gettext_lazy("Its words name things that share a feature, an action or a theme."),
    "name": gettext_lazy("Its words are names."),
    "before": gettext_lazy("Its words all go before one other word."),
    "after": gettext_lazy("Its words all go after one other word."),
    "spelling": gettext_lazy("Look at the spelling, not the meaning."),
    "hidden": gettext_lazy("Its words have other words hidden in them."),
    "homophone": gettext_lazy("Say its words aloud."),
    "anagram": gettext_lazy("Rearrange the letters of its words."),
    "letter": gettext_lazy("Add, drop or change a letter in its words."),
}

_FIXED = {
    Outcome.NONE: gettext_lazy("Find four words that belong together."),
    Outcome.FULL: gettext_lazy("Four words are the most. Deselect one first."),
    Outcome.LOCKED: gettext_lazy("That word is already in a solved group."),
    Outcome.CLEARED: gettext_lazy("Selection cleared."),
    Outcome.TOO_FEW: gettext_lazy("Select four words first. That was no mistake."),
    Outcome.SHUFFLED: gettext_lazy("Shuffled."),
    Outcome.MARKED: gettext_lazy("Marked. Press the mark again to select its words."),
    Outcome.MANY_MARKED: gettext_lazy("More than four words bear that mark. Four are selected."),
    Outcome.UNMARKED: gettext_lazy("Mark removed."),
    Outcome.NOTHING_TO_MARK: gettext_lazy("Select some words, then choose a mark for them."),
    Outcome.NO_MORE_HINTS: gettext_lazy("That is every hint for this group."),
    Outcome.RESTARTED: gettext_lazy("Restarted. Find four words that belong together."),
    Outcome.DISCARDED: gettext_lazy("Your saved game could not be read, so this is a fresh one."),
    Outcome.OVERTAKEN: gettext_lazy("The board was out of date. Nothing was submitted."),
}


def status(game: Game, outcome: Outcome) -> str:
    if game.over:
        return _ending(game)
    if outcome is Outcome.SELECTION:
        return _("%(count)d of 4 selected.") % {"count": len(game.state.selected)}
    if outcome is Outcome.CORRECT:
        return _("Correct: %(label)s.") % {"label": game.puzzle.groups[game.solved[-1]].label}
    if outcome is Outcome.HINTED:
        return _("Hint for the easiest group left. %(hint)s") % {"hint": hint(game, game.hints[-1])}
    if outcome is Outcome.REPEATED:
        if game.is_one_away(game.state.selected):
            return _("You already tried those four: one away. No new mistake.")
        return _("You already tried those four. No new mistake.")
    if outcome in (Outcome.WRONG, Outcome.ONE_AWAY):
        verdict = _("One away!") if outcome is Outcome.ONE_AWAY else _("Not a group.")
        return f"{verdict} {_chances(game)}".strip()
    return str(_FIXED[outcome])


def hint(game: Game, taken: Hint) -> str:
    group = game.puzzle.groups[taken.group]
    first, second = map(capitals, group.words[:2])
    if taken.step == "kind":
        return str(KIND_HINTS.get(group.kind, KIND_HINTS["property"]))
    if taken.step == "word":
        return _("One of its words is %(word)s.") % {"word": first}
    if taken.step == "pair":
        return _("%(second)s goes with %(first)s.") % {"first": first, "second": second}
    return _("The link is “%(label)s”.") % {"label": group.label}


def _chances(game: Game) -> str:
    if game.rules.mistakes is None:
        return ""
    left = game.rules.mistakes - game.mistakes
    if left == 1:
        return _("The next mistake ends the game.")
    return ngettext("%(left)d mistake left.", "%(left)d mistakes left.", left) % {"left": left}


def _ending(game: Game) -> str:
    if game.won:
        return _("You won! All four groups are solved.")
    if game.revealed:
        return _("Game over: out of mistakes. Here are the answers.")
    return _("Deadlocked after two mistakes. Restart to try again.")
