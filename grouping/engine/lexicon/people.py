"""Derives surnames and first names from the categories in people-*.txt, which list whole names."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from grouping.engine.lexicon.base import Category

_TITLES = re.compile(
    r"^((sir|dame|lord|lady|earl of|king|queen|prince|princess|pope|saint|st|dr|doctor|mr|mrs|miss"
    r"|captain|general|admiral|inspector|professor|father)\.? )+"
)
_SUFFIX = re.compile(r" (jr|sr|[ivx]+)\.?$")
_EPITHET = re.compile(r" (the|of) .*")
_PARTICLES = re.compile(r" (da|de|del|della|der|di|dos|du|la|le|st\.?|ten|ter|van|von) ")
_NAMESAKES = re.compile(r"(?:surnames of )?famous ([A-Z]\w+?)s(?: and ([A-Z]\w+?)s)?")


class PersonName(NamedTuple):
    first: str  # either may be empty
    surname: str


def split_name(whole: str) -> PersonName:
    """Splits a name in lower case: "vincent van gogh" gives "vincent" and "van gogh"."""
    name = _EPITHET.sub("", _SUFFIX.sub("", _TITLES.sub("", whole)))
    first, _, rest = name.partition(" ")
    if not rest:
        # "henry viii" has no surname, "lord byron" no first name, and "pele" serves as both.
        if name == whole:
            return PersonName(name, name)
        return PersonName(name, "") if whole.startswith(name) else PersonName("", name)
    particle = _PARTICLES.search(name)
    surname = name[particle.start() + 1 :] if particle else rest.rpartition(" ")[2]
    return PersonName(first if len(first.strip(".")) > 1 else "", surname)


def lists_people(category: Category) -> bool:
    return category.topic.startswith("people-")


def name_categories(category: Category) -> Iterator[Category]:
    """The first names and the surnames of a category of people, as two more categories."""
    well_known, others = (list(map(split_name, c)) for c in (category.well_known, category.others))
    for part, sort in enumerate(("first names", "surnames")):
        best = dict.fromkeys(name[part] for name in well_known if name[part])
        rest = dict.fromkeys(n[part] for n in others if n[part] and n[part] not in best)
        if best or rest:
            label, topic = f"{sort} of {category.label}", category.topic.removeprefix("people-")
            yield replace(
                category, label=label, well_known=tuple(best), others=tuple(rest), topic=topic
            )


def people_in(category: Category) -> list[PersonName]:
    """The people whose two names a category gives, whole or under a label like "famous Toms"."""
    if lists_people(category):
        names = map(split_name, category.members)
        return [name for name in names if all(name) and name.first != name.surname]
    if namesakes := _NAMESAKES.fullmatch(category.label):
        firsts = [re.sub("(?<=[sx])e$", "", name.lower()) for name in namesakes.groups() if name]
        # Under "famous Carls and Karls" there is no telling who is which, so all take the first.
        return [PersonName(firsts[0], surname) for surname in category.members]
    return []
