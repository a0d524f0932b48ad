"""What the app's commands share."""

import io
import sys
from typing import Any

from django.core.management.base import BaseCommand


class TextCommand(BaseCommand):
    """A command that prints users' words, which the terminal's encoding may not hold."""

    def execute(self, *args: Any, **options: Any) -> str | None:
        for stream in (options.get("stdout") or sys.stdout, options.get("stderr") or sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        return super().execute(*args, **options)
