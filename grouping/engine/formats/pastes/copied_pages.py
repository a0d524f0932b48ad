"""Finds the board in a copy of a page or a message. A word such as SHUFFLE may still be a tile."""

import re
from collections.abc import Callable
from itertools import dropwhile, groupby, pairwise

from grouping.engine.errors import InputError
from grouping.engine.formats.fields import name_key
from grouping.engine.formats.splitting import COMMA, holds_list, split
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
    r"^# |^(?=.* ).*\b(?:words|puzzle|quiz|tiles|today.s|of the (?:day|week)|no\. \d+)\b"
    r"|\d, 20\d\d$",
    re.IGNORECASE,
)
_BUTTONS = {
    *("shuffle", "submit", "deselect", "clear", "restart", "reset", "hint", "hints", "share"),
    *("menu", "help", "settings", "stats", "statistics", "archive", "login", "signin", "back"),
    *("subscribe", "play", "home", "games", "today", "practice", "solver", "create", "about"),
    *("connections", "advertisement", "feedback", "giveup", "check", "newgame", "wordgrouping"),
}
# A sentence, in any language: a list has more commas, and a tile is shorter.
_PROSE = re.compile(r"(?:[^ ,]++ ){4}[^,]*[.!?]$|.{8}[。！？।]$")
_SHORTEST_MENU = 3  # lines
_STRAY_LETTERS = 2  # small ones in a tile that is still in capitals, as in McCOY


def board_lines(lines: list[str], count_tiles: Callable[[list[str]], int]) -> list[str]:
    """The lines that hold the tiles still in play. Raises InputError for a page that has none."""
    # Before its usual neighbour, SHUFFLE is a button even where the tiles are in capitals too.
    lines = "\n".join(lines).replace("SHUFFLE\nDESELECT", "SHUFFLE DESELECT").split("\n")
    chrome = set(filter(_CHROME.fullmatch, lines))
    has_menu = not any(_in_capitals(line) or _is_prose(line) for line in lines[:_SHORTEST_MENU])
    if not chrome and not (has_menu and sum(map(_is_prose, lines)) > 1):
        return _trimmed(lines, is_page=False) if lines[1:] else lines
    # Letter case marks the tiles out in any language. Failing that, they lie between known lines.
    others = chrome | {line for pair in pairwise(lines) if _is_band(pair[1]) for line in pair}
    capitals = _runs(lines, lambda line: _in_capitals(line) and line not in others)
    between = _runs(lines, lambda line: bool(chrome) and line not in chrome, shortest=1)
    for runs in (capitals, between, _runs(lines, str.islower)):
        trimmed = [_trimmed(run, is_page=True) for run in runs]
        counted = zip(map(count_tiles, trimmed), trimmed, strict=True)
        boards = [(n, run) for n, run in counted if n >= BOARD_SIZES[0] or len(run) >= GROUP_SIZE]
        if boards:
            return max(boards, key=lambda board: (board[0] in BOARD_SIZES, board[0]))[1]
    message = gettext(
        "This looks like a whole page, but its board was not found. "
        "Many games do not let their tiles be copied, so type the words."
    )
    raise InputError(message)


def _runs(
    lines: list[str], fits: Callable[[str], bool], shortest: int = GROUP_SIZE
) -> list[list[str]]:
    runs = [list(run) for is_in, run in groupby(lines, fits) if is_in]
    return [run for run in runs if len(run) >= shortest]


def _trimmed(lines: list[str], *, is_page: bool) -> list[str]:
    """Without the titles and solved groups above the tiles, or buttons and sentences around."""
    lines = [line for line in lines if not line.endswith(":")]
    bands = [n for n, line in enumerate(lines) if _is_band(line)]
    after = lines[bands[-1] + 1 :] if bands else []
    is_one_list = len(bands) == 1 and len(lines) == TILE_COUNT  # a tile may hold three commas
    if len(after) >= GROUP_SIZE and not is_one_list and not COMMA.search(after[0]):
        lines = after
    are_capitals = 2 * sum(map(str.isupper, lines)) >= len(lines)

    def is_aside(line: str) -> bool:
        is_button = line.istitle() and name_key(line) in _BUTTONS
        return _is_sentence(line) or (is_button and (is_page or are_capitals))

    def is_title(line: str) -> bool:
        stands_out = are_capitals and line != line.upper() and not _in_capitals(line)
        is_row = len(line.split()) >= GROUP_SIZE and len(lines[-1].split()) >= GROUP_SIZE
        is_heading = _HEADING.search(line) and not is_row
        return is_aside(line) or bool((stands_out or is_heading) and not holds_list(line))

    lines = list(dropwhile(is_title, lines))
    return list(dropwhile(is_aside, reversed(lines)))[::-1]


def _is_sentence(line: str) -> bool:
    """True of prose, but not of a list, or of a tile such as PANIC! AT THE DISCO."""
    clauses = split(line, COMMA)
    is_wordy = len(clauses) < GROUP_SIZE and any(clause.count(" ") > 1 for clause in clauses)
    return is_wordy and line.endswith(tuple(".!?")) and not line.isupper()


def _is_band(line: str) -> bool:
    """A solved group is shown as its four words in a line, as a rule with its label above."""
    return len(split(line, COMMA)) == GROUP_SIZE


def _is_prose(line: str) -> bool:
    return bool(_PROSE.search(line[-MAX_LABEL_LENGTH:]))


def _in_capitals(line: str) -> bool:
    """True of 1984 and McCOY, but not of "Submit" or of a script that has no capitals."""
    small, capital = sum(map(str.islower, line)), sum(map(str.isupper, line))
    return small < capital and small <= _STRAY_LETTERS if any(map(str.isalpha, line)) else True
