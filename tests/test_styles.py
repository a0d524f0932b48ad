"""A feature that a browser lacks must cost no more than itself."""

import re
from pathlib import Path

import pytest

import grouping

SHEETS = sorted(Path(grouping.__file__).parent.glob("static/grouping/*.css"))
NEWER_THAN_THE_OLDEST_BROWSERS = (":has(", ":popover-open")


def mixed_rules(css):
    """Selector lists in which only some need a new feature, without which all are dropped."""
    rules = re.findall(r"([^{};]+){", re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL))
    return [
        rule.strip()
        for rule in rules
        for feature in NEWER_THAN_THE_OLDEST_BROWSERS
        if feature in rule and not all(feature in part for part in selectors(rule, feature))
    ]


def selectors(rule, feature):
    """:is(a, b) counts as one, unless the feature is among its choices."""
    return re.sub(rf"\((?![^()]*{re.escape(feature)})[^()]*\)", "()", rule).split(",")


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda sheet: sheet.name)
def test_no_rule_mixes_new_selectors_with_old(sheet):
    assert mixed_rules(sheet.read_text()) == []


@pytest.mark.parametrize("rule", [".a:not(.b, :popover-open)", ".a, .b:has(.c)"])
def test_such_a_rule_is_noticed(rule):
    assert mixed_rules(rule + " { display: none; }") == [rule]


def test_no_line_of_a_template_or_a_style_sheet_is_too_long_to_read():
    """The formatters wrap what they can, but not inside one tag or one value."""
    root = Path(grouping.__file__).parent.parent
    files = [
        path
        for top in ("grouping", "example", "tests/host")
        for pattern in ("*.html", "*.css")
        for path in (root / top).rglob(pattern)
    ]
    assert files
    assert [
        f"{path.relative_to(root)}:{number}"
        for path in files
        for number, line in enumerate(path.read_text().splitlines(), 1)
        if len(line) > 120
    ] == []
