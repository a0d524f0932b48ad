import secrets
from argparse import ArgumentParser
from calendar import FRIDAY
from datetime import timedelta
from pathlib import Path
from typing import Any

from django.contrib.auth.models import User
from django.core.management import BaseCommand, call_command
from django.utils import timezone

from grouping.desk.models import ScheduledPuzzle
from grouping.engine.formats import read_puzzles

FIRST_PUZZLES = Path(__file__).parents[2] / "first-puzzles.txt"  # model-written
EDITOR = "redaktion"
WEEKS_OF_ARCHIVE = 2


class Command(BaseCommand):
    help = "Makes the database, an editor's account and six weeks of puzzles, then serves the site."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", default="8000")

    def handle(self, *args: Any, **options: Any) -> None:
        call_command("migrate", verbosity=0)
        if not User.objects.exists():
            self._schedule_first_puzzles()
            password = secrets.token_urlsafe(9)
            User.objects.create_superuser(EDITOR, password=password)
            self.stdout.write(f"Sign in at /admin/ as {EDITOR}, with the password {password}")
            self.stdout.flush()
        # DEBUG is off, or Django would show its own 404 page. Static files are served all the same.
        call_command("runserver", options["port"], use_reloader=False, insecure_serving=True)

    def _schedule_first_puzzles(self) -> None:
        today = timezone.localdate()
        last_friday = today - timedelta(days=(today.weekday() - FRIDAY) % 7)
        puzzles = read_puzzles(FIRST_PUZZLES.read_bytes()).puzzles
        for week, puzzle in enumerate(puzzles, -WEEKS_OF_ARCHIVE):
            ScheduledPuzzle.from_puzzle(puzzle, last_friday + timedelta(weeks=week)).save()
