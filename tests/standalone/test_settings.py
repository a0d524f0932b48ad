import os
import runpy

import pytest
from django.core.exceptions import ImproperlyConfigured

from grouping.standalone import settings as module


@pytest.fixture
def load(monkeypatch, environment):
    def read(**variables):
        with monkeypatch.context() as patch:
            patch.setattr(os, "environ", environment | variables)
            return runpy.run_path(module.__file__)

    return read


def test_the_default_is_a_local_site_without_debug_pages(load):
    found = load()
    assert found["DEBUG"] is False
    assert "SECURE_SSL_REDIRECT" not in found
    assert "SECURE_PROXY_SSL_HEADER" not in found
    assert found["GROUPING"] == {"HEAVY_REQUESTS": 1}


def test_every_variable_reaches_its_setting(load, production):
    found = load(
        **production
        | {
            "GROUPING_ALLOWED_HOSTS": "a.example, b.example",
            "GROUPING_SECRET_KEY_FALLBACKS": "old,key older",
            "GROUPING_PROXY_HEADER": "X-Forwarded-Proto",
            "GROUPING_TIME_ZONE": "Pacific/Auckland",
            "GROUPING_HSTS_SECONDS": "60",
            "GROUPING_HSTS_INCLUDE_SUBDOMAINS": "1",
            "GROUPING_HSTS_PRELOAD": "1",
            "GROUPING_WAITING_REQUESTS": "0",
            "GROUPING_STATIC_ROOT": "/srv/static",
            "GROUPING_PUZZLE_DIR": "/srv/puzzles",
            "GROUPING_FRAME_ANCESTORS": "https://a.example https://b.example",
            "GROUPING_HEAVY_REQUESTS": "3",
            "GROUPING_SOLVER_MODEL": "a-model",
        }
    )
    assert found["SECRET_KEY"] == production["GROUPING_SECRET_KEY"]
    assert found["ALLOWED_HOSTS"] == ["a.example", "b.example"]
    assert found["SECRET_KEY_FALLBACKS"] == ["old,key", "older"]
    assert found["SECURE_PROXY_SSL_HEADER"] == ("HTTP_X_FORWARDED_PROTO", "https")
    assert found["TIME_ZONE"] == "Pacific/Auckland"
    assert found["SECURE_HSTS_SECONDS"] == 60
    assert found["SECURE_HSTS_INCLUDE_SUBDOMAINS"] is found["SECURE_HSTS_PRELOAD"] is True
    assert found["STATIC_ROOT"] == "/srv/static"
    assert found["GROUPING"] == {
        "PUZZLE_DIR": "/srv/puzzles",
        "FRAME_ANCESTORS": ["https://a.example", "https://b.example"],
        "HEAVY_REQUESTS": 3,
        "WAITING_REQUESTS": 0,
        "SOLVER_MODEL": "a-model",
    }


def test_production_can_do_without_https(load, production):
    assert load(**production)["SECURE_SSL_REDIRECT"]
    assert "SECURE_SSL_REDIRECT" not in load(**production, GROUPING_HTTPS="0")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("ENV", "prod"),
        ("SECRET_KEY", ""),
        ("SECRET_KEY", "change-me"),
        ("ALLOWED_HOSTS", " "),
        ("DEBUG", "1"),
        ("HTTPS", "maybe"),
        ("HSTS_SECONDS", "-1"),
        ("HEAVY_REQUESTS", "two"),
        ("TIME_ZONE", "Mars/Olympus"),
        ("TIME_ZONE", "Europe"),
        ("PROXY_HEADER", "X-Forwarded-Proto: https"),
    ],
)
def test_a_bad_variable_is_named(load, production, name, value):
    with pytest.raises(ImproperlyConfigured, match=f"GROUPING_{name}"):
        load(**production | {f"GROUPING_{name}": value})


def test_check_deploy_is_clean_but_for_the_two_options_of_hsts(python, production):
    # On a fixed day, since the calendar's end is a warning too.
    script = (
        "import datetime, django.utils.timezone, django.core.management as m;"
        "django.utils.timezone.now = lambda: datetime.datetime(2026, 12, 1, tzinfo=datetime.UTC);"
        "m.execute_from_command_line(['manage.py', 'check', '--deploy', '--fail-level=DEBUG'])"
    )
    done = python("-c", script, DJANGO_SETTINGS_MODULE="config.settings", **production)
    assert done.stdout == "System check identified no issues (2 silenced).\n", done.stderr


@pytest.mark.parametrize("wsgi", ["config.wsgi", "grouping.standalone.wsgi"])
def test_a_wsgi_server_gets_production_and_so_needs_a_key(python, wsgi):
    done = python("-c", f"import {wsgi}")
    assert done.returncode
    assert "Production needs a key in GROUPING_SECRET_KEY" in done.stderr
