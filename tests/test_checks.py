import os
import re
from datetime import timedelta
from pathlib import Path
from types import ModuleType

import pytest
from django.core.checks import run_checks
from django.urls import include, path, re_path, set_script_prefix

import grouping.urls
from grouping import checks
from grouping.conf import DEFAULTS
from grouping.engine import daily
from grouping.engine.formats import write_json, write_text
from grouping.play.views.support import healthz
from tests.samples import GARDEN

PACKAGE = Path(grouping.__file__).parent
DOCS = (PACKAGE.parent / "docs" / "settings.md").read_text("utf-8")
JINJA_LIKE = {"BACKEND": "django.template.backends.dummy.TemplateStrings", "APP_DIRS": True}


@pytest.fixture(autouse=True)
def _early_in_the_calendar(set_clock):
    set_clock("2026-12-01T12:00")


def found(deploy=False):
    messages = run_checks(tags=["grouping"], include_deployment_checks=deploy)
    assert all(message.hint for message in messages)
    return sorted(message.id.removeprefix("grouping.") for message in messages)


def urlconf(*patterns):
    module = ModuleType("urls")
    module.urlpatterns = list(patterns)
    return module


def test_the_standalone_site_is_clean():
    assert found(deploy=True) == []


@pytest.mark.parametrize(
    ("app", "expected"), [("django_htmx", "E001"), ("django.contrib.staticfiles", "E002")]
)
def test_a_missing_app(settings, app, expected):
    settings.INSTALLED_APPS = [name for name in settings.INSTALLED_APPS if name != app]
    assert found() == [expected]


@pytest.mark.parametrize(
    "engines", [[], [JINJA_LIKE], [{"BACKEND": "django.template.backends.django.DjangoTemplates"}]]
)
def test_no_engine_finds_the_templates(settings, engines):
    settings.TEMPLATES = engines
    assert found() == ["E003"]


@pytest.mark.parametrize(
    ("patterns", "expected"),
    [
        ([], ["E004"]),
        ([path("", include(grouping.urls.urlpatterns))], ["E004"]),
        ([path("", include((grouping.urls.urlpatterns, "games")))], ["E004"]),
        ([path("", include(([path("", include("grouping.urls"))], "site")))], ["E004"]),
        ([re_path("", healthz), path("play/", include("grouping.urls"))], ["E005"]),
        ([path("jeux/été/", include("grouping.urls", namespace="words"))], []),
    ],
)
def test_the_urls(settings, patterns, expected):
    settings.ROOT_URLCONF = urlconf(*patterns)
    assert found() == expected


def test_a_script_prefix_is_no_fault():
    set_script_prefix("/site/")
    try:
        assert found() == []
    finally:
        set_script_prefix("/")


@pytest.mark.parametrize(
    ("config", "expected"),
    [
        ([("HTMX_VERSION", 2)], "E006"),
        (None, "E006"),
        ({"PUZZLES_DIR": "."}, "E007"),
        ({1: 2}, "E007"),
        *(({key: 1.5}, "E008") for key in DEFAULTS),
        ({"HTMX_VERSION": "2"}, "E008"),
        ({"LOAD_HTMX": "no"}, "E008"),
        ({"HEAVY_REQUESTS": 0}, "E008"),
        ({"HEAVY_REQUESTS": True}, "E008"),
        ({"PUZZLES": [GARDEN]}, "E008"),
        ({"FRAME_ANCESTORS": "https://a.example"}, "E008"),
        *(
            ({"FRAME_ANCESTORS": [origin]}, "E009")
            for origin in (
                "a.example",
                "https://a.example/page",
                "https://a.example; script-src *",
                "https://a.example\n",
                "https://é.example",
                "'none'",
                None,
            )
        ),
        ({"PUZZLES": "no.such.module"}, "E011"),
        ({"PUZZLES": "tests.samples.MISSING"}, "E011"),
        ({"PUZZLES": "tests.samples.GARDEN"}, "E012"),
        ({"PUZZLES": {"garden": "Trees: OAK"}}, "E012"),
        ({"PUZZLES": {"a/b": GARDEN}}, "E012"),
        ({"PUZZLE_DIR": "/no/such/folder"}, "E013"),
        ({"PUZZLE_DIR": __file__}, "E013"),
    ],
)
def test_a_wrong_setting_gets_one_message(settings, config, expected):
    settings.GROUPING = config
    assert found(deploy=True) == [expected]


