"""What the interface says about the last move and its hints."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from grouping.engine.game import Game, Hint, Outcome
from grouping.web.hint_wording import kind_hint, pair_hint, word_hint

MARK_NAMES = (
    gettext_lazy("circle"),
    gettext_lazy("triangle"),
    gettext_lazy("square"),
    gettext_lazy("diamond"),
)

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
    first, second = map(game.puzzle.shown, group.words[:2])
    if taken.step == "kind":
        return kind_hint(group.kind)
    if taken.step == "word":
        return word_hint(first)
    if taken.step == "pair":
        return pair_hint(first, second)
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
