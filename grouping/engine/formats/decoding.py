"""Bytes into text, in the encodings that editors and spreadsheets save."""

import codecs
import re
import unicodedata

from grouping.engine.errors import InputError
from grouping.engine.formats.limits import MAX_ROWS, TOO_MANY_LINES, check_count
from grouping.engine.translation import gettext, gettext_noop

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_FILES = {
    (b"\xd0\xcf\x11\xe0",): gettext_noop(
        "This is an old or password-protected Office file, which cannot be read."
    ),
    (b"%PDF",): gettext_noop("This is a PDF, which cannot be read."),
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF8"): gettext_noop(
        "This is a picture, which cannot be read."
    ),
    (b"\x1f\x8b",): gettext_noop("This is a compressed file, which cannot be read."),
    (b"{\\rtf",): gettext_noop("This is rich text, which cannot be read."),
}

_WESTERN = "àáâãäåæçèéêëìíîïñòóôõöøùúûüÿœßšž"
_WESTERN_ALPHABETS = (
    *("àâæçèéêëîïôùûüÿœ", "áéíñóúü", "äöüßé", "àáâãçéêíóôõú", "àèéìòù", "åæøé", "åäöéšž"),
    "áðéíóúýþæö",
)
_CENTRAL = ("ąćęłńóśźż", "áčďéěíňóřšťúůýžäĺľôŕ", "áéíóöőúüű", "ăâîşţ", "čćđšž")
# A Latin code page is believed only if its accented letters fit one of these alphabets.
_LATIN = {
    "cp1252": (_WESTERN, "áðéíóúýþæö"),
    "mac_roman": (_WESTERN,),
    "cp850": (_WESTERN,),
    "cp1250": _CENTRAL,
    "cp1254": ("çğıöşüâîûi̇",),
}
# Other scripts are believed only if these commonest letters make up this share of the text.
_SCRIPTS = {
    "cp1251": ("оеаинтсрвлкі", 0.6),
    "cp866": ("оеаинтсрвлк", 0.6),
    "koi8_r": ("оеаинтсрвлк", 0.6),
    "cp1253": ("αάοόιίεέτνησςρ", 0.6),
    "cp1255": ("יוהאלמרתבשם", 0.6),
    "cp1256": ("اليمونرتبةه", 0.55),
}
# The two-byte codes of everyday characters.
_EAST_ASIAN = {
    "cp949": ((0xA1A1, 0xA3FE), (0xB0A1, 0xC8FE)),
    "gbk": ((0xA1A1, 0xA3FE), (0xB0A1, 0xD7FE)),
    "cp932": ((0x8140, 0x8396), (0x889F, 0x9872)),
    "cp950": ((0xA140, 0xC67E),),
}
_PUNCTUATION = "‘’“”„«»–—…•·€£¥¢°©®™§×÷±½¼¾²³¿¡ºª´µ\xa0\xad№،؛؟"


def wrong_format(cause: str) -> InputError:
    advice = gettext("Save the puzzle as plain text, CSV, .xlsx or JSON.")
    return InputError(f"{cause} {advice}")


def _wrong_encoding(cause: str) -> InputError:
    advice = gettext("Save it as UTF-8 (in Excel, “CSV UTF-8”).")
    return InputError(f"{cause} {advice}")


