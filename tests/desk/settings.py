"""The example newspaper, with nothing written to its own folder."""

import os
from tempfile import TemporaryDirectory

_data = TemporaryDirectory()
os.environ["NEWSPAPER_DATA"] = _data.name

from newspaper.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]  # quick
