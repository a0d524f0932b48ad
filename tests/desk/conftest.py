import pytest
from django.apps import apps

from grouping.signals import guess_made
from tests.conftest import finished_games, set_clock  # noqa: F401

# Under the other tests' settings there is no desk. See pytest.ini.
collect_ignore_glob = [] if apps.is_installed("grouping.desk") else ["test_*.py"]


@pytest.fixture(autouse=True)
def _a_tuesday(db, set_clock):  # noqa: F811
    set_clock("2026-12-22T12:00")


@pytest.fixture
def plain_site(settings, monkeypatch):
    """An English site with no more than docs/desk.md asks for."""
    settings.ROOT_URLCONF = "tests.desk.urls"
    settings.GROUPING = {"DAILY": "grouping.desk.series.DeskSeries"}
    settings.LANGUAGE_CODE = "en"
    settings.TIME_ZONE = "UTC"
    settings.MIDDLEWARE = [name for name in settings.MIDDLEWARE if name.startswith("django.")]
    settings.INSTALLED_APPS = [name for name in settings.INSTALLED_APPS if name != "newspaper"]
    monkeypatch.setattr(guess_made, "receivers", [])