def decode(data: bytes) -> str:
    for marks, cause in _OTHER_FILES.items():
        if data.startswith(marks):
            raise wrong_format(gettext(cause))
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "") or _wide(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            message = gettext("The file’s %(encoding)s text is damaged.")
            raise _wrong_encoding(message % {"encoding": encoding.upper()}) from None
        text = _legacy(data.removeprefix(codecs.BOM_UTF8))
    text = without_debris(text).rstrip("\x00\x1a")
    if "\x00" in text:
        raise wrong_format(gettext("This is not a text file."))
    return text


def without_debris(text: str) -> str:
    """Without stray byte-order marks, zero-width spaces and a terminal's colour codes."""
    return re.sub(r"[\ufeff\u200b]|\x1b\[[\d;]{0,20}m", "", text)


def _wide(data: bytes) -> str:
    """UTF-16 or UTF-32 without a mark shows in where the zero bytes fall."""
    start = data[:4096].rstrip(b"\x00")
    zeros = [start[offset::4].count(0) for offset in range(4)]
    if sum(zeros) < 4:
        return ""
    if min(zeros[2:]) > len(start) / 5:
        return "utf-32-le"
    if min(zeros[:2]) > len(start) / 5:
        return "utf-32-be"
    return "utf-16-le" if zeros[1] + zeros[3] > zeros[0] + zeros[2] else "utf-16-be"


def _legacy(data: bytes) -> str:
    """Takes a code page only where its reading is believable and no rival's is."""
    if b"\x00" in data.rstrip(b"\x00"):
        raise wrong_format(gettext("This is not a text file."))
    check_count(max(data.count(b"\n"), data.count(b"\r")), MAX_ROWS, TOO_MANY_LINES)
    lines = data.splitlines()
    odd = [n for n, line in enumerate(lines) if not line.isascii() and not _read(line, "utf-8")]
    sample = b"\n".join(lines[n] for n in odd[:200])[:20_000].rsplit(b"\n", len(odd) > 100)[0]
    readings = {
        encoding: text
        for encoding in (*_LATIN, *_SCRIPTS, *_EAST_ASIAN)
        if (text := _read(sample, encoding)) and _is_believable(text, encoding)
    }
    readings = _likeliest(readings)
    if len(set(readings.values())) == 1:
        encoding = next(iter(readings))
        if encoding in _LATIN:  # lines from two programs may share a file
            texts = [_read(line, "utf-8") or _read(line, encoding) for line in lines]
        else:
            texts = [_read(line, encoding) for line in lines]
        odd = [n for n, line in enumerate(lines) if line and not texts[n]]
        if not odd:
            return "\n".join(texts)
    message = gettext("Line %(number)d is not UTF-8, and its encoding cannot be told for sure.")
    raise _wrong_encoding(message % {"number": odd[0] + 1})


def _likeliest(readings: dict[str, str]) -> dict[str, str]:
    """Windows' Western page is by far the commonest, and Korean bytes also read as Chinese."""
    western = readings.get("cp1252", "")
    used = {char for char in western.lower() if char.isalpha() and not char.isascii()}
    favourites = ["cp1254"] if used & set("ðýþ") else []  # Turkish, if it can be; else Icelandic
    if "cp1250" not in readings or any(used <= set(letters) for letters in _WESTERN_ALPHABETS):
        favourites.append("cp1252")
    name = next((name for name in (*favourites, "cp949") if name in readings), None)
    return {name: readings[name]} if name else readings


def _read(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return ""


def _is_believable(text: str, encoding: str) -> bool:
    foreign = [char for char in text if not char.isascii()]
    if encoding in _EAST_ASIAN:
        codes = [int.from_bytes(char.encode(encoding, "ignore")) for char in foreign]
        ranges = _EAST_ASIAN[encoding]
        everyday = sum(any(low <= code <= high for low, high in ranges) for code in codes)
        mixed = len(re.findall(r"[a-zA-Z][^\x00-\x7f]|[^\x00-\x7f][a-zA-Z]", text))
        return everyday >= max(0.92 * len(codes), 8) and mixed <= len(codes) / 8

    letters = [char for char in foreign if char not in _PUNCTUATION]
    words = [word for word in re.findall(r"[^\W\d_²³½¼¾ºª]+", text) if not word.isascii()]
    if (
        not all(unicodedata.category(char)[0] in "LM" for char in letters)
        or re.search(r"[^\W\d][“”„«»•€£¥¢°©®™§×÷±½¼¾²³¿¡ºª‘][^\W\d]|[^\W\d][„¿¡£¥§±]|ó³", text)
        or not all(map(_has_usual_case, words))
    ):
        return False
    if encoding in _LATIN:
        used = set("".join(letters).lower())
        return any(used <= set(alphabet) for alphabet in _LATIN[encoding]) and not any(
            re.search(r"[^\x00-\x7f]{4}|^[^\x00-\x7f]{3}$", word) for word in words
        )
    common, share = _SCRIPTS[encoding]
    return (
        len(letters) >= 12
        and not any(re.search("[a-zA-Z]", word) for word in words)
        and sum(char.lower() in common for char in letters) >= share * len(letters)
    )


def _has_usual_case(word: str) -> bool:
    """A wrong code page puts capitals in the middle of words: "CafÈ"."""
    rest = word[1:].replace("ß", "")
    return rest == rest.lower() or (rest == rest.upper() and not word[0].islower())
