"""One line of text into its items, honouring quotes and the comma in 20,000."""

import re
from collections.abc import Iterable

from grouping.engine.formats.limits import MAX_LINE_LENGTH
from grouping.engine.puzzle import GROUP_SIZE

LONGEST_LIST = 1000  # characters in the words of a group
FEWEST_WORDS = 3  # in a list: a label may well hold one comma

QUOTES = {'"': '"', "“": "”", "„": "“", "«": "»", "「": "」", "'": "'", "‘": "’", "`": "`"}
_COMMAS = ",，、،"
_THOUSANDS = re.compile(r"(?<!\d)\d{1,3}(?:,\d{3})+(?!\d)")
_DIGIT_GROUP = re.compile(r",\d{3}")  # far quicker to rule out

COMMA = re.compile(f"[{_COMMAS}]")
GAP = re.compile(r" {2,}|\u3000")
SPACE = re.compile(r" ")
# Those least likely to be part of a tile come first.
_MARKS = (r"\t", "[;；؛]", "[|｜]", COMMA.pattern, "•| [·・] ", GAP.pattern, " / ", " [-–—] ")
SEPARATORS = tuple(map(re.compile, _MARKS))

# A quote opens only at the start of an item and closes only at its end, so that 'TIS, ROCKIN'
# and 12" stay as typed. The bound keeps an unclosed quote from costing more than a note's length.
_EDGE = rf"\s:：;；|•\[\]{_COMMAS}"
_QUOTED = re.compile(
    rf"""(?<![^{_EDGE}(])(?:"(?:[^"]|""){{0,500}}"|“[^“”]{{0,250}}”|„[^„“]{{0,250}}“"""
    rf"""|«[^«»]{{0,250}}»|「[^「」]{{0,250}}」)(?![^{_EDGE}).])"""
)
BULLET = re.compile(
    r"^(?:[-*+–—>] +)*(?:[•◦▪▫●○■□‣⁃·☐\uf0b7\uf0a7]\s*(?=[^\s•●○■□·])|\[[ xX]\] +)?"
)
_EMPHASIS = re.compile(r"(\*\*|__|[*_`])(?![*\s])(?!(?<=_)_)(.+?)(?<![*\s])\1")
_STRING_LITERAL = re.compile(
    r"""[‘`][^‘’`]{0,250}[’`]|'(?:[^'\\\n]|\\.){0,250}'|"(?:[^"\\\n]|\\.){0,250}\""""
)
_OPENING = re.compile('["“„«「]')  # far quicker to rule out
# Text that no reader could take for a separator, a bullet, a number or other markup.
_BARE = re.compile(r"(?!and )\w(?:[\w'’&!?]|[ -](?=\w))*")


def needs_quotes(text: str) -> bool:
    return "_" in text or not _BARE.fullmatch(text)


def masked(line: str) -> str:
    """The line with quoted text blanked out, position for position."""
    return _QUOTED.sub(lambda match: "x" * len(match[0]), line) if _OPENING.search(line) else line


def split(line: str, separator: re.Pattern[str], *, numbers: bool = True) -> list[str]:
    """The non-empty items, still in their quotes. With `numbers`, 20,000 is one item."""
    mask = masked(line)
    if separator == COMMA and _DIGIT_GROUP.search(mask):
        # In a list with no spaces 100,200 may be two items, but 20,000 hardly is.
        numbers = numbers or ", " in mask
        mask = _THOUSANDS.sub(
            lambda match: "x" * len(match[0]) if numbers or ",0" in match[0] else match[0], mask
        )
    if mask is line:
        items = separator.split(line)
    else:
        items, start = [], 0
        for match in separator.finditer(mask):
            items.append(line[start : match.start()])
            start = match.end()
        items.append(line[start:])
    return list(filter(None, map(str.strip, items)))


def unquote(item: str) -> str:
    if len(item) > 1 and _QUOTED.fullmatch(item):
        return item[1:-1].replace('""', '"') if item[0] == '"' else item[1:-1]
    return item


