"""How a message names a place in a file: by its line, row or record."""

from dataclasses import dataclass, replace

from grouping.engine.formats.fields import quote
from grouping.engine.translation import gettext


@dataclass(frozen=True)
class Unit:
    """What a file's numbers count. Its wording is translated once, not for each of the rows."""

    kind: str
    opening: str
    inside: str
    one: str
    several: str
    sheet: str = ""

    def subject(self, number: int) -> str:
        """To open a sentence: "Line 3"."""
        return self.opening % {"number": number}

    def mention(self, number: int) -> str:
        """Inside a sentence: "line 3"."""
        return self.inside % {"number": number}

    def span(self, first: int, last: int) -> str:
        """The place of a whole entry: "Lines 3–6"."""
        wording = self.one if first == last else self.several
        return wording % {"number": first, "first": first, "last": last, "sheet": self.sheet}


def by_line() -> Unit:
    one, several = gettext("Line %(number)d"), gettext("Lines %(first)d–%(last)d")
    return Unit("line", one, gettext("line %(number)d"), one, several)


def by_record() -> Unit:
    one, several = gettext("Record %(number)d"), gettext("Records %(first)d–%(last)d")
    return Unit("record", one, gettext("record %(number)d"), one, several)


def by_row(sheet: str | None = None) -> Unit:
    one, several = gettext("Row %(number)d"), gettext("Rows %(first)d–%(last)d")
    unit = Unit("row", one, gettext("row %(number)d"), one, several)
    if sheet is None:
        return unit
    return replace(
        unit,
        one=gettext("Sheet %(sheet)s, row %(number)d"),
        several=gettext("Sheet %(sheet)s, rows %(first)d–%(last)d"),
        sheet=quote(sheet),
    )


def at_place(place: str, problem: str) -> str:
    # Translators: The place is such as "Lines 3–6", and the problem is one or more sentences.
    return gettext("%(place)s: %(problem)s") % {"place": place, "problem": problem}
