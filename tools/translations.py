"""Brings the catalogues up to date with the code, and compiles them: python -m tools.translations

Needs GNU gettext. The compiled files are committed, so that an install from git has them.
"""

import contextlib
import subprocess
from pathlib import Path

import django
from django.conf import settings
from django.core.management import call_command

import grouping

APP = Path(grouping.__file__).parent
LANGUAGES = ("de", "es", "fr")


def extract(app: Path = APP) -> None:
    """Rewrites each .po file under the app's folder, keeping the translations that still apply."""
    with contextlib.chdir(app):
        options = {"no_location": True, "no_obsolete": True, "no_wrap": True, "verbosity": 0}
        call_command("makemessages", locale=list(LANGUAGES), extensions=["html", "py"], **options)


def catalogue(language: str, app: Path = APP) -> Path:
    return app / "locale" / language / "LC_MESSAGES" / "django.po"


def compiled(source: Path) -> bytes:
    """Fails on a translation whose placeholders differ from the message's."""
    return subprocess.check_output(["msgfmt", "--check-format", "--output-file=-", source])


def main() -> None:
    settings.configure()
    django.setup()
    extract()
    for source in map(catalogue, LANGUAGES):
        source.with_suffix(".mo").write_bytes(compiled(source))


if __name__ == "__main__":
    main()
