import subprocess
import sys

import pytest

HOST = """
import django
from django.conf import settings
from grouping.engine import InputError, solver

def warm_up(model):
    print("loaded", model)
    raise InputError("It is not there.")

solver.warm_up = warm_up
settings.configure(INSTALLED_APPS=["grouping"], GROUPING={"SOLVER_MODEL": "a-model"})
"""


@pytest.mark.parametrize(
    ("start", "loads"),
    [
        ("from django.core.wsgi import get_wsgi_application as start; start()", True),
        ("from django.core.asgi import get_asgi_application as start; start()", True),
        ("from django.core.management import execute_from_command_line; django.setup()", False),
    ],
    ids=["wsgi", "asgi", "a command"],
)
def test_a_server_loads_the_model_as_it_starts_and_survives_a_missing_one(start, loads):
    command = [sys.executable, "-c", HOST + start]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert ("loaded a-model" in done.stdout, "It is not there" in done.stderr) == (loads, loads)
