"""How a message names a place in a file: by its line, row or record."""

from dataclasses import dataclass

from grouping.engine.formats.fields import quote
from grouping.engine.translation import gettext


@dataclass(frozen=True)
class Unit:
    """What a file's numbers count. Its wording is translated once, not for each of the rows."""

    inside: str
    one: str
    several: str
    sheet: str = ""

    def mention(self, number: int) -> str:
        """Inside a sentence: "line 3"."""
        return self.inside % {"number": number}

    def span(self, first: int, last: int = 0) -> str:
        """To open a sentence: "Line 3" or "Lines 3–6"."""
        wording = self.several if last > first else self.one
        return wording % {"number": first, "first": first, "last": last, "sheet": self.sheet}


def by_line() -> Unit:
    one, several = gettext("Line %(number)d"), gettext("Lines %(first)d–%(last)d")
    return Unit(gettext("line %(number)d"), one, several)


def by_record() -> Unit:
    one, several = gettext("Record %(number)d"), gettext("Records %(first)d–%(last)d")
    return Unit(gettext("record %(number)d"), one, several)


def by_row(sheet: str = "") -> Unit:
    one, several = gettext("Row %(number)d"), gettext("Rows %(first)d–%(last)d")
    if sheet:
        one = gettext("Sheet %(sheet)s, row %(number)d")
        several = gettext("Sheet %(sheet)s, rows %(first)d–%(last)d")
    return Unit(gettext("row %(number)d"), one, several, sheet and quote(sheet))


def at_place(place: str, problem: str) -> str:
    # Translators: The place is such as "Lines 3–6", and the problem is one or more sentences.
    return gettext("%(place)s: %(problem)s") % {"place": place, "problem": problem}
