"""Reads the solver's form, and writes a consultation back into its hidden fields."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from django.http import QueryDict
from django.utils.translation import gettext as _

from grouping.engine import InputError
from grouping.engine.consultation import FEEDBACK, STEPS, Consultation, Guess, SolverHint
from grouping.engine.feedback import Feedback
from grouping.engine.formats import Paste, read_paste
from grouping.engine.puzzle import BOARD_SIZES, GROUP_SIZE, MAX_TILE_LENGTH
from grouping.engine.words import word_key
from grouping.solve.mending import carry_over, dropped_guesses

_TAB = "\t"  # separates the words of a field: a tidied word has none
_VERBS = (
    "hint", "solve", "suggest", "hide", "show", "edit", "undo", "suggested", "ticked", "respell",
)  # fmt: skip
# What the box keeps while the words are changed. "was" holds the words that the rest refer to.
_PROGRESS = ("was", "view", "suggested", "guess", "hint", "since")
_FIELDS = ("words", "action", "tile", "solved", *_PROGRESS)
_LONGEST_ENTRY = (GROUP_SIZE + 1) * (MAX_TILE_LENGTH + 1)  # a guess or a hint, with its head


class Action(NamedTuple):
    verb: str
    detail: str  # a report's feedback, the place of a guess to undo, or "place:word" to respell


def own_fields(posted: QueryDict) -> QueryDict:
    """The fields that the page sends, without any that a host or a caller has added."""
    form = QueryDict(mutable=True)
    for name in filter(posted.__contains__, _FIELDS):
        form.setlist(name, posted.getlist(name))
    return form


def read_action(form: QueryDict) -> Action:
    """A form that names no button gets a hint, which spoils least."""
    verb, _colon, detail = form.get("action", "hint").partition(":")
    return Action(verb if verb in _VERBS else "show", detail)


def read_text(form: QueryDict) -> str:
    """The pasted text with plain line breaks, so that its size does not depend on the browser."""
    return form.get("words", "").replace("\r\n", "\n")


def read_board(text: str) -> Paste:
    """The words to solve. Four will do, since the last group still has a link to name."""
    return read_paste(text, last_group=True, is_phrase=_is_phrase)


def _is_phrase(text: str) -> bool:
    # Imported here, since playing must not load the lexicon.
    from grouping.engine.lexicon.compiled import load_lexicon
    from grouping.engine.lexicon.word_forms import plain

    return plain(text) in load_lexicon().rows


def with_tiles_parted(form: QueryDict, words: Sequence[str]) -> QueryDict:
    """If only the lexicon could tell the tiles apart, the form with commas between them."""
    if " ".join(words).split() != read_text(form).split():
        return form  # what was not read as tiles must stay in the box, to be mended
    with suppress(InputError):
        if read_paste(read_text(form), last_group=True).words == list(words):
            return form
    parted = form.copy()
    parted["words"] = box_text(words)
    return parted


def is_from_box(form: QueryDict) -> bool:
    return "was" in form or "view" not in form


def read_with_notes(form: QueryDict) -> tuple[Consultation, list[str]]:
    """The consultation, and sentences on how the text was read. Raises InputError."""
    paste = read_board(read_text(form))
    words = tuple(paste.words)
    earlier_words = tuple(form.get("was", "").split(_TAB))
    if len(earlier_words) in (GROUP_SIZE, *BOARD_SIZES):
        consultation, changes = carry_over(_progress(form, earlier_words), words)
        return consultation, [*paste.notes, *changes]
    consultation = _progress(form, words)
    dropped = len(consultation.guesses) < len(form.getlist("guess"))
    return consultation, [*paste.notes, *[dropped_guesses()] * dropped]


def as_typed(form: QueryDict) -> QueryDict:
    """The form that shows the box as it was when this one was sent from it."""
    typed = form.copy()
    typed["action"] = "edit"
    return typed


def respelt(form: QueryDict, action: Action, words: Sequence[str]) -> QueryDict:
    """The form as it would be had the player mended that word in the box, and carried on."""
    place, _colon, word = action.detail.partition(":")
    mended = form.copy()
    mended["words"] = box_text([word if str(at) == place else w for at, w in enumerate(words)])
    mended["was"], mended["action"] = _TAB.join(words), "show"
    return mended


def read_ticked(form: QueryDict, words: Sequence[str]) -> tuple[str, ...]:
    ticked = set(form.getlist("tile"))
    return tuple(word for place, word in enumerate(words) if str(place) in ticked)


def read_guess(form: QueryDict, action: Action, consultation: Consultation) -> Guess:
    ticked = read_ticked(form, consultation.words)
    words = consultation.suggested if action.verb == "suggested" else ticked
    if action.verb == "ticked" and "solved" in form and len(words) < GROUP_SIZE:
        if len(words) < GROUP_SIZE - 1:
            raise InputError(
                _(
                    "Select the other three words of the guess. If it held two or more solved "
                    "words, it says nothing about those that are left."
                )
            )
    elif len(words) != GROUP_SIZE:
        message = _("Select the four words that you guessed. You have selected %(count)d.")
        raise InputError(message % {"count": len(words)})
    if action.detail not in FEEDBACK:
        raise InputError(_("Say whether the guess was correct, one away or wrong."))
    guess = Guess(words, Feedback(action.detail))
    if not guess.is_possible:
        raise InputError(_("A guess that held a word of another group cannot have been correct."))
    return guess


def hidden_fields(text: str, consultation: Consultation) -> list[tuple[str, str]]:
    return [
        ("words", text),
        ("view", "solution" if consultation.shows_all else "hints"),
        ("suggested", _TAB.join(consultation.suggested)),
        *(("guess", _TAB.join([said, *words])) for words, said in consultation.guesses),
        *(("hint", _TAB.join([hint.kind, *hint.words])) for hint in consultation.hints),
        ("since", str(consultation.guesses_before_hint)),
    ]


def box_fields(form: QueryDict) -> list[tuple[str, str]]:
    """The hidden fields beside the box, which keep the reports and hints while words change."""
    fields = [
        (name, value)
        for name in _PROGRESS
        for value in form.getlist(name)
        if name == "was" or len(value) <= _LONGEST_ENTRY
    ]
    if not is_from_box(form):
        with suppress(InputError):
            fields.append(("was", _TAB.join(read_board(read_text(form)).words)))
    return fields


def box_text(words: Sequence[str]) -> str:
    """The words in the plainest layout that the paste reader gives back unchanged."""
    rows = (", ".join(words[at : at + GROUP_SIZE]) for at in range(0, len(words), GROUP_SIZE))
    layouts = ["\n".join(rows), "\n".join(words), json.dumps(list(words), ensure_ascii=False)]
    for text in layouts:
        with suppress(InputError):
            if read_board(text).words == list(words):
                return text
    return layouts[0]


def _progress(form: QueryDict, words: tuple[str, ...]) -> Consultation:
    """Skips any guess or hint that is damaged or names a word that is not among these."""
    spelling = {word_key(word): word for word in words}
    reports = (
        Guess(named, Feedback(said))
        for said, named in _entries(form, "guess", spelling)
        if said in FEEDBACK
    )
    guesses = tuple(guess for guess in reports if guess.is_possible)
    hints = [
        SolverHint(kind, named)
        for kind, named in _entries(form, "hint", spelling)
        if len(named) in STEPS
    ]
    suggested = _on_board(form.get("suggested", "").split(_TAB), spelling) or ()
    counts = {str(count): count for count in range(len(guesses))}
    return Consultation(
        words,
        guesses=guesses,
        hints=tuple(dict.fromkeys(hints))[: len(words) // GROUP_SIZE],
        suggested=suggested if len(suggested) == GROUP_SIZE else (),
        shows_all=form.get("view") == "solution",
        guesses_before_hint=counts.get(form.get("since", ""), len(guesses)),
    )


def _entries(
    form: QueryDict, name: str, spelling: dict[str, str]
) -> Iterator[tuple[str, tuple[str, ...]]]:
    for value in form.getlist(name):
        head, *named = value.split(_TAB, GROUP_SIZE + 1)
        if len(value) <= _LONGEST_ENTRY and (found := _on_board(named, spelling)) is not None:
            yield head, found


def _on_board(named: Sequence[str], spelling: dict[str, str]) -> tuple[str, ...] | None:
    """The board's own spelling of each word, or None unless they are different words of it."""
    if len(named) > GROUP_SIZE:
        return None
    found = tuple(spelling.get(word_key(word), "") for word in named)
    return found if all(found) and len(set(found)) == len(found) else None
