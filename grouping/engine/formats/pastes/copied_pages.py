"""Finds the board in a copy of a whole page. A word such as SHUFFLE may still be a tile."""

import re
from itertools import groupby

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
    is_known = any(_CHROME.fullmatch(line) for line in lines)
    is_board = not (is_known and 2 * in_menu >= len(items))
    has_menu = not any(_is_tile(line) or _is_prose(line) for line in lines[:_SHORTEST_MENU])
    if has_menu and sum(map(_is_prose, lines)) > 1:
        runs = [list(run) for is_tile, run in groupby(lines, _is_tile) if is_tile]
        run = max(runs, key=lambda run: (len(run) in BOARD_SIZES, len(run)), default=[])
        if len(run) in BOARD_SIZES:
            return run
        is_list = is_known and not in_menu and set(items) <= set(lines)
        is_whole = len(items) == TILE_COUNT and (is_known or items[0] not in lines[:_SHORTEST_MENU])
        is_board &= (is_list or is_whole) and not any(map(_is_prose, items))
        if not is_board and len(run) > GROUP_SIZE:
            return run
    if not is_board:
        message = gettext(
            "This looks like a whole page, but its board was not found. "
            "Many games do not let their tiles be copied, so type the words."
        )
        raise InputError(message)
    return items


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
    """Drops each band of a label over its four words, where single tiles follow."""
    bands = [n for n, line in enumerate(lines) if len(split(line, COMMA)) == GROUP_SIZE]
    bands = [n for n in bands if not _is_sentence(lines[n])]
    if not bands or len(bands) > GROUP_SIZE:
        return lines
    labels = [n - 1 for n in bands if n and ": " not in lines[n] and not is_chrome(lines[n - 1])]
    rest = [line for n, line in enumerate(lines) if n not in bands + labels]
    if set(labels) & set(bands):
        return lines
    after = [line for line in lines[bands[-1] + 1 :] if not is_chrome(line)]
    if len(after) < GROUP_SIZE:
        return (
            rest
            if len(bands) < 2 and not after and len(rest) > BOARD_SIZES[0]
            else _finished(lines, bands, labels)
        )
    # One tile of a plain list may hold three commas; then nothing marks it out as a band.
    is_list = len(lines) in BOARD_SIZES and not any(map(is_chrome, lines))
    if is_list and len(without_chrome(rest)) not in (GROUP_SIZE, *BOARD_SIZES):
        return lines
    listed = any(len(split(line, mark)) > 2 for line in after[:1] for mark in SEPARATORS)
    return lines if listed and not labels else rest


def _finished(lines: list[str], bands: list[int], labels: list[int]) -> list[str]:
    """With every group solved, the bands are the board."""
    whole = len(bands) == len(labels) > 1
    return [line for n, line in enumerate(lines) if not whole or n not in labels]


def without_chrome(items: list[str]) -> list[str]:
    """The run of items that is the board. An item is dropped only if something marks it out."""
    runs = [list(run) for chrome, run in groupby(items, is_chrome) if not chrome]
    if not runs:
        return items
    is_page = any(_CHROME.fullmatch(item) for item in items)
    if is_page:
        run = max(runs, key=lambda run: (len(_in_one_case(run)), len(run)))
    else:
        run = [item for run in runs for item in run]
    if len(run) < GROUP_SIZE:
        return [item for run in runs for item in run]

    core = _in_one_case(run)
    if core and len(core) < len(run):
        start = next(n for n in range(len(run)) if run[n : n + len(core)] == core)
        edges = run[:start] + run[start + len(core) :]
        telling = [e for e in edges if _is_button(e) or _is_sentence(e) or _is_heading(e)]
        if len(core) in BOARD_SIZES and (is_page or telling):
            return core
        if is_page and telling == edges:
            return core
        if len(run) not in BOARD_SIZES and len(core) in BOARD_SIZES and len(edges) > 1:
            return core
    return _without_edges(run, is_page)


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


def _is_heading(item: str) -> bool:
    return bool(_HEADING.search(item))


def _without_edges(run: list[str], is_page: bool) -> list[str]:
    """Where case tells nothing, trims buttons and headings from the ends to leave a board."""
    if len(run) == TILE_COUNT or (len(run) in BOARD_SIZES and not is_page):
        return run

    def spare(items: list[str]) -> int:
        marked = (_is_button(i) or _is_sentence(i) or _is_heading(i) for i in items)
        return next((n for n, mark in enumerate(marked) if not mark), len(items))

    head, tail = spare(run), spare(run[::-1])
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
