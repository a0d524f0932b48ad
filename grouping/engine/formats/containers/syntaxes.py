"""JSON, JSON5 and YAML as the same plain data. Nothing in a file is ever run.

Numbers stay as they were typed, since 1.50 may be a tile, and a repeated name is kept.
"""

import json
import re
from collections.abc import Iterable

import pyjson5
import yaml

from grouping.engine.errors import InputError
from grouping.engine.formats.limits import MAX_DEPTH, MAX_YAML_VALUES, check_count, over_limit
from grouping.engine.translation import gettext, gettext_noop

_TOO_DEEP = gettext_noop("The data is nested more than %(limit)s levels deep, which is the limit.")
_TOO_MANY_VALUES = gettext_noop("The YAML has more than %(limit)s values, which is the limit.")
_REPEATS_KEPT = 5
_NEW_DATE = re.compile(r"""\bnew Date\(("[^"\n]{1,40}"|'[^'\n]{1,40}')\)""")
_YAML_NULLS = ("", "~", "null")
# A comment, or a string or bare word with the colon that makes it a name.
_JSON5_TOKEN = re.compile(
    r"""//[^\n]*|/\*.*?(?:\*/|\Z)|("(?:[^"\\]|\\.)*+"?|'(?:[^'\\]|\\.)*+'?|[\w$.+-]++)(\s*+:)?""",
    re.DOTALL,
)


class BrokenSyntax(InputError):
    def __init__(
        self, line: int, column: int = 0, *, in_yaml: bool = False, in_script: bool = False
    ) -> None:
        self.line = line
        if in_yaml:
            message = gettext("The YAML is broken at line %(line)d.")
        elif column:
            message = gettext("The JSON is broken at line %(line)d, column %(column)d.")
        else:
            message = gettext("The JSON is broken at line %(line)d.")
        advice = gettext("Check the punctuation and the indent there.")
        if in_script:
            advice = gettext("A script is never run. If that line is code, save the data as JSON.")
        super().__init__(f"{message % {'line': line, 'column': column}} {advice}")


def parse(text: str) -> object:
    """Strict JSON. Raises JSONDecodeError if it is not that, and InputError if it is too deep."""
    try:
        value = _DECODER.decode(text)
    except RecursionError:
        raise over_limit(_TOO_DEEP, MAX_DEPTH) from None
    level = [value]
    for _ in range(MAX_DEPTH + 1):
        if not (level := [child for parent in level for child in children(parent)]):
            return value
    raise over_limit(_TOO_DEEP, MAX_DEPTH)


def children(value: object) -> Iterable[object]:
    return value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()


def _keeping_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """A repeated name gets a trailing space, where a parser would silently keep only the last."""
    result = dict(pairs)
    if len(result) < len(pairs):
        result.clear()
        for name, value in pairs:
            for _ in range(_REPEATS_KEPT):
                name += " " * (name in result)
            result[name] = value
    return result


_DECODER = json.JSONDecoder(
    parse_int=str,
    parse_float=str,
    parse_constant=str,
    object_pairs_hook=_keeping_repeats,
    strict=False,
)


def parse_json5(text: str, first_line: int = 1, *, in_script: bool = False) -> object:
    """With `in_script`, whatever follows the first value is code, and is passed over."""
    marked = _JSON5_TOKEN.sub(_marked, _NEW_DATE.sub(r"\1", text))
    try:
        return _unmarked(pyjson5.decode(marked, maxdepth=MAX_DEPTH, some=in_script))
    except pyjson5.Json5NestingTooDeep:
        raise over_limit(_TOO_DEEP, MAX_DEPTH) from None
    except pyjson5.Json5DecoderException as error:
        near = re.search(r"near (\d+)", str(error.message))
        line = first_line + marked.count("\n", 0, int(near[1]) - 1 if near else 0)
        raise BrokenSyntax(line, in_script=in_script) from None


def _marked(match: re.Match[str]) -> str:
    """The parser has no hooks, so numbers are quoted and each name is made unique."""
    token, colon = match.groups("")
    if not token or (not colon and token[0] not in "\"'+-.0123456789"):
        return match[0]
    token = token.replace("\n", " \\\n") if token[0] in "\"'" else f'"{token}"'
    return f"{token[:-1]} {match.start()}{token[-1]}{colon}" if colon else token


def _unmarked(value: object) -> object:
    if isinstance(value, dict):
        return _keeping_repeats([(k.rpartition(" ")[0], _unmarked(v)) for k, v in value.items()])
    return list(map(_unmarked, value)) if isinstance(value, list) else value


def parse_yaml(text: str) -> list[object]:
    """Each document. It is built from the parser's events, so that limits hold as it is read."""
    open_lists: list[list[object]] = [[]]
    try:
        for count, event in enumerate(yaml.parse(text, yaml.CBaseLoader)):
            check_count(count, MAX_YAML_VALUES, _TOO_MANY_VALUES)
            check_count(len(open_lists) - 1, MAX_DEPTH, _TOO_DEEP)
            match event:
                case yaml.AliasEvent():
                    raise InputError(gettext("YAML aliases (*name) are not read. Write each out."))
                case yaml.ScalarEvent(value=value, style=style):
                    open_lists[-1].append(None if value in _YAML_NULLS and not style else value)
                case yaml.CollectionStartEvent():
                    open_lists.append([])
                case yaml.CollectionEndEvent():
                    items = open_lists.pop()
                    is_list = isinstance(event, yaml.SequenceEndEvent)
                    pairs = zip(map(str, items[::2]), items[1::2], strict=True)
                    open_lists[-1].append(items if is_list else _keeping_repeats(list(pairs)))
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        raise BrokenSyntax(mark.line + 1 if mark else 1, in_yaml=True) from None
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise BrokenSyntax(line, in_yaml=True) from None
    return open_lists[0]
