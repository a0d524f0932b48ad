"""What the board says: of the last move, of hints, of a restart, and of the next puzzle."""

import math
from datetime import timedelta

from django.http import HttpRequest
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from grouping.catalog import dailies
from grouping.conf import get_config
from grouping.engine.game import Game, Hint, Outcome
from grouping.engine.translation import as_opening
from grouping.web.hint_wording import kind_hint, pair_hint, word_hint
from grouping.web.word_lists import number_words

MARK_NAMES = (
    gettext_lazy("circle"),
    gettext_lazy("triangle"),
    gettext_lazy("square"),
    gettext_lazy("diamond"),
)

_FIXED = {
    Outcome.NONE: gettext_lazy("Find %(size)s words that belong together."),
    Outcome.FULL: gettext_lazy("%(size)s words are the most. Deselect one first."),
    Outcome.LOCKED: gettext_lazy("That word is already in a solved group."),
    Outcome.CLEARED: gettext_lazy("Selection cleared."),
    Outcome.TOO_FEW: gettext_lazy("Select %(size)s words first. That was no mistake."),
    Outcome.SHUFFLED: gettext_lazy("Shuffled."),
    Outcome.MARKED: gettext_lazy("Marked. Press the mark again to select its words."),
    Outcome.MANY_MARKED: gettext_lazy("More words bear that mark. Only %(size)s are selected."),
    Outcome.UNMARKED: gettext_lazy("Mark removed."),
    Outcome.NOTHING_TO_MARK: gettext_lazy("Select some words, then choose a mark for them."),
    Outcome.NO_MORE_HINTS: gettext_lazy("That is every hint for this group."),
    Outcome.RESTARTED: gettext_lazy("Restarted. Find %(size)s words that belong together."),
    Outcome.DISCARDED: gettext_lazy("Your saved game could not be read, so this is a fresh one."),
    Outcome.REPLACED: gettext_lazy("This puzzle has been replaced, so this is a fresh game."),
    Outcome.OVERTAKEN: gettext_lazy("The board was out of date. Nothing was submitted."),
    Outcome.ASKED_TO_RESTART: gettext_lazy("Nothing is cleared until you confirm."),
    Outcome.KEPT_PLAYING: gettext_lazy("Your game is as you left it."),
}


def status(game: Game, outcome: Outcome) -> str:
    if game.over:
        return _ending(game)
    selected, size = len(game.state.selected), game.shape.size
    if selected > size:
        return ngettext(
            "Too many words are selected. Deselect one.",
            "Too many words are selected. Deselect %(count)d.",
            selected - size,
        ) % {"count": selected - size}
    if outcome in (Outcome.SELECTION, Outcome.TOO_MANY):
        return _("%(count)d of %(all)d selected.") % {"count": selected, "all": size}
    if outcome in (Outcome.CORRECT, Outcome.REVEALED):
        found = (
            _("Correct: %(label)s.") if outcome is Outcome.CORRECT else _("Revealed: %(label)s.")
        )
        return found % {"label": game.puzzle.groups[game.solved[-1]].label}
    if outcome is Outcome.HINTED:
        return _("Hint for the easiest group left. %(hint)s") % {"hint": hint(game, game.hints[-1])}
    if outcome in (Outcome.WRONG, Outcome.ONE_AWAY):
        verdict = _("One away!") if outcome is Outcome.ONE_AWAY else _("Not a group.")
        return f"{verdict} {_chances(game)}".strip()
    if outcome is Outcome.REPEATED and game.is_one_away(game.state.selected):
        message = _("You already tried those %(size)s: one away. No new mistake.")
    elif outcome is Outcome.REPEATED:
        message = _("You already tried those %(size)s. No new mistake.")
    else:
        message = str(_FIXED[outcome])
    return as_opening(message % number_words(game.shape))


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


def recalled() -> str:
    return _("You finished this one earlier. Your record keeps the result, but not the guesses.")


def restart_question(game: Game, *, daily: bool) -> str:
    if game.over and daily:
        return _("Play this one again? Your first result stays, to see and to share.")
    if game.over:
        return _("Play this one again? This result will be cleared.")
    if daily:
        return _("Start again? Your groups and marks will go. Mistakes and hints still count.")
    return _("Start again? Your groups, guesses and marks will go.")


def next_due(request: HttpRequest | None) -> str:
    day = dailies.site_series().following(dailies.today(request))
    if day is None:
        return _("No further puzzle is scheduled yet.")
    wait = dailies.time_until(day, request)
    if day > dailies.today(request) + timedelta(days=1):
        return _("The next puzzle is due on %(date)s.") % {"date": date_format(day)}
    hours, minutes = divmod(math.ceil(wait / timedelta(minutes=1)), 60)
    return _("The next puzzle is due on %(date)s, in %(hours)d h %(minutes)d min.") % {
        "date": date_format(day),
        "hours": hours,
        "minutes": minutes,
    }


def _chances(game: Game) -> str:
    if game.rules.mistakes is None:
        return ""
    left = game.rules.mistakes - game.mistakes
    if left == 1:
        return _("The next mistake ends the game.")
    return ngettext("%(left)d mistake left.", "%(left)d mistakes left.", left) % {"left": left}


def _ending(game: Game) -> str:
    if game.won:
        return _("You won! All %(groups)s groups are solved.") % number_words(game.shape)
    if game.revealed:
        return _("Game over: out of mistakes. Here are the answers.")
    if get_config()["RESTART"]:
        return _("Deadlocked after two mistakes. Restart to try again.")
    return _("Deadlocked after two mistakes.")
