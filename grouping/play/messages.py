"""What the board says: of the last move, of hints, of a restart, and of the next puzzle."""

import unicodedata

from django.http import HttpRequest
from django.utils.formats import date_format
from django.utils.translation import get_language_bidi, gettext_lazy, ngettext
from django.utils.translation import gettext as _

from grouping.catalog import dailies
from grouping.conf import get_config
from grouping.engine.game import Game, Hint, Outcome
from grouping.engine.translation import as_opening
from grouping.web.hint_wording import kind_hint, pair_hint, word_hint
from grouping.web.word_lists import listed, number_words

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
        return found % {"label": _isolated(game.puzzle.groups[game.solved[-1]].label)}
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


def group_detail(game: Game, label: str, words: list[str], level: str) -> str:
    """Follows the status of a group just found, which names it unless the game is won."""
    detail = _("Its words are %(words)s. Level: %(level)s.") % {
        "words": listed(words),
        "level": level,
    }
    if game.won:
        return _("The last group is %(label)s.") % {"label": label} + " " + detail
    left = game.shape.groups - len(game.solved)
    to_find = ngettext("%(left)d group left.", "%(left)d groups left.", left) % {"left": left}
    return f"{detail} {to_find}"


def one_away_detail(words: list[str]) -> str:
    return _("All but one of these belong together: %(words)s.") % {"words": listed(words)}


def hint(game: Game, taken: Hint) -> str:
    group = game.puzzle.groups[taken.group]
    first, second = (_isolated(game.puzzle.shown(word)) for word in group.words[:2])
    if taken.step == "kind":
        return kind_hint(group.kind)
    if taken.step == "word":
        return word_hint(first)
    if taken.step == "pair":
        return pair_hint(first, second)
    return _("The link is “%(label)s”.") % {"label": _isolated(group.label)}


def presented() -> str:
    """On a projector, where groups may have been revealed and not found."""
    return _("That is every group.")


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
    return _("The next puzzle is due on %(date)s.") % {"date": date_format(day)}


def _isolated(text: str) -> str:
    """An author's text, kept from reordering a sentence that runs in the other direction."""
    if get_language_bidi() or any(unicodedata.bidirectional(c) in ("R", "AL") for c in text):
        return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"
    return text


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
    if get_config()["RESTART"] and not game.puzzle.classroom:
        return _("Deadlocked after two mistakes. Restart to try again.")
    return _("Deadlocked after two mistakes.")
