"""Builds the wheel from a copy of the checkout."""

import shutil
import subprocess
import sys
import zipfile
from email import message_from_bytes
from pathlib import Path

import pytest

from tests.samples import GARDEN

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    copy = tmp_path_factory.mktemp("checkout")
    for folder in ("grouping", "config", "tools", "benchmarks", "tests"):
        shutil.copytree(ROOT / folder, copy / folder)
    for name in ("pyproject.toml", "README.md", "LICENSE", "manage.py"):
        shutil.copy(ROOT / name, copy)
    (copy / ".secret-key").write_text("not for the wheel")
    command = [sys.executable, "-m", "build", "--wheel", "--no-isolation"]
    done = subprocess.run(command, cwd=copy, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    (path,) = (copy / "dist").glob("*.whl")
    with zipfile.ZipFile(path) as archive:
        yield archive


def test_it_holds_the_whole_package_and_nothing_else(wheel):
    names = {name for name in wheel.namelist() if ".dist-info/" not in name}
    assert names == {
        path.relative_to(ROOT).as_posix()
        for path in (ROOT / "grouping").rglob("*")
        if path.is_file() and "__pycache__" not in path.parts and not path.name.startswith(".")
    }
    assert {"grouping/py.typed", "grouping/static/grouping/board.css"} <= names
    assert any(name.startswith("grouping/engine/lexicon/data/") for name in names)
    assert any(name.startswith("grouping/engine/lexicon/") and "NOTICE" in name for name in names)
    assert any(name.endswith(".dist-info/licenses/LICENSE") for name in wheel.namelist())


def test_its_command_solves_away_from_the_checkout(wheel, python, tmp_path):
    wheel.extractall(tmp_path / "site")
    script = (
        "from importlib.metadata import Distribution; import glob, grouping;"
        "print(grouping.__file__);"
        "(info,) = glob.glob('site/*.dist-info');"
        "Distribution.at(info).entry_points['word-grouping'].load()()"
    )
    done = python("-c", script, "solve", *GARDEN.tiles, PYTHONPATH=str(tmp_path / "site"))
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith(str(tmp_path / "site"))
    assert all(word in done.stdout for word in GARDEN.words)


def test_it_declares_the_licences_of_its_data(wheel):
    (metadata,) = (name for name in wheel.namelist() if name.endswith(".dist-info/METADATA"))
    fields = message_from_bytes(wheel.read(metadata))
    assert {"MIT", "CC-BY-SA-4.0", "LicenseRef-WordNet"} <= set(
        fields["License-Expression"].split(" AND ")
    )
    notices = {path.relative_to(ROOT).as_posix() for path in ROOT.glob("grouping/**/NOTICES.md")}
    assert set(fields.get_all("License-File")) == {"LICENSE", *notices}


def test_it_holds_the_compiled_translations(wheel):
    for language in ("de", "es", "fr"):
        assert f"grouping/locale/{language}/LC_MESSAGES/django.mo" in wheel.namelist()
