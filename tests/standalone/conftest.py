import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def environment(tmp_path):
    """A new user's: an empty home, and nothing of Django's or ours set."""
    unwanted = ("GROUPING_", "DJANGO_", "XDG_", "PORT", "WEB_CONCURRENCY", "PYTHONPATH")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(unwanted)}
    (tmp_path / "tmp").mkdir()
    # But the solver's index is shared, since it takes seconds to compile.
    kept["XDG_CACHE_HOME"] = os.environ.get("XDG_CACHE_HOME") or str(Path.home() / ".cache")
    return kept | {"HOME": str(tmp_path), "TMPDIR": str(tmp_path / "tmp"), "PYTHONPATH": str(ROOT)}


@pytest.fixture
def production():
    return {
        "GROUPING_ENV": "production",
        "GROUPING_SECRET_KEY": "a key for the tests alone, long enough for the deployment checks",
        "GROUPING_ALLOWED_HOSTS": "words.example.org",
    }


@pytest.fixture
def python(environment, tmp_path):
    """Runs Python outside the checkout, with some more variables."""

    def run(*arguments, input="", **variables):
        return subprocess.run(
            [sys.executable, *arguments],
            cwd=tmp_path,
            env=environment | variables,
            input=input,
            capture_output=True,
            encoding=variables.get("PYTHONIOENCODING", "utf-8"),
            timeout=120,
        )

    return run
