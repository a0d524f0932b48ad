"""A fixed Huffman code for short English text, on which DEFLATE has too little to learn from.

Links depend on every entry of the table and on its order, so it can never change. It was counted
from the project's own categories, with room added for digits, punctuation and accents.
"""

import re

# UTF-8 never uses these two bytes, so they can part any texts.
END_OF_ITEM, END_OF_LIST = b"\xfe", b"\xff"

# The pieces whose codes have so many bits. $ is END_OF_ITEM, and # is END_OF_LIST.
# The empty piece announces a byte that is spelled out in eight bits.
_PIECES = {
    5: "$|#|n",
    6: " |b|c|e|e$|f|g|i|m|o|p|r|s|s$|t|u|w",
    7: "-|0|1|2|a|al|am|an|ar|at|ch|co|d|d$|de|e |er$|h|k|l|la|le|li|ra|re|ri|ro|s |st|t$|th|ti|"
    "v|y|y$",
    8: "___ |a$|a |ac|ad|as|be|bo|d |di|do|el|en|er|es$|fi|g$|he|ho|il|in|it|j|k$|l$|le$|lo|me|"
    "mi|mo|n$|ne|on|or|ou|p$|pe|po|s of |se|sh|si|so|sp|t |te|ter|things |to|un|ur|wi|y |z",
    9: "| ___$| c|3|4|5|6|7|8|9|___$|ab|ag|ak|al$|an$|an |and |ap|ar$|at |bri|bu|ce$|ch$|ck|ck$|"
    "ds$|f$|for|gh|ic|in$|in |ing$|ir|lan|lu|m$|o$|of|on$|on |oo|par|pi|qu|ru|sc|se$|sh |st$|su|"
    "ts$|tt|um|w$|wor|x",
    10: " a |\"|'|,|, |.|202|ard$|av|b$|bal|ed$|el$|en$|ers$|et$|ind|ing |mar|or$|q|sh$|th$",
    11: "A|B|C|D|E|F|G|H|I|J|K|L|M|N|O|P|R|S|T|U|W|Y|ing|ß",
    12: "!|&|(|)|/|:|=|?|Q|V|X|Z|_|à|á|ä|ç|è|é|í|ñ|ó|ö|ú|ü|’|“|”",
}


def _canonical_codes() -> dict[bytes, str]:
    """Codes count upward through the table, and double at each step to a longer length."""
    codes, number = {}, 0
    for length, pieces in _PIECES.items():
        listed = pieces.encode().replace(b"$", END_OF_ITEM).replace(b"#", END_OF_LIST)
        for piece in listed.split(b"|"):
            codes[piece] = f"{number:0{length}b}"
            number += 1
        number *= 2
    escape = codes.pop(b"")
    return {bytes([byte]): f"{escape}{byte:08b}" for byte in range(256)} | codes


_CODE_OF = _canonical_codes()
_PIECE_OF = {code: piece for piece, code in _CODE_OF.items()}
_LONGEST_PIECE = re.compile(b"|".join(map(re.escape, sorted(_CODE_OF, key=len, reverse=True))))


def compress(data: bytes) -> bytes:
    bits = "".join(_CODE_OF[piece] for piece in _LONGEST_PIECE.findall(data))
    bits += "1" * (-len(bits) % 8)  # no code is seven ones or fewer
    return int(bits or "0", 2).to_bytes(len(bits) // 8)


def decompress(packed: bytes) -> bytes:
    pieces, code = [], ""
    for bit in "".join(f"{byte:08b}" for byte in packed):
        code += bit
        if code in _PIECE_OF:
            pieces.append(_PIECE_OF[code])
            code = ""
    return b"".join(pieces)
