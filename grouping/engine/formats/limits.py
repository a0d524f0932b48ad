"""How much input is read. Anything beyond these is refused before the work starts."""

from grouping.engine.errors import InputError
from grouping.engine.translation import figure, gettext, gettext_noop

# For a file picker or a folder. The readers go by a file's content, never by its name.
SUFFIXES = (
    *(".txt", ".md", ".csv", ".tsv", ".xlsx", ".ods"),
    *(".json", ".jsonl", ".json5", ".js", ".yaml", ".yml"),
)

MAX_PASTE_BYTES = 10 * 1024
MAX_FILE_BYTES = 5 * 1024 * 1024
MAX_UNPACKED_BYTES = 10 * 1024 * 1024
# XML elements, of which a style counts as several. Filled cells reach MAX_UNPACKED_BYTES first.
MAX_WORKBOOK_COST = 1_200_000
MAX_PUZZLES = 15_000
MAX_ROWS = 100_000
MAX_COLUMNS = 100
MAX_CELLS = 1_000_000
MAX_LINE_LENGTH = 5_000
MAX_CONTAINERS = 250_000  # lists and objects in JSON
MAX_YAML_VALUES = 500_000
MAX_DEPTH = 32
# Far past any playable value, so that a draft which is only a little too big can be mended.
MAX_TEXT_LENGTH = 500
MAX_ITEMS = 100
MAX_GROUPS = 1000  # in a pool for an author to choose from

_TOO_MANY_PUZZLES = gettext_noop("The file has more than %(limit)s puzzles, which is the limit.")
TOO_MANY_ENTRIES = gettext_noop("The file has more than %(limit)s entries, which is the limit.")
TOO_MANY_LINES = gettext_noop("The file has more than %(limit)s lines, which is the limit.")
TOO_MANY_CELLS = gettext_noop("The file has more than %(limit)s cells, which is the limit.")
# Translators: The place is such as "Line 3".
TOO_WIDE = gettext_noop("%(place)s has more than %(limit)s columns, which is the limit.")


def over_limit(message: str, limit: int, place: str = "") -> InputError:
    return InputError(gettext(message) % {"limit": figure(limit), "place": place})


def check_count(count: int, limit: int, message: str) -> None:
    """Takes the message untranslated, so that a check which passes costs nothing."""
    if count > limit:
        raise over_limit(message, limit)


def check_puzzle_count(count: int) -> None:
    check_count(count, MAX_PUZZLES, _TOO_MANY_PUZZLES)
