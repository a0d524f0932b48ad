import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _fixed_key(settings):
    settings.SECRET_KEY = "a key for the tests alone, long enough to pass the deployment checks"
    settings.SECRET_KEY_FALLBACKS = []
