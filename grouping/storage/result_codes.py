"""Seals a finished game into a short code, and opens it again. docs/formats.md has the format."""

from grouping.engine.results import MARK_VALUES, GameResult, Guess, Outline, Restart
from grouping.engine.shape import Shape
from grouping.storage import tokens

PARAMETER = "result"
MAX_CODE_LENGTH = 600  # the longest game of the largest shape, with the longest name, is shorter
PUZZLE_NUMBERS = 2**22  # more than there are dates
SERIALS = 2**16

# Codes hold places in these, and the bases below, so none may change.
_VERSION, _CONTEXT = "1", ("result", "1")
_SOURCES = ("classic", "daily", "puzzles", "p")
_NUMBERED = ("daily", "puzzles")
_RULES = ("standard", "strict", "unlimited")
_SIDES = (3, 4, 5)
_HINTS, _BYTE, _FORGOTTEN = 32, 256, 2**16
_END, _MISS, _FIRST_GROUP = range(3)


def seal(result: GameResult) -> str:
    outline, digits = result.puzzle, _Digits()
    shape = outline.shape
    digits.put(_SOURCES.index(outline.source), len(_SOURCES))
    digits.put(outline.number, PUZZLE_NUMBERS if outline.source in _NUMBERED else 1)
    digits.put(_SIDES.index(shape.groups), len(_SIDES))
    digits.put(_SIDES.index(shape.size), len(_SIDES))
    digits.put(_RULES.index(outline.rules), len(_RULES))
    for mark in outline.marks:
        digits.put(mark, MARK_VALUES)
    for guess in result.guesses:
        if result.is_right(guess):
            digits.put(_FIRST_GROUP + result.groups_in(guess)[0], _FIRST_GROUP + shape.groups)
        else:
            digits.put(_MISS, _FIRST_GROUP + shape.groups)
            for place in guess:
                digits.put(place, shape.tiles)
    digits.put(_END, _FIRST_GROUP + shape.groups)
    digits.put(result.hints, _HINTS)
    digits.put(result.forgotten_misses, _FORGOTTEN if outline.rules == "unlimited" else 1)
    digits.put(bool(result.restart), 2)
    for count, base in zip(result.restart or (), (2, _BYTE, _BYTE), strict=False):
        digits.put(count, base)
    digits.put(result.serial, SERIALS)
    return tokens.seal(_VERSION, digits.ending_with(result.name.encode()), _CONTEXT)


def unseal(code: str) -> GameResult | None:
    """None for a code that is damaged, or was made on another site."""
    data = tokens.unseal(_VERSION, code, _CONTEXT) if len(code) <= MAX_CODE_LENGTH else None
    if data is None:
        return None
    digits = _Digits(int.from_bytes(data))
    source = _SOURCES[digits.take(len(_SOURCES))]
    number = digits.take(PUZZLE_NUMBERS if source in _NUMBERED else 1)
    shape = Shape(_SIDES[digits.take(len(_SIDES))], _SIDES[digits.take(len(_SIDES))])
    rules = _RULES[digits.take(len(_RULES))]
    marks = tuple(digits.take(MARK_VALUES) for _ in range(shape.tiles))
    return GameResult(
        puzzle=Outline(source, number, shape, rules, marks),
        guesses=_take_guesses(digits, shape),
        hints=digits.take(_HINTS),
        forgotten_misses=digits.take(_FORGOTTEN if rules == "unlimited" else 1),
        restart=_take_restart(digits),
        serial=digits.take(SERIALS),
        name=digits.rest().decode(),
    )


class _Digits:
    """One number whose digits each have a base of their own, so that no field wastes a bit."""

    def __init__(self, number: int = 0) -> None:
        self.number, self.unit = number, 1

    def put(self, digit: int, base: int) -> None:
        """A count that is too large for its base is kept as the largest that fits."""
        self.number += min(digit, base - 1) * self.unit
        self.unit *= base

    def take(self, base: int) -> int:
        self.number, digit = divmod(self.number, base)
        return digit

    def ending_with(self, text: bytes) -> bytes:
        return _bytes_of(self.number + int.from_bytes(text) * self.unit)

    def rest(self) -> bytes:
        return _bytes_of(self.number)


def _take_guesses(digits: _Digits, shape: Shape) -> tuple[Guess, ...]:
    guesses = []
    while (kind := digits.take(_FIRST_GROUP + shape.groups)) != _END:
        if kind == _MISS:
            guesses.append(tuple(digits.take(shape.tiles) for _ in range(shape.size)))
        else:
            first = (kind - _FIRST_GROUP) * shape.size
            guesses.append(tuple(range(first, first + shape.size)))
    return tuple(guesses)


def _take_restart(digits: _Digits) -> Restart | None:
    if not digits.take(2):
        return None
    return Restart(bool(digits.take(2)), digits.take(_BYTE), digits.take(_BYTE))


def _bytes_of(number: int) -> bytes:
    return number.to_bytes((number.bit_length() + 7) // 8)
