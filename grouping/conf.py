"""The GROUPING settings dict, over its defaults. docs/settings.md describes each key."""

from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.signals import setting_changed
from django.dispatch import receiver

PAGES = (
    "archive",
    "stats",
    "practice",
    "solve",
    "create",
    "classic",
    "puzzles",
    "review",
    "results",
    "feed",
)
THEMES = ("auto", "light", "dark")
DEFAULTS: dict[str, Any] = {
    "NAME": "Word Grouping",
    "DAILY": None,
    "PAGES": PAGES,
    "RESTART": True,
    "LOOK_BUSY": True,
    "THEME": "auto",
    "BASE_TEMPLATE": None,
    "PUZZLE_DIR": Path(__file__).with_name("puzzles"),
    "PUZZLES": None,
    "HTMX_VERSION": 2,
    "LOAD_HTMX": "auto",
    "FRAME_ANCESTORS": (),
    "HEAVY_REQUESTS": 1,
    "WAITING_REQUESTS": 100,
    "SOLVER_MODEL": None,
}


@cache
def get_config() -> dict[str, Any]:
    return DEFAULTS | getattr(settings, "GROUPING", {})


def is_on(page: str) -> bool:
    return page in get_config()["PAGES"]


@receiver(setting_changed)
def _reset(*, setting: str, **kwargs: object) -> None:
    if setting == "GROUPING":
        get_config.cache_clear()
