"""Takes bullets and numbering off a pasted list, but only where they run through it."""

import re

from grouping.engine.formats.splitting import BULLET

_NUMBER = re.compile(r"[(#]?(\d{1,2})(?:([.):、．]\s*|\s[-–]\s)|\s+)(?=\S)")
_INLINE_NUMBER = re.compile(r"(?<![^\s,;])\(?(\d{1,2})[.)]\s+")
# A run of more numbers than this is numbering, even in one line or with no mark after each.
_LONG_COUNT = 5


def without_markers(lines: list[str]) -> list[str]:
    """Where most lines have a marker, one that has none is a title or a remark, and goes too."""
    inline = sorted(int(number) for line in lines for number in _INLINE_NUMBER.findall(line))
    if len(inline) > max(len(lines), _LONG_COUNT) and _count_up(inline):  # 1) OAK 2) ELM
        return [item.strip(" \t,;") for line in lines for item in _INLINE_NUMBER.split(line)[2::2]]
    if all(re.match(r"[-*][^-*\s][^*]*$", line) for line in lines):  # with no space after them
        return _if_most(lines, [line[1:] for line in lines])
    lines = _if_most(lines, [bare for line in lines if (bare := BULLET.sub("", line)) != line])
    found = list(filter(None, map(_NUMBER.match, lines)))
    # "1 OAK" and "2 ELM" are numbered, but "1 2 3 4" and "2 4 6 8" are tiles.
    is_plain = len(found) > _LONG_COUNT or all(match[2] for match in found)
    if not (is_plain and _count_up([int(match[1]) for match in found])):
        found = [match for match in found if re.fullmatch(r"[.)]\s+", match[2] or "")]
    return _if_most(lines, [match.string[match.end() :] for match in found])


def _count_up(numbers: list[int]) -> bool:
    return any(numbers == list(range(start, start + len(numbers))) for start in (0, 1))


def _if_most(lines: list[str], bare: list[str]) -> list[str]:
    return bare if len(bare) > max(1, len(lines) / 2) else lines
