"""Takes bullets and numbering off a pasted list, but only where they run through all of it."""

import re
from itertools import pairwise

from grouping.engine.formats.splitting import unbullet, unnumber
from grouping.engine.puzzle import BOARD_SIZES

_NUMBERED = re.compile(r"[(#]?(\d{1,2})(?:([.):、．]\s*|\s[-–]\s)|\s+)(?=\S)")
_INLINE_NUMBER = re.compile(r"(?<![^\s,;])\(?(\d{1,2})[.)]\s+")
# A run of more numbers than this is numbering, even in one line or with no mark after each.
_LONG_COUNT = 5


def without_markers(lines: list[str]) -> list[str]:
    if len(lines) > BOARD_SIZES[0]:
        lines = [line for line in lines if not re.fullmatch(r"[-=*]{3,}", line)]
    return _numbered_inline(lines) or _unnumbered(_unbulleted(lines))


def _numbered_inline(lines: list[str]) -> list[str]:
    """The items of "1) OAK 2) ELM 3) …", or none for other text."""
    numbers = sorted(int(number) for line in lines for number in _INLINE_NUMBER.findall(line))
    if len(numbers) <= max(len(lines), _LONG_COUNT + 1) or not _count_up(numbers):
        return []
    return [item.strip(" \t,;") for line in lines for item in _INLINE_NUMBER.split(line)[2::2]]


def _unbulleted(lines: list[str]) -> list[str]:
    if all(re.match(r"[-*][^-*\s][^*]*$", line) for line in lines):  # with no space after them
        return _if_most(lines, [line[1:].strip() for line in lines])
    return _if_most(lines, list(map(unbullet, lines)))


def _unnumbered(lines: list[str]) -> list[str]:
    """The lines "1 OAK" and "2 ELM" are numbered, but "1 2 3 4" and "2 4 6 8" are tiles."""
    found = list(filter(None, map(_NUMBERED.match, lines)))
    is_plain = len(found) > _LONG_COUNT or all(match[2] for match in found)
    if is_plain and _count_up([int(match[1]) for match in found]):
        bare = {match.string: match.string[match.end() :] for match in found}
        return _if_most(lines, [bare.get(line, line) for line in lines])
    return _if_most(lines, [unnumber(x) if re.match(r"\(?\d\d?[.)]\s", x) else x for x in lines])


def _count_up(numbers: list[int]) -> bool:
    return bool(numbers) and numbers[0] <= 1 and all(b == a + 1 for a, b in pairwise(numbers))


def _if_most(lines: list[str], bare: list[str]) -> list[str]:
    """The bare lines if most had a marker; and those alone if they make a board."""
    marked = [after for before, after in zip(lines, bare, strict=True) if before != after]
    if len(marked) < 2 or 2 * len(marked) <= len(lines):
        return lines
    return marked if len(marked) in BOARD_SIZES else bare
