"""What the solver's page and its command say of hints, groups and guesses."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import combinations
from typing import TYPE_CHECKING

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from grouping.engine.consultation import Consultation, Guess, SolverHint, is_doubtful
from grouping.engine.puzzle import GROUP_SIZE
from grouping.engine.words import capitals
from grouping.web.hint_wording import kind_hint, pair_hint, word_hint

if TYPE_CHECKING:
    from grouping.engine.solver import Advice, Candidate, Respelling

FEEDBACK_NAMES = {
    "correct": gettext_lazy("Correct"),
    "one_away": gettext_lazy("One away"),
    "wrong": gettext_lazy("Wrong"),
}
TRY_FIRST = gettext_lazy(
    "Have a go yourself first, then try a hint. Solve shows every group, and you cannot unsee it."
)
_WORTH_A_HINT = 0.5  # a link less likely than this would mostly send a player the wrong way
_SETTLED = 0.9  # from this chance of a group, no word of it has a tenth of a chance elsewhere


def listed(words: Iterable[str]) -> str:
    return ", ".join(map(capitals, words))


def percent(probability: float) -> str:
    """Never 0% or 100%: the solver is not that sure."""
    if probability < 0.005:
        return _("under 1%")
    if probability > 0.99:
        return _("over 99%")
    return _("%(number)d%%") % {"number": max(1, round(100 * probability))}


def confidence(group: Candidate) -> str:
    if group.confirmed:
        is_guess = group.kind and not group.link_is_sure
        return _("Words confirmed, link guessed") if is_guess else _("Confirmed")
    return capfirst(_("%(percent)s likely") % {"percent": percent(group.probability)})


def warning(group: Candidate) -> str:
    return _("Doubtful: it may well be wrong.") if is_doubtful(group) else ""


def title(group: Candidate) -> str:
    if group.confirmed and not group.kind:
        return _("A group that you found")
    return capfirst(group.reason)


def link_hint(group: Candidate) -> str:
    """What to look for, with the same doubt as the title has."""
    hint = kind_hint(group.kind, group.clue)
    if group.link_is_sure or not group.kind:
        return hint
    is_unlikely = group.kind != "related" and group.link_probability < _WORTH_A_HINT
    if is_unlikely or len(group.strays) > 1:
        return _("The solver is not sure what sort of link its words have.")
    return _("The solver is not sure of the link. Its guess: %(hint)s") % {"hint": hint}


def hint_text(hint: SolverHint, group: Candidate) -> str:
    words = list(map(capitals, hint.words))
    if hint.step == "kind":
        return link_hint(group)
    if hint.step == "word":
        return word_hint(words[0])
    if hint.step == "pair":
        return pair_hint(*words)
    told = {"words": listed(group.words), "reason": group.reason}
    return _("The group is %(words)s: %(reason)s.") % told


def why(group: Candidate, consultation: Consultation, advice: Advice) -> list[str]:
    """The lines under "Why?". They name other groups' words, so hints must not show them."""
    if group.confirmed:
        return [_("You reported that the game accepted these four.")]
    if len(advice.groups) == 1:
        return [_("Only four tiles are left, so they are the last group."), link_hint(group)]

    def affinity(pair: tuple[str, str]) -> float:
        return round(consultation.affinity(advice, *pair), 3)

    surest = max(combinations(group.words, 2), key=affinity)
    first, second = map(capitals, surest)
    told = {"first": first, "second": second, "percent": percent(affinity(surest))}
    pair = _("%(first)s and %(second)s are its surest pair (%(percent)s).") % told
    return [link_hint(group), pair, _pull(group, advice)]


def _pull(group: Candidate, advice: Advice) -> str:
    """What draws a group apart. It is read from the red herrings, so the two always agree."""
    for herring in advice.herrings:
        if herring.word in group.words:
            rival = herring.groups[-1]
            return _("%(word)s may go with %(words)s instead (%(percent)s).") % {
                "word": capitals(herring.word),
                "words": listed(word for word in rival.words if word != herring.word),
                "percent": percent(rival.probability),
            }
    if group.probability >= _SETTLED:
        return _("None of its words is much drawn to another group.")
    return _("It may be wrong, but no one word of it has a likely home elsewhere.")


def unknown(advice: Advice) -> str:
    """Names the unknown tiles, but for those that a respelling asks about."""
    typos = [respelling.typed for respelling in advice.respellings]
    if not (words := [word for word in advice.unknown if word not in typos]):
        return ""
    return ngettext(
        "The solver does not know %(words)s, so it is less sure of its place.",
        "The solver does not know %(words)s, so it is less sure of their places.",
        len(words),
    ) % {"words": listed(words)}


def spelling_doubt(respelling: Respelling) -> str:
    return _("Check the spelling of %(typed)s. %(word)s would fit the board better.") % {
        "typed": capitals(respelling.typed),
        "word": respelling.word,
    }


def overturned(consultation: Consultation, advice: Advice) -> str:
    if len(consultation.standing(advice)) == len(consultation.hints):
        return ""
    return _("The solver has changed its mind, so it has withdrawn a hint.")


def words_read(count: int) -> str:
    return ngettext("%(count)d word was read:", "%(count)d words were read:", count) % {
        "count": count
    }


def guessed_words(guess: Guess) -> str:
    if len(guess.words) < GROUP_SIZE:
        return _("%(words)s and a solved word") % {"words": listed(guess.words)}
    return listed(guess.words)


def guess_text(guess: Guess) -> str:
    return f"{guessed_words(guess)}: {FEEDBACK_NAMES[guess.feedback]}"


def outlook(consultation: Consultation, advice: Advice) -> str:
    """What to do now, in a sentence, or nothing if the player has not asked."""
    if not advice.next_guess:
        return _("Every group is confirmed. Well done!")
    if words := consultation.to_try(advice):
        return _("Try next: %(words)s.") % {"words": listed(words)}
    return ""
