"""Finds the puzzles in JSON or YAML, however they are wrapped, and the groups in each."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice

from grouping.engine.formats import own_format
from grouping.engine.formats.containers.syntaxes import children
from grouping.engine.formats.dates import looks_like_date
from grouping.engine.formats.fields import GROUPS_NAMES, NAMES, name_key
from grouping.engine.formats.limits import MAX_ITEMS, MAX_PUZZLES, TOO_MANY_ENTRIES, check_count
from grouping.engine.formats.records import in_puzzles
from grouping.engine.formats.splitting import FEWEST_WORDS
from grouping.engine.shape import SHAPES, SIDES, STANDARD

_PASSED_DOWN = re.compile(r"title|author|language|.*date")


def entries_in(value: object) -> list[object]:
    """Each value that should be a puzzle. Broken ones are kept, so that they can be named."""
    return list(islice(_entries(value), MAX_PUZZLES + 1))


def _entries(value: object) -> Iterator[object]:
    if isinstance(value, list):
        check_count(len(value), STANDARD.groups * MAX_PUZZLES, TOO_MANY_ENTRIES)
        if any(map(is_group, value)):
            yield from in_puzzles([value])
        elif any(found := list(map(entries_in, value))):
            for child, entries in zip(value, found, strict=True):
                yield from entries or [child]
    elif isinstance(value, tuple):  # what a script declares
        yield from (entry for child in value for entry in _entries(child))
    elif isinstance(value, dict) and (is_ours(value) or groups_of(value)):
        yield value
    elif isinstance(value, dict):
        check_count(len(value), MAX_PUZZLES, TOO_MANY_ENTRIES)
        yield from _wrapped(value)


def _wrapped(wrapper: dict[str, object]) -> Iterator[object]:
    """An archive may be keyed by date, and the wrapper of one puzzle may hold its title."""
    inside = {name: entries_in(child) for name, child in wrapper.items()}
    count = sum(map(len, inside.values()))
    texts = {name: text for name, text in wrapper.items() if isinstance(text, str | bool)}
    shared = {k: v for k, v in texts.items() if _PASSED_DOWN.fullmatch(name_key(k))}
    if count == 1:  # then all that the wrapper says is about its one puzzle
        shared = {name: text for name, text in texts.items() if name != "name"}
    for name, entries in inside.items():
        outer = {"date": name} if looks_like_date(name) else {}
        could_be_board = count and not entries and len(texts_in(wrapper[name])) >= SHAPES[0].tiles
        if could_be_board or (outer and not entries):
            yield wrapper[name]
        for entry in entries:
            yield _with_keys(entry, (shared if len(entries) == 1 else {}) | outer)


def _with_keys(entry: object, outer: Mapping[str, object]) -> object:
    if not outer:
        return entry
    if not isinstance(entry, dict) or groups_of(entry) is entry:
        return {**outer, "groups": entry}
    own = set(map(name_key, entry))
    return {name: value for name, value in outer.items() if name_key(name) not in own} | entry


def is_ours(entry: dict[str, object]) -> bool:
    return entry.get("format") == own_format.FORMAT


def is_group(value: object) -> bool:
    """An object with words under a known name, or with one list of texts and nothing nested."""
    if not isinstance(value, dict) or len(value) > MAX_ITEMS or _named_groups(value) is not None:
        return False
    if named := [child for name, child in value.items() if name_key(name) in NAMES["words"]]:
        return all(isinstance(words, list | str) for words in named)
    nested = [child for child in value.values() if isinstance(child, dict | list)]
    return len(nested) == 1 and _is_texts(nested[0]) and FEWEST_WORDS <= len(nested[0]) <= SIDES[-1]


def is_labelled(value: object) -> bool:
    """Whether this is a group that could have its label or colour as its key."""
    return _is_texts(value) or is_group(value)


def _is_texts(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(x, str) for x in value)


def groups_of(entry: dict[str, object]) -> object:
    """The list or object that holds an entry's groups, which may be the entry itself."""
    if (named := _named_groups(entry)) is not None:
        return named
    if sum(map(is_labelled, entry.values())) >= SIDES[0]:
        return entry
    nested = [child for child in entry.values() if any(map(children, children(child)))]
    is_one = len(nested) == 1 and isinstance(nested[0], list) and len(nested[0]) in SIDES
    return nested[0] if is_one and all(map(is_group, children(nested[0]))) else None


def _named_groups(entry: dict[str, object]) -> object:
    names = {name_key(name): value for name, value in entry.items()}
    for name in GROUPS_NAMES:
        value = names.get(name)
        if isinstance(value, dict) or any(isinstance(x, dict | list) for x in children(value)):
            return value
    # A whole board may be listed a word at a time, each with its label.
    for name in ("words", "tiles", "cards"):
        cards = names.get(name)
        if isinstance(cards, list) and len(cards) >= SHAPES[0].tiles and isinstance(cards[0], dict):
            return cards
    return None


def texts_in(value: object) -> list[str]:
    if isinstance(value, str):
        return [value]
    return list(dict.fromkeys(text for child in children(value) for text in texts_in(child)))