@pytest.mark.parametrize(
    "config",
    [
        DEFAULTS,
        {"PUZZLE_DIR": None, "PUZZLES": {"garden": GARDEN}, "HTMX_VERSION": 4, "LOAD_HTMX": False},
        {"PUZZLES": lambda name: None},
        {"FRAME_ANCESTORS": ["https://*.a.example:8443", "http://localhost:*", "https:", "*"]},
    ],
)
def test_right_settings_get_none(settings, config):
    settings.GROUPING = config
    assert found(deploy=True) == []


def test_a_misspelt_key_is_guessed(settings):
    settings.GROUPING = {"puzzle_dirs": "."}
    assert run_checks(tags=["grouping"])[0].hint == "Did you mean 'PUZZLE_DIR'?"


def test_a_model_needs_its_library(settings, monkeypatch):
    settings.GROUPING = {"SOLVER_MODEL": "all-mpnet-base-v2"}
    monkeypatch.setattr(checks, "find_spec", lambda name: None)
    assert found() == ["E010"]


def test_puzzles_of_one_name(settings, tmp_path):
    (tmp_path / "a.txt").write_text(write_text(GARDEN))
    (tmp_path / "a.json").write_text(write_json(GARDEN))
    (tmp_path / "b.txt").write_text(write_text(GARDEN))
    settings.GROUPING = {"PUZZLE_DIR": tmp_path, "PUZZLES": {"b": GARDEN}}
    assert found() == ["W001", "W001"]


def test_broken_files_are_named_with_their_cause(settings, tmp_path):
    (tmp_path / "short.txt").write_text(write_text(GARDEN).replace(", YEN", ""))
    (tmp_path / "folder.txt").mkdir()
    (tmp_path / "gone.txt").symlink_to(tmp_path / "nothing")
    settings.GROUPING = {"PUZZLE_DIR": tmp_path}
    assert found() == ["W002"] * 3
    assert any(re.search("short.txt.*3 words", m.msg) for m in run_checks(tags=["grouping"]))


def test_start_up_reads_the_newest_files_and_deploy_reads_all(settings, tmp_path, monkeypatch):
    monkeypatch.setattr(checks, "START_UP_BYTES", 300)
    for number in range(10):
        (tmp_path / f"{number}.txt").write_text("broken")
        os.utime(tmp_path / f"{number}.txt", (number, number))
    settings.GROUPING = {"PUZZLE_DIR": tmp_path}
    messages = run_checks(tags=["grouping"])
    assert [re.search(r"\d", message.msg)[0] for message in messages] == ["9", "8", "7"]
    assert found(deploy=True) == ["W002"] * 10


@pytest.mark.parametrize(
    ("days_left", "expected"), [(91, []), (90, ["W003"]), (0, ["W003"]), (-1, ["W004"])]
)
def test_the_end_of_the_calendar(set_clock, days_left, expected):
    set_clock(f"{daily.last_day() - timedelta(days=days_left)}T12:00")
    assert found() == expected


def documented(section):
    """The first cell of each row in a section of docs/settings.md."""
    text = DOCS.partition(f"\n## {section}\n")[2].partition("\n## ")[0]
    return set(re.findall(r"^\| `([^`]+)`", text, re.MULTILINE))


def test_the_docs_list_every_key_with_its_default():
    assert documented("The GROUPING setting") == set(DEFAULTS)
    for key in DEFAULTS.keys() - {"PUZZLE_DIR", "PAGES"}:
        assert f"| `{key}` | `{DEFAULTS[key]!r}` |" in DOCS


def test_the_docs_list_every_check():
    source = "".join(path.read_text("utf-8") for path in PACKAGE.rglob("*checks.py"))
    assert documented("System checks") == set(re.findall(r'id="(.+?)"', source))


def test_the_docs_list_every_variable():
    source = "".join(path.read_text("utf-8") for path in (PACKAGE / "standalone").glob("*.py"))
    ours = {f"GROUPING_{name}" for name in re.findall(r'\benv\.\w+\("([A-Z_]+)"', source)}
    common = set(re.findall(r'environ\.get\("([A-Z_]+)"', source))
    assert documented("Environment variables") == ours | common