def unwrap(items: list[str]) -> list[str]:
    """Items without their quotes. Single quotes and emphasis go only if all items have them."""
    if all(item[:1].isalnum() for item in items):
        return items
    if len(items) > 1 and all(len(i) > 2 and QUOTES.get(i[0]) == i[-1] for i in items):
        return [unquote(item) if item[0] == '"' else item[1:-1] for item in items]
    if len(items) > 1 and all(plain(item) != item for item in items):
        items = [plain(item) for item in items]
    return [unquote(item) for item in items]


def plain(text: str) -> str:
    """Without Markdown emphasis around the whole. The blank in "___ BALL" is not emphasis."""
    match = _EMPHASIS.fullmatch(text)
    return match[2] if match and match[1] not in match[2].strip("_") else text


def listed_strings(text: str) -> list[str]:
    """The items of a list as code prints it, such as ['OAK', "JACK'S"], or none for other text."""
    if not text.startswith(tuple("[({'‘`")) or _STRING_LITERAL.sub("", text).strip(" \t\n,;[](){}"):
        return []
    items = _STRING_LITERAL.findall(text)
    return [re.sub(r"\\(['\"\\])", r"\1", item[1:-1]) for item in items if items[1:]]


def group_words(line: str, *, spaces: bool = False, size: int = GROUP_SIZE) -> list[str]:
    """A group's words, by whichever separator gives `size` of them, or else the most."""
    if strings := listed_strings(line):
        return strings
    readings = []
    for separator in SEPARATORS:
        if not separator.search(line):
            continue
        items = split(line, separator)
        if separator == COMMA:
            if len(items) < size:
                items = split(line, COMMA, numbers=False)
            items = _without_and(items, size)
        if len(items) == size:
            return unwrap(items)
        readings.append(items)
    best = max(readings, key=len, default=[line] if line else [])
    return unwrap(split(line, SPACE) if spaces and len(best) == 1 else best)


class Listed(str):
    """A cell whose items are known already, as those of a list in JSON are."""

    items: list[str]
    positions: list[str]  # each item's place on the board, where the file gives it

    def __new__(cls, items: list[str], positions: Iterable[str] = ()) -> "Listed":
        cell = super().__new__(cls, ", ".join(items))
        cell.items, cell.positions = items, list(positions)
        return cell


def cell_words(cell: str, size: int = GROUP_SIZE) -> list[str]:
    """The words of a cell that holds a whole group."""
    if isinstance(cell, Listed):
        return cell.items
    if len(cell) > MAX_LINE_LENGTH:
        return [cell]
    return group_words(cell.replace("\n", "\t"), spaces=True, size=size)


def layout_words(text: str) -> list[str]:
    words = [] if isinstance(text, Listed) else split(text[:MAX_LINE_LENGTH], COMMA)
    return unwrap(words) if len(words) > 1 else cell_words(text)


def holds_list(cell: str) -> bool:
    if isinstance(cell, Listed):
        return True
    return len(group_words(cell[:LONGEST_LIST].replace("\n", "\t"))) >= FEWEST_WORDS


def _without_and(items: list[str], size: int) -> list[str]:
    """ "A, B, C and D". In lower case, "mac and cheese" may well be one tile, and is left."""
    if len(items) == size:
        return [*items[:-1], items[-1].removeprefix("and ")]
    if len(items) == size - 1 and masked(items[-1]).count(" and ") == 1:
        last = items[-1].split(" and ")
        if all(word.isupper() for word in last):
            return [*items[:-1], *last]
    return items


def stands_out(cell: str, others: list[str]) -> bool:
    """Whether the others are all in capitals, or all in small letters, and the cell is not."""
    return any(
        cell != same(cell) and all(other == same(other) for other in others)
        for same in (str.upper, str.lower)
    )


def lines_of(text: str) -> list[str]:
    """Unlike splitlines(), this numbers lines as an editor does."""
    return re.split(r"\r\r\n|\r\n|[\r\n\x85\u2028\u2029]", text)


def is_table_rule(line: str) -> bool:
    """The line under the header of a Markdown table."""
    return "|" in line and "-" in line and not line.strip("|-:+ \t")


def table_cells(line: str) -> list[str]:
    inner = line.strip().removeprefix("|").removesuffix("|")
    return [plain(cell.strip()).replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", inner)]
