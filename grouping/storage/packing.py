"""A record and a player's progress as compact text, and back. docs/formats.md has the formats."""

import struct
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from itertools import zip_longest

from grouping.engine.record import RESULTS, Record

VERSION = "1"
_RECORD = struct.Struct(f">II3H{len(RESULTS)}HH")

# Whether each finished puzzle was won, oldest first, by 23 bits of a hash of its name.
Progress = dict[int, bool]


def pack_record(record: Record) -> str:
    first, last = min(record.days, default=1), max(record.days, default=0)
    head = _RECORD.pack(
        record.others_played,
        record.others_won,
        record.folded_to,
        record.folded_streak,
        record.folded_best,
        *record.folded,
        first,
    )
    codes = [
        RESULTS.index(record.days[day]) + 1 if day in record.days else 0
        for day in range(first, last + 1)
    ]
    pairs = zip_longest(codes[::2], codes[1::2], fillvalue=0)
    days = bytes(high << 4 | low for high, low in pairs)
    return as_text(zlib.compress(head + days, wbits=-15))


def unpack_record(text: str) -> Record:
    """Raises ValueError for another version."""
    data = zlib.decompress(as_bytes(text), wbits=-15)
    played, won, folded_to, streak, best, *folded, first = _RECORD.unpack_from(data)
    codes = (code for byte in data[_RECORD.size :] for code in divmod(byte, 16))
    days = {day: RESULTS[code - 1] for day, code in enumerate(codes, first) if code}
    return Record(days, played, won, folded_to, tuple(folded), streak, best)


def pack_progress(progress: Progress) -> str:
    return as_text(b"".join((mark << 1 | won).to_bytes(3) for mark, won in progress.items()))


def unpack_progress(text: str) -> Progress:
    """Raises ValueError for another version."""
    data = as_bytes(text)
    entries = (int.from_bytes(data[start : start + 3]) for start in range(0, len(data) - 2, 3))
    return {entry >> 1: bool(entry & 1) for entry in entries}


def as_text(data: bytes, version: str = VERSION) -> str:
    return version + urlsafe_b64encode(data).rstrip(b"=").decode()


def as_bytes(text: str, version: str = VERSION) -> bytes:
    if not text.startswith(version):
        raise ValueError("unknown format version")
    return urlsafe_b64decode(text.removeprefix(version) + "==")
