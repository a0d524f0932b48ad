"""A puzzle as the bytes inside a link, and back. docs/formats.md has both versions."""

import json
import re
import zlib
from collections.abc import Sequence
from string import ascii_lowercase
from typing import Any

from grouping.engine import Decoy, Group, Puzzle
from grouping.storage import letter_code
from grouping.storage.letter_code import END_OF_ITEM, END_OF_LIST

MAX_UNPACKED_BYTES = 32_768
# Links hold places in these tuples, so each may only grow at its end.
_RULES = ("standard", "strict", "unlimited")
_SWITCHES = ("hints", "proved", "graded", "keep_case", "classroom")
_TEXTS = ("title", "date", "author", "language", "intro", "dealt_as")
# Small letters have the short codes, so letters swap case where a style expects capitals:
# nowhere, everywhere, at the start of each text, or at the start of each word.
_CASE_STYLES = tuple(map(re.compile, ("(?!)", "[A-Za-z]+", "^[A-Za-z]", r"(?<![^ ])[A-Za-z]")))
_DEFLATED = 0x80


def pack(puzzle: Puzzle) -> bytes | None:
    """Version 2. None if the puzzle's text is over MAX_UNPACKED_BYTES."""
    groups = puzzle.groups
    label_style, labels = _fewest_capitals([group.label for group in groups])
    word_style, words = _fewest_capitals(puzzle.words)
    letter_of = dict(zip(puzzle.words, ascii_lowercase, strict=False))
    lists = [
        labels,
        words,
        [getattr(puzzle, name) for name in _TEXTS],
        ["".join(letter_of[word] for word in puzzle.layout)],
        [group.note for group in groups],
        [group.kind for group in groups],
        *([d.label, *(letter_of.get(w, f"={w}") for w in d.words)] for d in puzzle.decoys),
    ]
    text = END_OF_LIST.join(map(_joined, lists))
    text = text if puzzle.decoys else text.rstrip(END_OF_LIST)
    if len(text) > MAX_UNPACKED_BYTES:
        return None
    coded, deflated = letter_code.compress(text), zlib.compress(text, level=9, wbits=-15)
    form = label_style | word_style << 2 | _RULES.index(puzzle.rules) << 4
    switches = sum(bool(getattr(puzzle, name)) << bit for bit, name in enumerate(_SWITCHES))
    if len(deflated) < len(coded):
        return bytes([form | _DEFLATED, switches]) + deflated
    return bytes([form, switches]) + coded


def unpack(packed: bytes) -> Puzzle:
    """Version 2."""
    form, switches, body = packed[0], packed[1], packed[2:]
    text = zlib.decompress(body, wbits=-15) if form & _DEFLATED else letter_code.decompress(body)
    lists = [
        [item.decode() for item in items.split(END_OF_ITEM)] for items in text.split(END_OF_LIST)
    ]
    labels, words, texts, (layout,), notes, kinds = lists[:6] + [[""]] * (6 - len(lists))
    labels, words = _swap_case(labels, form & 3), _swap_case(words, form >> 2 & 3)
    word_at = dict(zip(ascii_lowercase, words, strict=False))
    size, blanks = len(words) // len(labels), [""] * len(labels)
    fields: dict[str, Any] = dict(zip(_TEXTS, texts, strict=False))
    fields |= {name: bool(switches >> bit & 1) for bit, name in enumerate(_SWITCHES)}
    described = enumerate(zip(labels, kinds + blanks, notes + blanks, strict=False))
    return Puzzle(
        groups=tuple(
            Group(label, tuple(words[number * size : (number + 1) * size]), kind, note)
            for number, (label, kind, note) in described
        ),
        layout=tuple(word_at[letter] for letter in layout),
        rules=_RULES[form >> 4 & 7],
        decoys=tuple(
            Decoy(label, tuple(word_at.get(item, item[1:]) for item in items))
            for label, *items in lists[6:]
        ),
        **fields,
    )


def unpack_version_1(text: str) -> Puzzle:
    title, author, rules, date, hints, proved, groups, layout, decoys, *later = json.loads(text)
    keep_case, dealt_as = later or (False, "")
    in_order = [word for _label, *words, _kind, _note in groups for word in words]
    return Puzzle(
        groups=tuple(
            Group(label, tuple(words), kind, note) for label, *words, kind, note in groups
        ),
        title=title,
        author=author,
        layout=tuple(in_order[place] for place in layout),
        rules=rules,
        hints=bool(hints),
        date=date,
        decoys=tuple(Decoy(label, tuple(words)) for label, *words in decoys),
        proved=bool(proved),
        keep_case=bool(keep_case),
        dealt_as=dealt_as,
    )


def _joined(texts: Sequence[str]) -> bytes:
    """Empty texts at the end are left out."""
    return END_OF_ITEM.join(text.encode() for text in texts).rstrip(END_OF_ITEM)


def _fewest_capitals(texts: Sequence[str]) -> tuple[int, list[str]]:
    styled = ((style, _swap_case(texts, style)) for style in range(len(_CASE_STYLES)))
    return min(styled, key=lambda choice: sum(map(str.isupper, "".join(choice[1]))))


def _swap_case(texts: Sequence[str], style: int) -> list[str]:
    """Doing this twice gives the texts back."""
    return [_CASE_STYLES[style].sub(lambda found: found[0].swapcase(), text) for text in texts]
