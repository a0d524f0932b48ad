"""Reads what sort of link a category is from the wording of its label.

A hint is worded from the kind, so a kind that the label plainly contradicts is overruled.
"""

import re

_PLACE = r"(?:(?:found|seen) )?(?:in|on|at|inside|under|along|aboard) "
_ABOUT_WORDS = r"\b(?:words|terms|jargon|slang|abbreviations|verbs|adjectives|phrases|calls)\b"
# Common nouns that head a label among the names, as in "chemical elements".
_NOT_NAMES = (
    "animals|birds|classes|coins|colou?rs|currencies|elements|emblems|emotions|foods"
    "|languages|letters|mobs|months|symbols|things|tokens|types|units"
)
_PEOPLE = "actors|people|scientists|writers|champions|pioneers"
_ENDS_HEAD = r"(?:$| (?:of|in|on|at|with|that|named|met|by|past|old|and)\b)"

# The first pattern that a label matches gives its kind.
_KINDS = [
    (kind, re.compile(pattern))
    for kind, pattern in (
        ("kind", r"(?:kinds|types|styles|varieties|breeds) of |parts of speech"),
        ("part", r"(?:parts|sections|layers|components|ingredients|stages) of |steps in "),
        ("place", rf"(?:things )?{_PLACE}"),
        (
            "property",
            rf"(?:things|what|ways|associated|for|gear) "
            rf"|(?!first names|British places).*{_ABOUT_WORDS}",
        ),
        ("name", rf"(?:[\w-]+ ){{0,2}}(?:{_PEOPLE}){_ENDS_HEAD}"),
    )
]
_COMMON_NOUN = re.compile(
    rf"(?:(?!(?:fictional|famous|mythical|named|for|in|of) )\S+ ){{0,2}}"
    rf"(?:{_NOT_NAMES}){_ENDS_HEAD}"
)
# Where the label says more than any kind does. The solver's hints use these: see `Candidate.clue`.
_LANGUAGES = "French|German|Spanish|Italian|Latin|Welsh|Japanese|Dutch|Russian|Greek|Portuguese"
_CLUES = [
    (clue, re.compile(pattern))
    for clue, pattern in (
        ("first-of-phrase", r"first words of "),
        ("last-of-phrase", r"last words of "),
        ("part-of-phrase", r"words in .*titles|.* title words|halves of |(?:names|places) after "),
        ("meanings", r"what .* (?:can|might) (?:mean|stand for|refer to)"),
        ("short", r"(?:abbreviated|clipped) |.*(?: abbreviations| codes)\b"),
        (
            "foreign",
            rf"(?:words|ways) .* abroad$|(?:English )?words (?:borrowed )?from (?!myth)"
            rf"|.* (?:{_LANGUAGES}) words"
            rf"|(?:{_LANGUAGES}) (?:words|numbers|colou?rs|days|months|animals|verbs|adjectives)",
        ),
        ("terms", r".* (?:terms|jargon)$"),
    )
]
_NEEDS_NOUN = re.compile(
    rf"{_PLACE}|(?:associated|for|found|seen|worn|hung|carried|brought|removed|washed|left|made) "
)
_NAMES_WORDS = re.compile(
    r"(?:[\w-]+ ){0,2}(?:slang|words|ways|cries|sounds|idioms|expressions|verbs|terms|names)"
    r" (?:for|of|to|that|meaning|from)\b|(?:slang|words|ways|cries|sounds|idioms|expressions) "
    r"|\w+ that mean |(?:archaic|British|Australian|poetic|regional) "
)


def kind_of(label: str, written: str) -> str:
    """The kind that a label shows, or else the one written beside it."""
    if written in ("synonym", "before", "after"):
        return written
    for kind, pattern in _KINDS:
        if pattern.match(label):
            return kind
    if written == "name" and _COMMON_NOUN.match(label):
        return "kind"
    return "property" if written == "place" else written


def clue_of(label: str) -> str:
    return next((clue for clue, pattern in _CLUES if pattern.match(label)), "")


def lists_fragments(label: str) -> bool:
    """Whether the members are words of longer names. No setter would take a piece of those."""
    return clue_of(label).endswith("-of-phrase")


def as_noun(label: str) -> str:
    """A label that can follow "homophones of": "on a diploma" gives "things on a diploma"."""
    return f"things {label}" if _NEEDS_NOUN.match(label) else label


def names_words(label: str) -> bool:
    """Whether a label of synonyms names them, as "slang for money" does and "money" does not."""
    return bool(_NAMES_WORDS.match(label))
