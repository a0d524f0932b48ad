"""Holds the manual to the code."""

import inspect
import re
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
APP = ROOT / "grouping"
EMBEDDING = (ROOT / "docs/embedding.md").read_text()
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def test_each_css_property_is_documented():
    css = "".join(path.read_text() for path in APP.glob("static/grouping/*.css"))
    on_root = "".join(re.findall(r":root\) {(.*?)}", css, re.DOTALL))
    assert set(re.findall(r"(--wg-[\w-]+):", on_root)) == set(re.findall(r"--wg-[\w-]+", EMBEDDING))


@pytest.mark.parametrize(
    "path", sorted(APP.glob("static/grouping/*.css")), ids=lambda path: path.name
)
def test_each_colour_is_a_property(path):
    outside_properties = re.sub(r"--wg-[\w-]+:[^;]+;", "", path.read_text())
    assert re.findall(r"#[0-9a-f]{3,8}\b|\b(?:rgb|hsl|oklch)a?\(", outside_properties) == []


@pytest.mark.parametrize("name", ["base.html", "play.html"])
def test_each_block_is_documented(name):
    blocks = re.findall(r"{% block (\w+)", (APP / "templates/grouping" / name).read_text())
    assert blocks
    assert [block for block in blocks if f"`{block}`" not in EMBEDDING] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings]


def test_the_readme_lists_each_page():
    readme = PAGES[0].read_text()
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []


API = dict(re.findall(r"## `(.*?)`(.*?)(?=\n## |$)", (ROOT / "docs/api.md").read_text(), re.DOTALL))


@pytest.mark.parametrize("path", API)
def test_the_api_page_matches_the_code(path):
    module = import_module(path)
    first_column = "".join(re.findall(r"^\| (`.*?) \|", API[path], re.MULTILINE))
    listed = dict(re.findall(r"`(\w+)(?:\((.*?)\))?`", first_column))
    assert listed
    if hasattr(module, "__all__"):
        assert set(listed) == set(module.__all__)
    for name, arguments in listed.items():
        found = getattr(module, name)
        if shown := re.findall(r"\w+", arguments):
            assert list(inspect.signature(found).parameters)[: len(shown)] == shown


def test_each_package_that_names_its_exports_is_on_the_api_page():
    exporting = (path for path in APP.rglob("__init__.py") if "__all__" in path.read_text())
    assert {".".join(path.parent.relative_to(ROOT).parts) for path in exporting} <= set(API)
