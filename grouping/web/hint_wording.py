"""The wording of a hint, the same in the game and in the solver."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

KIND_HINTS = {
    "synonym": gettext_lazy("Its words mean much the same."),
    "kind": gettext_lazy("Its words are kinds of one thing."),
    "part": gettext_lazy("Its words are parts of one thing."),
    "place": gettext_lazy("Its words belong to one place or occasion."),
    "property": gettext_lazy("Its words share a feature, an action or a theme."),
    "name": gettext_lazy("Its words are names or titles."),
    "before": gettext_lazy("Its words all go before one other word."),
    "after": gettext_lazy("Its words all go after one other word."),
    "spelling": gettext_lazy("Look at the spelling, not the meaning."),
    "hidden": gettext_lazy("Its words have other words hidden in them."),
    "homophone": gettext_lazy("Say its words aloud."),
    "anagram": gettext_lazy("Rearrange the letters of its words."),
    "letter": gettext_lazy("Add, drop or change a letter in its words."),
    # Only the solver has these two.
    "related": gettext_lazy("Its words are related in meaning."),
    "": gettext_lazy("The solver sees no link in it: its words are what is left over."),
}
# Where the solver knows more than the kind, which alone would mislead. See `Candidate.clue`.
_CLUE_HINTS = {
    "start": gettext_lazy("Look at how its words start."),
    "first-word": gettext_lazy("Look at how its words start."),
    "end": gettext_lazy("Look at how its words end."),
    "last-word": gettext_lazy("Look at how its words end."),
    "first-sound": gettext_lazy("Say the start of each of its words aloud."),
    "last-sound": gettext_lazy("Say the end of each of its words aloud."),
    "reversal": gettext_lazy("Read its words backwards."),
    "beginning": gettext_lazy("Its words are the starts of longer words."),
    "first-of-phrase": gettext_lazy("Its words each begin a longer name or phrase."),
    "last-of-phrase": gettext_lazy("Its words each end a longer name or phrase."),
    "part-of-phrase": gettext_lazy("Its words each belong to a longer name or phrase."),
    "meanings": gettext_lazy("Its words are meanings of one word, letter or sign."),
    "short": gettext_lazy("Its words are short for something."),
    "foreign": gettext_lazy("Its words have to do with another language."),
    "terms": gettext_lazy("Its words are terms from one field."),
    "rhyme": gettext_lazy("Its words rhyme."),
}


def kind_hint(kind: str, clue: str = "") -> str:
    return str(_CLUE_HINTS.get(clue) or KIND_HINTS.get(kind, KIND_HINTS["property"]))


def word_hint(word: str) -> str:
    return _("One of its words is %(word)s.") % {"word": word}


def pair_hint(first: str, second: str) -> str:
    return _("%(second)s goes with %(first)s.") % {"first": first, "second": second}
