"""Carries a player's reports and hints over to a board whose words they have changed."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import product

from django.utils.translation import gettext as _

from grouping.engine.consultation import Consultation, Guess, SolverHint
from grouping.engine.feedback import Feedback
from grouping.engine.puzzle import GROUP_SIZE
from grouping.engine.words import capitals, word_key

_MOST_TYPOS = 4  # with more new words than this, or half of them new, it is another board
_MOST_REPLACED = 1  # with more words replaced than this, the answer is not the one that was seen
_LEAST_LIKENESS = 0.5  # the share of letters that a typo has in common with its correction


def carry_over(old: Consultation, words: tuple[str, ...]) -> tuple[Consultation, list[str]]:
    """The consultation on the new words, and sentences on what was respelt or dropped."""
    spelling = _new_spellings(old.words, words)
    # A board that has only lost words has lost its solved groups.
    shrunk = len(spelling) == len(words) < len(old.words)
    is_same_board = len(words) - len(spelling) <= _MOST_REPLACED

    def respelt(named: Sequence[str]) -> tuple[str, ...]:
        return tuple(spelling[word] for word in named if word in spelling)

    def still_applies(guess: Guess) -> bool:
        left = len(respelt(guess.words))
        can_lose_one = shrunk and guess.feedback != Feedback.CORRECT
        return left == len(guess.words) or (can_lose_one and left == GROUP_SIZE - 1)

    def is_whole(named: Sequence[str]) -> bool:
        """A hint that names no word could be about any word of the board."""
        return all(word in spelling for word in named or old.words)

    new = Consultation(
        words,
        guesses=tuple(Guess(respelt(g.words), g.feedback) for g in old.guesses if still_applies(g)),
        hints=tuple(h._replace(words=respelt(h.words)) for h in old.hints if is_whole(h.words)),
        suggested=respelt(old.suggested) if is_whole(old.suggested) else (),
        shows_all=old.shows_all and is_same_board,
        guesses_before_hint=sum(map(still_applies, old.guesses[: old.guesses_before_hint])),
    )
    entries: list[Guess | SolverHint] = [*old.guesses, *old.hints]
    named = {word for entry in entries for word in entry.words}
    notes = [
        _("%(old)s is now %(new)s in your reports and hints.")
        % {"old": capitals(before), "new": capitals(after)}
        for before, after in spelling.items()
        if before in named and word_key(before) != word_key(after)
    ]
    if len(new.guesses) < len(old.guesses):
        notes.append(dropped_guesses())
    if old.shows_all and not is_same_board:
        notes.append(_("This is a different board, so its answer is not shown until you ask."))
    return new, notes


def dropped_guesses() -> str:
    return _("Guesses with words that are no longer on the board were dropped.")


def _new_spellings(old: Sequence[str], new: Sequence[str]) -> dict[str, str]:
    """Each old word that is still on the board, as it is spelt now."""
    added = {word_key(word): word for word in new}
    spelling = {word: added.pop(word_key(word)) for word in old if word_key(word) in added}
    if len(added) > _MOST_TYPOS or 2 * len(added) >= len(new):
        return spelling
    pairs = product((word for word in old if word not in spelling), added)
    scored = [
        (SequenceMatcher(None, word_key(word), key).ratio(), word, key) for word, key in pairs
    ]
    for likeness, word, key in sorted(scored, reverse=True):
        if likeness >= _LEAST_LIKENESS and word not in spelling and key in added:
            spelling[word] = added.pop(key)
    return spelling
