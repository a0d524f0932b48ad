"""What goes on paper or a wall: a puzzle's sheet and key, and the QR code of its link."""

from typing import Any

from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _

from grouping.engine import Puzzle
from grouping.web.lettering import lettering
from grouping.web.levels import LEVELS
from grouping.web.word_lists import listed, number_words


def heading(puzzle: Puzzle) -> str:
    return puzzle.title or _("Find the %(groups)s groups") % number_words(puzzle.shape)


def sheet(puzzle: Puzzle) -> dict[str, Any]:
    """The context of maker/sheet.html and maker/key.html."""
    shown = [list(map(puzzle.shown, group.words)) for group in puzzle.groups]
    return {
        "puzzle": puzzle,
        "title": heading(puzzle),
        "number_words": number_words(puzzle.shape),
        "tiles": [
            lettering(puzzle.shown(word), True, puzzle.shape.size, puzzle.language)
            for word in puzzle.tiles
        ],
        "answers": [
            {"level": level, "group": group, "words": words, "listed": listed(words)}
            for level, group, words in zip(LEVELS, puzzle.groups, shown, strict=False)
        ],
    }


def qr_code(url: str) -> str:
    """Inline SVG, or nothing for an address too long for any QR code."""
    import segno

    try:
        # Sealed data is as even as noise, so trying all eight masks would gain nothing.
        code = segno.make_qr(url, error="L", mask=0)
    except segno.DataOverflowError:
        return ""
    return mark_safe(code.svg_inline(omitsize=True, svgclass=None, lineclass=None))
