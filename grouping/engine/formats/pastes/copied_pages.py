"""Finds the board in a copy of a whole page. A word such as SHUFFLE may still be a tile."""

import re
from collections import Counter
from itertools import filterfalse, groupby, takewhile

from grouping.engine.errors import InputError
from grouping.engine.formats.fields import name_key
from grouping.engine.formats.splitting import COMMA, SEPARATORS, split
from grouping.engine.puzzle import BOARD_SIZES, GROUP_SIZE, MAX_LABEL_LENGTH, TILE_COUNT
from grouping.engine.translation import gettext

# Lines that a game's page has and a board does not.
_CHROME = re.compile(
    r"(?:create|find|make|form) (?:\w+ )?groups? of (?:four|4|five|three)\b.*"
    r"|(?:mistakes|lives|guesses|attempts|tries) (?:remaining|left)\b.*"
    r"|(?:mistakes|score|lives|time|streak) ?: ?[\d●•⚫❤].*"
    r"|(?:shuffle ?)?(?:deselect all|clear selection)(?: ?submit.*)?|submit four|how to play\??"
    r"|skip to (?:main )?content|view results|privacy policy|contact us"
    r"|terms of (?:service|use|sale)"
    r"|(?:connections|puzzle|game) (?:#|no\. ?)\d.*|https?://\S+|(?:©|copyright ©?) ?\d{4}.*"
    r"|[●•⚫○ ]{3,}",
    re.IGNORECASE,
)
_HEADING = re.compile(
    r"^# |\b(?:words|puzzle|board|quiz|tiles|of the (?:day|week))\b|\d, 20\d\d$|^20\d\d-\d\d-\d\d$",
    re.IGNORECASE,
)
# Each of these may just as well be a tile.
_BUTTONS = {
    *("shuffle", "submit", "deselect", "clear", "restart", "reset", "hint", "hints", "share"),
    *("menu", "help", "settings", "stats", "statistics", "archive", "login", "signin", "back"),
    *("subscribe", "play", "home", "games", "today", "practice", "solve", "create", "about"),
    *("connections", "advertisement", "feedback", "giveup", "check", "newgame", "wordgrouping"),
}
# A sentence of a page, in any language: a list has more commas, and a tile is shorter.
_PROSE = re.compile(r"(?:[^ ,]++ ){4}[^,]*[.!?]$|.{8}[。！？।]$")
_SHORTEST_MENU = 3  # lines
_STRAY_LETTERS = 2  # small ones in a tile that is still in capitals, as in McCOY


def board_in(lines: list[str], items: list[str]) -> list[str]:
    """The board among the `items` that the lines were read as, if the lines are a whole page.

    This goes by layout and letter case, so it holds for a page in any language. Raises InputError
    for a page that was copied without its tiles.
    """
    in_menu = sum(_is_button(item) and not _is_tile(item) for item in items)
    is_known = any(map(_CHROME.fullmatch, lines))
    is_board = not (is_known and 2 * in_menu >= len(items))
    if _has_menu_and_prose(lines):
        run = _likeliest_run(lines)
        is_list = is_known and not in_menu and set(items) <= set(lines)
        is_whole = len(items) == TILE_COUNT and (is_known or items[0] not in lines[:_SHORTEST_MENU])
        is_board &= (is_list or is_whole) and not any(map(_is_prose, items))
        if len(run) in BOARD_SIZES or (len(run) > GROUP_SIZE and not is_board):
            return run
    if not is_board:
        message = gettext(
            "This looks like a whole page, but its board was not found. "
            "Many games do not let their tiles be copied, so type the words."
        )
        raise InputError(message)
    return items


def _has_menu_and_prose(lines: list[str]) -> bool:
    has_menu = not any(_is_tile(line) or _is_prose(line) for line in lines[:_SHORTEST_MENU])
    return has_menu and sum(map(_is_prose, lines)) > 1


def _likeliest_run(lines: list[str]) -> list[str]:
    """Of the runs of lines that look like tiles, one of a board's size, or else the longest."""
    runs = [list(run) for is_tile, run in groupby(lines, _is_tile) if is_tile]
    return max(runs, key=lambda run: (len(run) in BOARD_SIZES, len(run)), default=[])


def _is_prose(line: str) -> bool:
    return bool(_PROSE.search(line[-MAX_LABEL_LENGTH:]))


def _is_tile(line: str) -> bool:
    """Whether a line of a page looks like one tile: in capitals, or without letters."""
    is_caseless = line.lower() == line.upper() and any(map(str.isalpha, line))
    is_band = len(split(line, COMMA)) >= GROUP_SIZE or is_chrome(line)
    return _mostly(line, line.upper()) and not is_caseless and not is_band


def is_chrome(line: str) -> bool:
    return bool(_CHROME.fullmatch(line) or (_is_sentence(line) and line.endswith(":")))


