"""The standalone site, with its local key kept in this checkout."""

from pathlib import Path

from grouping.standalone import environment

environment.set_default("KEY_FILE", str(Path(__file__).resolve().parent.parent / ".secret-key"))

from grouping.standalone.settings import *  # noqa: E402, F403

ROOT_URLCONF = "config.urls"
