"""Finds the JSON, JSON Lines, JSON5 or YAML in a text, be it in a script or under a remark."""

import json
import re
from itertools import pairwise

from grouping.engine.formats import limits
from grouping.engine.formats.containers.syntaxes import BrokenSyntax, parse, parse_json5, parse_yaml
from grouping.engine.formats.fields import GROUPS_NAMES, NAMES
from grouping.engine.formats.limits import MAX_PUZZLES, TOO_MANY_ENTRIES, check_count
from grouping.engine.translation import gettext_noop

_TOO_MANY_CONTAINERS = gettext_noop(
    "The file has more than %(limit)s lists and objects, which is the limit."
)
_LONGEST_REMARK = 1000  # characters above the JSON
_YAML_SAMPLE = 20_000  # characters
_OPENING = re.compile(r"""\s*+(?:\{\s*+(?:["'}/]|\w++\s*+:)|\[\s*+[\[{"\]/])""")
_LATER_OPENING = re.compile(r"""^[ \t]*(?:[{\[][ \t]*$|(?:\[ *)?\{ *(?:"|\w+:))""", re.MULTILINE)
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
# What a script declares or exports. A bare "name =" or "name(" counts only before an object,
# since "Trees = [OAK, ELM, ASH, PINE]" is a typed group.
_DECLARATION = re.compile(
    r"^[ \t]{0,8}(?:export default|module\.exports ?=|(?:export )?(?:const|let|var) [^=\n]{1,80}=)"
    r"\s{0,9}(?:Object\.freeze\()?(?=[\[{])"
    r"""|^ {0,8}[\w$.'"\[\]]{1,80} ?[=(]\s{0,9}(?=[\[\s]{0,40}\{\s{0,40}["']?[\w -]{1,40}["']?:)""",
    re.MULTILINE,
)
# Much typed text is YAML too. Only a data file nests lines under these names in small letters.
_YAML_NESTING = re.compile(
    rf"^(?:(?:- \{{.{{0,200}}?|[ -]++)(?:{'|'.join(NAMES['words'])})\"?:"
    rf"|(?:{'|'.join(GROUPS_NAMES)}|puzzles): *+\n(?=[ -]))",
    re.MULTILINE,
)


def document_in(text: str) -> object:
    """The plain data in a text, or None if it holds none. Several documents come as a list."""
    text = re.sub("\r\n?", "\n", text).replace("\xa0", " ")
    check_count(text.count("[") + text.count("{"), limits.MAX_CONTAINERS, _TOO_MANY_CONTAINERS)
    if _OPENING.match(text):
        return _json(text)
    if declared := _declared(text):
        return declared[0] if len(declared) == 1 else declared
    later = _LATER_OPENING.search(text[:_LONGEST_REMARK])
    if _YAML_NESTING.search(text[: later.start() if later else _YAML_SAMPLE]):
        documents = [value for value in parse_yaml(_FENCE.sub("", text)) if value is not None]
        return documents[0] if len(documents) == 1 else documents
    if not later:
        return None
    lines_above = "\n" * text.count("\n", 0, later.start())  # so that errors name the right line
    return _json(lines_above + text[later.start() :].split("\n```")[0])


def _declared(text: str) -> tuple[object, ...]:
    """The lists and objects that a script declares. Not all of them need be puzzles."""
    starts = [match.end() for match in _DECLARATION.finditer(text)]
    check_count(len(starts), MAX_PUZZLES, TOO_MANY_ENTRIES)
    values, line, counted = [], 1, 0
    for start, end in pairwise([*starts, len(text)]):
        line, counted = line + text.count("\n", counted, start), start
        values.append(parse_json5(text[start:end], line, in_script=True))
    return tuple(values)


def _json(text: str) -> object:
    """Where each syntax fails, the one that got furthest has the error to show."""
    try:
        return parse(text)
    except json.JSONDecodeError as error:
        as_json = BrokenSyntax(error.lineno, error.colno)
    try:
        return parse_json5(text)
    except BrokenSyntax as as_json5:
        if values := _json_lines(text):
            return values
        raise max(as_json, as_json5, key=lambda broken: broken.line) from None


def _json_lines(text: str) -> list[object]:
    """The value on each line, or the BrokenSyntax that it raised. Empty for other text."""
    numbered = enumerate(text.split("\n", limits.MAX_ROWS), 1)
    lines = {n: line.strip(", \t") for n, line in numbered if line.strip() not in ("", "[", "]")}
    if 2 * sum(line[:1] + line[-1:] in ("{}", "[]") for line in lines.values()) < len(lines):
        return []
    check_count(len(lines), MAX_PUZZLES, TOO_MANY_ENTRIES)
    values = []
    for number, line in lines.items():
        try:
            values.append(parse(line))
        except json.JSONDecodeError as error:
            values.append(BrokenSyntax(number, error.colno))
    return [] if all(isinstance(value, BrokenSyntax) for value in values) else values
