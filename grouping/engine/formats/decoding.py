"""Bytes into text, in the encodings that editors and spreadsheets save."""

import re

import chardet

from grouping.engine.errors import InputError
from grouping.engine.formats.fields import quote
from grouping.engine.translation import gettext, gettext_noop

_UNICODE = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be"),
)
# KOI8-R is left out, since Windows files would be taken for it.
_CODE_PAGES = (
    *("cp1252", "cp1250", "cp1254", "cp1251", "cp1253", "cp1255", "cp1256"),
    *("cp932", "gb18030", "cp949", "big5", "mac_roman", "cp866", "cp850"),
)
_OTHER_FILES: dict[bytes | tuple[bytes, ...], str] = {
    b"\xd0\xcf\x11\xe0": gettext_noop(
        "This is an old or password-protected Office file, which cannot be read."
    ),
    b"%PDF": gettext_noop("This is a PDF, which cannot be read."),
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF8"): gettext_noop(
        "This is a picture, which cannot be read."
    ),
    b"\x1f\x8b": gettext_noop("This is a compressed file, which cannot be read."),
    b"{\\rtf": gettext_noop("This is rich text, which cannot be read."),
}
_COLOUR_CODE = r"\x1b\[[\d;]{0,20}m"


def wrong_format(cause: str) -> InputError:
    advice = gettext("Save the puzzle as plain text, CSV, .xlsx or JSON.")
    return InputError(f"{cause} {advice}")


def decode(data: bytes) -> str:
    return decode_with_warning(data)[0]


def decode_with_warning(data: bytes) -> tuple[str, str]:
    """The text and, unless it was Unicode, a warning: a few lines cannot prove a code page."""
    for start, cause in _OTHER_FILES.items():
        if data.startswith(start):
            raise wrong_format(gettext(cause))
    encoding = chardet.detect(
        re.sub(_COLOUR_CODE.encode(), b"", data),  # which it would take for a sign of binary data
        max_bytes=len(data) + 1,
        include_encodings=[*_UNICODE, *_CODE_PAGES],
        prefer_superset=True,
        compat_names=False,
    )["encoding"]
    if not encoding:
        raise wrong_format(gettext("This is not a text file."))
    try:
        text = without_debris(data.decode(encoding))
    except UnicodeDecodeError:
        damaged = gettext("The file’s %(encoding)s text is damaged.") % {
            "encoding": encoding.upper()
        }
        advice = gettext("Save it as UTF-8 (in Excel, “CSV UTF-8”).")
        raise InputError(f"{damaged} {advice}") from None
    word = encoding not in _UNICODE and re.search(r"\w{0,20}[^\x00-\x7f\s]\w{0,20}", text)
    if not word:
        return text, ""
    warning = gettext(
        "The file is not Unicode, so it was read as %(encoding)s, which gives %(word)s. "
        "If that is wrong, save it as UTF-8 (in Excel, “CSV UTF-8”)."
    )
    return text, warning % {"encoding": encoding, "word": quote(word[0])}


def without_debris(text: str) -> str:
    """Without stray byte-order marks, zero-width spaces and a terminal's colour codes."""
    return re.sub(f"[\ufeff\u200b]|{_COLOUR_CODE}", "", text).rstrip("\x00\x1a")
