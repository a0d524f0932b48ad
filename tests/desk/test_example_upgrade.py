"""A database of the example from before it used the desk."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
OLD_ROWS = """
INSERT INTO auth_user (id, password, is_superuser, username, first_name, last_name, email,
    is_staff, is_active, date_joined) VALUES (1, '', 0, 'ada', '', '', '', 1, 1, '2026-12-01');
INSERT INTO django_content_type VALUES (99, 'newspaper', 'scheduledpuzzle');
INSERT INTO auth_permission (id, name, content_type_id, codename)
    VALUES (999, '', 99, 'change_scheduledpuzzle');
INSERT INTO auth_user_user_permissions (user_id, permission_id) VALUES (1, 999);
INSERT INTO newspaper_scheduledpuzzle (id, day, title, text) VALUES (7, '2026-12-18', 'Rad',
'Am Fahrrad: Sattel, Kette, Speiche, Klingel
Schmuck: Ring, Brosche, Armband, Diadem
Knochen: Elle, Rippe, Schädel, Wirbel
___weg: Feld, Heim, Um, Rück');
INSERT INTO newspaper_result (points, member_id, puzzle_id) VALUES (950, 1, 7);
"""
UPGRADE = """
import django, sys
django.setup()
from datetime import date
from django.contrib.auth.models import User
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from grouping.catalog.dailies import site_series

old = [("auth", "0012_alter_user_first_name_max_length"), ("newspaper", "0001_initial")]
MigrationExecutor(connection).migrate(old)
connection.connection.executescript(sys.argv[1])
call_command("migrate", verbosity=0)
puzzle, ada = site_series().puzzle_on(date(2026, 12, 18)), User.objects.get()
result = ada.result_set.get()
print(site_series().name, puzzle.title, ascii(puzzle.groups[3].words), len(puzzle.words))
print(result.day, result.points, result.is_over, *ada.get_all_permissions())
"""


def test_puzzles_results_and_permissions_are_carried_over(tmp_path):
    variables = {
        "NEWSPAPER_DATA": str(tmp_path),
        "DJANGO_SETTINGS_MODULE": "newspaper.settings",
        "PYTHONPATH": os.pathsep.join([str(ROOT), str(ROOT / "example")]),
    }
    command = [sys.executable, "-c", UPGRADE, OLD_ROWS]
    assert subprocess.check_output(command, env=os.environ | variables, text=True).splitlines() == [
        r"campus-quartett Rad ('Feld', 'Heim', 'Um', 'R\xfcck') 16",
        "2026-12-18 950 True grouping_desk.change_scheduledpuzzle",
    ]
