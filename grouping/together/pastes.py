"""Finds the result links in any text: a chat, a column of a sheet, a pile of emails."""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple
from urllib.parse import unquote

from django.utils.translation import gettext as _

from grouping.engine import InputError
from grouping.engine.results import GameResult
from grouping.engine.translation import figure
from grouping.storage import result_codes, sealed_links

MAX_RESULTS = 1000
MAX_WITH_REPEATS = 5000  # replies quote what they answer
_EXCERPT_LENGTH = 60
_TOKEN = r"[0-9A-Za-z]+(?:-[0-9A-Za-z]+)*"
# The source of an email may spell = as =3D. No code starts with 3.
_CODE = re.compile(rf"[?&;]{result_codes.PARAMETER}=(?:3D)?([0-9A-Za-z-]*)")
# An email may break a line anywhere, and may end it with = to say so.
_BROKEN_PARAMETER = re.compile(r"(?:=?\n[> ]{0,20})?".join(["[?&;]", *result_codes.PARAMETER, "="]))
_REST_OF_A_CODE = re.compile(rf"[>\s]*({_TOKEN})")
_PLAY_LINK = re.compile(rf"/p/({_TOKEN})")
_EDIT_LINK = re.compile(rf"/create/(?:edit|share)/({_TOKEN})")
_NAMED_LINK = re.compile(r"/puzzles/([^/?\s]+)/")
_LINK = re.compile(r"https?://\S*")


class Unreadable(NamedTuple):
    line: int
    excerpt: str


@dataclass
class Paste:
    results: list[GameResult]  # with any repeats
    unreadable: list[Unreadable]
    play_tokens: list[str]
    edit_tokens: list[str]
    puzzle_names: list[str]


def read_paste(text: str) -> Paste:
    """Raises InputError if it holds too many links."""
    # Mail filters wrap a link inside one of their own, and escape it.
    whole = _BROKEN_PARAMETER.sub(_on_one_line, "\n".join(map(unquote, text.splitlines())))
    lines = whole.split("\n")
    codes, *links = (kind.findall(whole) for kind in (_CODE, _PLAY_LINK, _EDIT_LINK, _NAMED_LINK))
    for found in (codes, *links):
        _check_count(len(set(found)), MAX_RESULTS)
        _check_count(len(found), MAX_WITH_REPEATS)
    paste = Paste([], [], *links)
    for number, (line, next_line) in enumerate(pairwise([*lines, ""]), 1):
        for code in _CODE.finditer(line):
            if result := _open(code, next_line):
                paste.results.append(result)
            else:
                paste.unreadable.append(Unreadable(number, _excerpt(line, code.end())))
        if (link := _cut_short(line)) and not _CODE.search(_wrapped_tail(lines, number - 1)):
            paste.unreadable.append(Unreadable(number, _excerpt(line, link.end())))
    return paste


def _on_one_line(parameter: re.Match[str]) -> str:
    return "\n" * parameter[0].count("\n") + f"?{result_codes.PARAMETER}="


def _check_count(count: int, limit: int) -> None:
    if count > limit:
        message = _("That holds %(count)s links, and the limit is %(limit)s. Paste fewer.")
        raise InputError(message % {"count": figure(count), "limit": figure(limit)})


def _open(code: re.Match[str], next_line: str) -> GameResult | None:
    """An email may have broken the code at the end of a line, with or without a = to say so."""
    result = result_codes.unseal(code[1].rstrip("-"))
    ends_line = len(code.string) - code.end() <= 1
    if not result and ends_line and (rest := _REST_OF_A_CODE.match(next_line)):
        return result_codes.unseal(code[1] + rest[1])
    return result


def _cut_short(line: str) -> re.Match[str] | None:
    """A puzzle's link that ends in the middle of its token, and so before any code."""
    link = _PLAY_LINK.search(line)
    if link and link[1].startswith(("1", "2")) and not line.startswith("/", link.end()):
        try:
            sealed_links.unseal(link[1])
        except InputError:
            return link
    return None


def _wrapped_tail(lines: list[str], start: int) -> str:
    """A line, with the lines after it that may be the rest of its link."""
    tail = lines[start]
    for line in lines[start + 1 : start + 12]:
        if not line.strip() or _LINK.search(line):
            break
        tail += line.lstrip("> ")
    return tail


def _excerpt(line: str, end: int) -> str:
    """The words before a link, which in a chat name its sender, and the link's last characters."""
    before = line[max(end - sealed_links.MAX_TOKEN_LENGTH, 0) : end]
    words = " ".join(_LINK.sub("", before).split())[-_EXCERPT_LENGTH:]
    return f"{words} …{before[-16:]}".strip()
