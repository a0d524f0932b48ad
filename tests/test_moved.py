"""A program written against a release keeps working."""

import inspect
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from grouping.moved import MOVED

LINES = Path(__file__).with_name("released_names.txt").read_text().splitlines()[1:]
RELEASED = {module: names for module, *names in map(str.split, LINES)}


@pytest.mark.parametrize("path", RELEASED)
def test_each_released_name_imports_and_takes_its_arguments(path):
    module = import_module(path)
    for entry in RELEASED[path]:
        name, _, arguments = entry.removesuffix(")").partition("(")
        assert hasattr(module, name), name
        if arguments:
            parameters = list(inspect.signature(getattr(module, name)).parameters.values())
            released = arguments.split(",")
            named = [p for p in parameters if p.kind not in (p.POSITIONAL_ONLY, p.VAR_POSITIONAL)]
            assert [p.name for p in named[: len(released)]] == released, name
            added = named[len(released) :]
            assert all(p.default is not p.empty or p.kind is p.VAR_KEYWORD for p in added), name


def test_the_table_holds_only_what_was_released():
    for old in MOVED:
        module, _, name = old.partition(":")
        names = {entry.partition("(")[0] for entry in RELEASED[f"grouping.{module}"]}
        assert name in names | {""}, old


def test_an_old_path_gives_the_module_itself_in_every_form_of_import():
    program = """
import grouping.views.maker.form
from grouping import cookies, storage
from grouping.views import solve_display
from grouping.engine.solver.tiles import Tile, TileReading
from grouping.create import forms
assert grouping.views.maker.form is forms and cookies is storage.cookies
assert Tile is TileReading and solve_display.Band is solve_display.ProposedBand
assert cookies.__spec__.name == "grouping.storage.cookies"
assert not hasattr(solve_display, "Bandit")
"""
    subprocess.run([sys.executable, "-c", program], check=True, cwd=Path(__file__).parents[1])
