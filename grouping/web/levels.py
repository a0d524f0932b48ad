"""How each level of difficulty is named and drawn: yellow, green, blue, purple, and a fifth."""

from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy


class Level(NamedTuple):
    number: str  # picks the colour in CSS
    name: Promise
    pips: str
    square: str


LEVELS = (
    Level("1", gettext_lazy("Easy"), "●", "🟨"),
    Level("2", gettext_lazy("Medium"), "●●", "🟩"),
    Level("3", gettext_lazy("Hard"), "●●●", "🟦"),
    Level("4", gettext_lazy("Tricky"), "●●●●", "🟪"),
    Level("5", gettext_lazy("Trickiest"), "●●●●●", "🟥"),
)
# Of a whole dealt puzzle, by the value that a form sends.
DIFFICULTIES = {
    "1": gettext_lazy("Gentle"),
    "2": gettext_lazy("Regular"),
    "3": gettext_lazy("Tough"),
}