def _is_sentence(line: str) -> bool:
    """True of prose or a heading, but not of a tile such as PANIC! AT THE DISCO."""
    if line.endswith(":") and len(line) > 3:
        return True
    return line != line.upper() and line.count(" ") >= 2 and line.endswith(tuple(".!?"))


def without_solved_groups(lines: list[str]) -> list[str]:
    """A solved group is a band: a line of four words, as a rule with its label above it."""
    bands = [n for n, line in enumerate(lines) if _is_band(line)]
    labels = [n - 1 for n in bands if n and ": " not in lines[n] and not is_chrome(lines[n - 1])]
    if not 0 < len(bands) <= GROUP_SIZE or set(labels) & set(bands):
        return lines
    rest, after = (
        _without(lines, bands + labels),
        list(filterfalse(is_chrome, lines[bands[-1] + 1 :])),
    )
    if len(after) >= GROUP_SIZE:
        return lines if _is_one_list(lines, rest) or (not labels and _is_row(after[0])) else rest
    if len(bands) == 1 and not after and len(rest) > BOARD_SIZES[0]:
        return rest
    # With every group solved, the bands are the board.
    return _without(lines, labels) if len(bands) == len(labels) > 1 else lines


def _is_band(line: str) -> bool:
    return len(split(line, COMMA)) == GROUP_SIZE and not _is_sentence(line)


def _is_row(line: str) -> bool:
    return any(len(split(line, mark)) > 2 for mark in SEPARATORS)


def _without(lines: list[str], places: list[int]) -> list[str]:
    return [line for n, line in enumerate(lines) if n not in places]


def _is_one_list(lines: list[str], rest: list[str]) -> bool:
    """A tile may hold three commas. It is no band if the list is a board only with it."""
    is_board = len(lines) in BOARD_SIZES and not any(map(is_chrome, lines))
    return is_board and len(without_chrome(rest)) not in (GROUP_SIZE, *BOARD_SIZES)


def without_chrome(items: list[str]) -> list[str]:
    """The run of items that is the board. An item is dropped only if something marks it out."""
    runs = [list(run) for chrome, run in groupby(items, is_chrome) if not chrome]
    run = content = [item for run in runs for item in run]
    if (is_page := any(map(_CHROME.fullmatch, items))) and runs:
        run = max(runs, key=lambda run: (len(_in_one_case(run)), len(run)))
    if len(run) < GROUP_SIZE:
        return content or items
    core = _in_one_case(run)
    return core if _is_set_off(core, run, is_page) else _without_edges(run, is_page)


def _is_set_off(core: list[str], run: list[str], is_page: bool) -> bool:
    """Whether the items in one letter case are the board, and the others stand around it."""
    edges = list((Counter(run) - Counter(core)).elements())
    marked = sum(map(_is_marked, edges))
    if not core or not edges:
        return False
    if len(core) not in BOARD_SIZES:
        return is_page and marked == len(edges)
    return is_page or marked > 0 or (len(run) not in BOARD_SIZES and len(edges) > 1)


def _in_one_case(run: list[str]) -> list[str]:
    """The longest stretch in capitals, or in small letters, allowing for an iPHONE or two."""
    for same in (str.upper, str.lower):
        stretches = groupby(run, {item: _mostly(item, same(item)) for item in run}.get)
        core = max((list(items) for fits, items in stretches if fits), key=len, default=[])
        cased = sum(item.lower() != item.upper() for item in core)
        if len(core) >= GROUP_SIZE and 2 * cased > len(core):
            return core
    return []


def _mostly(item: str, recased: str) -> bool:
    """At most a letter or two differs, as in McCOY, but not the capital of "Submit"."""
    if item == recased:
        return True
    changed = sum(a != b for a, b in zip(item, recased, strict=False))
    return recased.isupper() and changed <= _STRAY_LETTERS and sum(map(str.isupper, item)) > changed


def _is_button(item: str) -> bool:
    return all(name_key(word) in _BUTTONS for word in item.split()) or name_key(item) in _BUTTONS


def _is_marked(item: str) -> bool:
    """Whether it reads as a button, a sentence or a heading."""
    return _is_button(item) or _is_sentence(item) or bool(_HEADING.search(item))


def _without_edges(run: list[str], is_page: bool) -> list[str]:
    """Where case tells nothing, trims buttons and headings from the ends to leave a board."""
    if len(run) == TILE_COUNT or (len(run) in BOARD_SIZES and not is_page):
        return run
    head, tail = (len(list(takewhile(_is_marked, end))) for end in (run, run[::-1]))
    for size in sorted(BOARD_SIZES, key=lambda size: (size != TILE_COUNT, -size)):
        extra = len(run) - size
        if 0 <= extra <= head + tail:
            # The tail goes first: buttons follow the board.
            start = max(extra - tail, 0)
            while start < min(head, extra) and not _is_button(run[start]):
                start += 1
            dropped = run[:start] + run[start + size :]
            if is_page or len(dropped) > 1 or not all(map(_is_button, dropped)):
                return run[start : start + size]
    return run
