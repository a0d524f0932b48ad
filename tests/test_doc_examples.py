"""Runs the Python in the docs."""

import doctest
import re
from pathlib import Path

import pytest

from grouping.conf import DEFAULTS
from grouping.engine.formats import write_text
from grouping.signals import game_finished, guess_made
from tests.samples import GARDEN

ROOT = Path(__file__).parents[1]
BLOCKS = [
    pytest.param(language, code, id=f"{page.name}:{number}")
    for page in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
    for number, (language, code) in enumerate(
        re.findall(r"^```(python|pycon)\n(.*?)^```", page.read_text("utf-8"), re.M | re.S), 1
    )
]


@pytest.fixture(autouse=True)
def _no_receiver_stays(monkeypatch):
    for signal in (game_finished, guess_made):
        monkeypatch.setattr(signal, "receivers", [])


@pytest.mark.parametrize(("language", "code"), BLOCKS)
def test_an_example_runs(language, code, tmp_path):
    if language == "pycon":
        example = doctest.DocTestParser().get_doctest(code, {}, "example", None, 0)
        assert doctest.DocTestRunner().run(example).failed == 0
        return
    names = {"BASE_DIR": tmp_path, "puzzle": GARDEN, "words": GARDEN.words}
    names |= {"data": write_text(GARDEN).encode(), "four_words": GARDEN.words[1:5]}
    exec(f"from django.urls import include, path\n{code}", names)
    assert set(names.get("GROUPING", ())) <= set(DEFAULTS)
