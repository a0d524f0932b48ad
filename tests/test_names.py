"""One name means one thing."""

import ast
from collections import Counter
from pathlib import Path

APP = Path(__file__).parents[1] / "grouping"
MODULES = list(APP.rglob("*.py"))
CONVENTIONAL = {"__init__", "__main__", "display", "forms", "messages", "urls", "views"}


def repeated(names):
    return {name for name, count in Counter(names).items() if count > 1}


def test_no_two_modules_share_a_name():
    assert repeated(path.stem for path in MODULES) <= CONVENTIONAL


def test_no_two_classes_share_a_name():
    nodes = (node for path in MODULES for node in ast.parse(path.read_text("utf-8")).body)
    # Django finds a management command by this name.
    assert repeated(node.name for node in nodes if isinstance(node, ast.ClassDef)) == {"Command"}


def test_few_modules_lie_at_the_top():
    assert len(list(APP.glob("*.py"))) <= 10
