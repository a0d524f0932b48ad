import json

import pytest
import yaml

from grouping.engine import InputError
from grouping.engine.formats import read_puzzles
from tests.engine.formats.test_files import GROUPS, RECORDS, groups_of, only, typed

LITERALS = typed("{{label: '{label}', words: ['{words}',]}}, // group {n}: it's here", "', '")
FORMS = {
    "json5": f"{{groups: [{LITERALS}\n]}}",
    "json5 under a comment": f"/* mine */\n{{groups: [{LITERALS}\n]}}",
    "module": f"import x from 'y';\nexport default [{LITERALS}\n];\nfunction f() {{ return 1 }}",
    "module with a palette": f"const INK = ['red'];\nconst A: Group[] = [{LITERALS}\n] as const;",
    "commonjs": f"module.exports = {json.dumps({'groups': RECORDS})}",
    "yaml": yaml.safe_dump({"title": None, "groups": RECORDS}, allow_unicode=True),
    "yaml list": yaml.safe_dump(RECORDS, default_flow_style=None),
    "yaml document": "# mine\n---\n" + yaml.safe_dump({"groups": RECORDS}) + "---\n",
    "yaml from a page": f"```yaml\n{yaml.safe_dump(RECORDS)}```".replace(" ", "\xa0"),
    "colour codes": json.dumps(RECORDS).replace("OAK", r"\u001b[32mOAK\u001b[0m"),
    "yaml list of objects": "".join(f"- {json.dumps(record)}\n" for record in RECORDS),
    "yaml with lone brackets": "".join(
        f"- name: {label}\n  words:\n    [\n    {json.dumps(words)[1:]}\n"
        for label, words in GROUPS
    ),
    "yaml labels": yaml.safe_dump({"groups": dict(GROUPS)}, sort_keys=False),
    "yaml list of labels": yaml.safe_dump({"groups": [dict([group]) for group in GROUPS]}),
    "typed like yaml": typed("Category: {label}\nWords: {words}", between="\n\n"),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form(form):
    puzzle = only(FORMS[form])
    assert (groups_of(puzzle), puzzle.title) == (GROUPS, "")


@pytest.mark.parametrize(
    ("form", "old", "word"),
    [
        ("json5", "'OAK'", "1.50"),
        *(("yaml", "OAK", word) for word in ("NO", "007", "1.50", "10:30", "2026-01-05")),
    ],
)
def test_a_bare_word_stays_as_typed(form, old, word):
    assert only(FORMS[form].replace(old, word)).words[0] == word


def test_each_puzzle_of_a_script_or_a_stream_is_read():
    for text in (f"const A = [{LITERALS}\n]\nlet B = [{LITERALS}\n]", FORMS["yaml document"] * 2):
        assert list(map(groups_of, read_puzzles(text.encode()).puzzles)) == [GROUPS, GROUPS]


def test_a_yaml_tag_runs_nothing(tmp_path):
    tagged = f"mine: !!python/object/apply:os.mkdir ['{tmp_path / 'made'}']\n{FORMS['yaml']}"
    assert groups_of(read_puzzles(tagged.encode()).puzzles[0]) == GROUPS
    assert list(tmp_path.iterdir()) == []


REFUSALS = {
    "aliases": "groups:\n  a: &a [x, x]\n  b: &b [*a, *a]\n  c: [*b, *b]",
    "32 levels": "groups:\n  - " + "[" * 100,
    "32 levels|YAML is broken": "groups:\n  - " + "[" * 100_000,
    "nested more": "{a:" * 100_000,
    "YAML is broken at line 3": "groups:\n  - a: b\n c: d",
    "YAML is broken at line 2": "groups:\n  - \x07\n" + FORMS["yaml list"],
    "JSON is broken at line 5": FORMS["module"].replace("'NA'", "launch()"),
    "JSON is broken at line 3": FORMS["json5"].replace("'GOOGOL',", "'GOOGOL'"),
    "“words” is given twice": FORMS["json5"].replace("words:", "words: [], words:"),
    "“label” is given twice": FORMS["yaml"].replace("  words:", "  label: x\n  words:"),
}


@pytest.mark.parametrize("message", REFUSALS)
def test_refusals(message):
    with pytest.raises(InputError, match=message):
        read_puzzles(REFUSALS[message].encode())
