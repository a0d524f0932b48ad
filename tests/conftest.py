from datetime import UTC, datetime

import pytest
from django.core.cache import cache
from hypothesis import settings

from grouping.signals import game_finished
from tests.samples import AWKWARD, GARDEN

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _fixed_key(settings):
    settings.SECRET_KEY = "a key for the tests alone, long enough to pass the deployment checks"
    settings.SECRET_KEY_FALLBACKS = []


@pytest.fixture
def samples(settings):
    """Serves the sample puzzles at /puzzles/garden/ and /puzzles/awkward/."""
    settings.GROUPING = {"PUZZLES": {"garden": GARDEN, "awkward": AWKWARD}}


@pytest.fixture
def set_clock(monkeypatch):
    """Stops Django's clock at a UTC time such as "2026-12-25T12:00"."""

    def stop_at(moment):
        now = datetime.fromisoformat(moment).replace(tzinfo=UTC)
        monkeypatch.setattr("django.utils.timezone.now", lambda: now)

    return stop_at


@pytest.fixture
def host(settings):
    """Swaps the standalone site for the one in tests/host/."""
    from tests.host import site  # its URLs need Django to be set up

    settings.ROOT_URLCONF = "tests.host.site"
    settings.TEMPLATES = site.TEMPLATES
    settings.MIDDLEWARE = site.MIDDLEWARE
    settings.GROUPING = {"PUZZLES": "tests.host.site.find_puzzle"}
    cache.clear()
    return settings


@pytest.fixture
def finished_games():
    """The arguments of each game_finished signal."""
    heard = []

    def listen(**arguments):
        heard.append(arguments)

    game_finished.connect(listen)
    yield heard
    game_finished.disconnect(listen)
