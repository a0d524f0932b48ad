"""The solver's form: a consultation to hidden fields and back, and the button pressed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.http import QueryDict
from django.utils.translation import gettext as _

from grouping.engine import InputError
from grouping.engine.consultation import FEEDBACK, STEPS, Consultation, Guess, SolverHint
from grouping.engine.formats import read_words
from grouping.engine.puzzle import GROUP_SIZE
from grouping.engine.words import word_key

_TAB = "\t"  # parts the words of a field: a tidied word has none
_VERBS = ("hint", "solve", "suggest", "hide", "show", "edit", "undo", "suggested", "ticked")


class Action(NamedTuple):
    verb: str
    detail: str  # the feedback of a report, or the place of the guess to undo


def read_action(form: QueryDict) -> Action:
    """A form that names no button gets what spoils least."""
    verb, _colon, detail = form.get("action", "hint").partition(":")
    return Action(verb if verb in _VERBS else "show", detail)


def read_text(form: QueryDict) -> str:
    """With one kind of line break, so that the limit does not depend on how it was sent."""
    return form.get("words", "").replace("\r\n", "\n")


def read_consultation(form: QueryDict) -> Consultation:
    """Leaves out whatever is not about these words, since the player may have changed them."""
    words = tuple(read_words(read_text(form)))
    guesses = [
        Guess(named, feedback)
        for feedback, named in _entries(form, "guess", words)
        if feedback in FEEDBACK and len(named) == GROUP_SIZE
    ]
    hints = [
        SolverHint(kind, named)
        for kind, named in _entries(form, "hint", words)
        if len(named) in STEPS
    ]
    suggested = _on_board(form.get("suggested", "").split(_TAB), words) or ()
    return Consultation(
        words,
        guesses=tuple(guesses),
        hints=tuple(dict.fromkeys(hints))[: len(words) // GROUP_SIZE],
        suggested=suggested if len(suggested) == GROUP_SIZE else (),
        shows_all=form.get("view") == "solution",
    )


def read_ticked(form: QueryDict, words: Sequence[str]) -> tuple[str, ...]:
    ticked = set(form.getlist("tile"))
    return tuple(word for place, word in enumerate(words) if str(place) in ticked)


def read_guess(form: QueryDict, action: Action, consultation: Consultation) -> Guess:
    ticked = read_ticked(form, consultation.words)
    words = consultation.suggested if action.verb == "suggested" else ticked
    if len(words) != GROUP_SIZE:
        message = _("Select the four words that you guessed. You have selected %(count)d.")
        raise InputError(message % {"count": len(words)})
    if action.detail not in FEEDBACK:
        raise InputError(_("Say whether the guess was correct, one away or wrong."))
    return Guess(words, action.detail)


def hidden_fields(text: str, consultation: Consultation) -> list[tuple[str, str]]:
    return [
        ("words", text),
        ("view", "solution" if consultation.shows_all else "hints"),
        ("suggested", _TAB.join(consultation.suggested)),
        *(("guess", _TAB.join([said, *words])) for words, said in consultation.guesses),
        *(("hint", _TAB.join([kind, *words])) for kind, words in consultation.hints),
    ]


def _entries(
    form: QueryDict, name: str, words: Sequence[str]
) -> Iterator[tuple[str, tuple[str, ...]]]:
    for value in form.getlist(name):
        head, *named = value.split(_TAB, GROUP_SIZE + 1)
        if (found := _on_board(named, words)) is not None:
            yield head, found


def _on_board(named: Sequence[str], words: Sequence[str]) -> tuple[str, ...] | None:
    """The board's own spelling of each, if they are different words of it."""
    if len(named) > GROUP_SIZE:
        return None
    spelling = {word_key(word): word for word in words}
    found = tuple(spelling.get(word_key(word), "") for word in named)
    return found if all(found) and len(set(found)) == len(found) else None
