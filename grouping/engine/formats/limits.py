"""How much input is read. Anything beyond these is refused before the work starts."""

from grouping.engine.errors import InputError

BOARD_SIZES = (8, 12, 16, 20)
MAX_PASTE_BYTES = 10 * 1024
MAX_FILE_BYTES = 5 * 1024 * 1024
MAX_UNPACKED_BYTES = 10 * 1024 * 1024
MAX_PUZZLES = 15_000
MAX_ROWS = 100_000
MAX_COLUMNS = 100
MAX_CELLS = 1_000_000
MAX_LINE_LENGTH = 5_000
MAX_CONTAINERS = 250_000  # lists and objects in JSON
MAX_DEPTH = 32
# Far past any playable value, so that a draft which is only a little too big can be mended.
MAX_TEXT_LENGTH = 500
MAX_ITEMS = 100
MAX_GROUPS = 200


def check_count(count: int, limit: int, things: str, subject: str = "The file") -> None:
    if count > limit:
        raise InputError(f"{subject} has more than {limit:,} {things}, which is the limit.")
