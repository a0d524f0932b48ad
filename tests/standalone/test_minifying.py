from django.core.files.base import ContentFile
from django.template import Context, Engine

from grouping.standalone.minifying import Storage


def test_a_style_sheet_is_stored_without_comments_but_with_its_empty_switches(tmp_path):
    sheet = b"/* Why. */\n.a :focus {\n  --on: ;\n  top: calc(1px + 2px);\n  --off: ;\n}\n"
    Storage(location=tmp_path).save("a.css", ContentFile(sheet))
    assert (tmp_path / "a.css").read_text() == ".a :focus{--on: ;top:calc(1px + 2px);--off: }"


def test_a_template_loses_its_indents_and_what_it_shows_does_not():
    engine = Engine(loaders=["grouping.standalone.minifying.Loader"])
    html = engine.get_template("grouping/solve/alert.html").render(Context({"alert": "a\n  b"}))
    assert "a\n  b" in html
    assert html.count("\n ") == 1
