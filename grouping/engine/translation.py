"""Translation of the engine's messages. They stay in English until a translator is set.

The names are those that `makemessages` looks for. Nothing translated may be kept between calls,
since the language can change with each request.
"""

from collections.abc import Callable


def gettext_noop(message: str) -> str:
    """Marks a message for the catalogue, to be passed to gettext() when it is shown."""
    return message


def _english_plural(singular: str, plural: str, count: int) -> str:
    return singular if count == 1 else plural


_translate: Callable[[str], str] = gettext_noop
_translate_plural: Callable[[str, str, int], str] = _english_plural


def set_translator(single: Callable[[str], str], plural: Callable[[str, str, int], str]) -> None:
    """Takes functions with the signatures of gettext() and ngettext()."""
    global _translate, _translate_plural
    _translate, _translate_plural = single, plural


def gettext(message: str) -> str:
    return _translate(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translate_plural(singular, plural, count)


def as_opening(sentence: str) -> str:
    """With a capital, for a sentence that may start with a placeholder such as "group 2"."""
    return sentence[:1].upper() + sentence[1:]


def figure(count: int) -> str:
    """With the language's own mark between thousands: in German "1,000" is one."""
    thousands, units = divmod(count, 1000)
    if thousands <= 0:
        return str(count)
    # Translators: a number such as 1,000.
    pattern = gettext("%(thousands)s,%(units)s")
    return pattern % {"thousands": figure(thousands), "units": f"{units:03}"}
