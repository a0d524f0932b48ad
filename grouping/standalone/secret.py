"""The secret key: given in production, and otherwise made once and kept in a file."""

import os
import secrets
import sys
import tempfile
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

MIN_LENGTH = 32
_HOW = 'Make one with: python3 -c "import secrets; print(secrets.token_urlsafe(50))"'


def new_key() -> str:
    return secrets.token_urlsafe(50)


def find_key(given: str, key_file: str, *, production: bool) -> str:
    if not production:
        return given or _kept_key(Path(key_file) if key_file else _state_folder() / "secret-key")
    if not given:
        raise ImproperlyConfigured(f"Production needs a key in GROUPING_SECRET_KEY. {_HOW}")
    if len(given) < MIN_LENGTH:
        raise ImproperlyConfigured(f"GROUPING_SECRET_KEY is under {MIN_LENGTH} characters. {_HOW}")
    return given


def _state_folder() -> Path:
    variable = "LOCALAPPDATA" if sys.platform == "win32" else "XDG_STATE_HOME"
    return Path(os.environ.get(variable) or Path.home() / ".local" / "state") / "word-grouping"


def _kept_key(path: Path) -> str:
    try:
        if not path.exists():
            _create(path)
        key = path.read_text("utf-8", "replace").strip()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot keep a key in {path}: {error.strerror}. "
            "Set GROUPING_KEY_FILE to another place, or give a key in GROUPING_SECRET_KEY."
        ) from error
    if not key:
        raise ImproperlyConfigured(f"{path} holds no key. Delete it to have a new one made.")
    return key


def _create(path: Path) -> None:
    """For its owner alone, and whole or not at all: of two first runs, both get the same key."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    descriptor, draft = tempfile.mkstemp(prefix=f"{path.name}.", dir=path.parent)
    try:
        with open(descriptor, "w") as file:
            file.write(new_key())
        os.link(draft, path)
    except FileExistsError:
        pass
    except OSError:  # a file system without hard links
        os.replace(draft, path)
    finally:
        Path(draft).unlink(missing_ok=True)
