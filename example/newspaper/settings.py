"""Settings for trying the example on your own machine. They are not fit for a public site."""

import os
from pathlib import Path

from django.core.management.utils import get_random_secret_key

DATA = Path(os.environ.get("NEWSPAPER_DATA") or Path(__file__).parents[1] / ".data")
DATA.mkdir(mode=0o700, exist_ok=True)
_key_file = DATA / "secret-key"
if not _key_file.exists():
    _key_file.write_text(get_random_secret_key())
SECRET_KEY = _key_file.read_text()
ALLOWED_HOSTS = [".localhost", "127.0.0.1", "[::1]"]
LOGGING_CONFIG = None  # errors reach the terminal, although DEBUG is off

GROUPING = {
    "NAME": "Campus-Quartett",
    "DAILY": "newspaper.series.FridayPuzzles",
    "PAGES": ["archive", "stats"],
    "BASE_TEMPLATE": "base.html",
    "THEME": "light",
    "LOOK_BUSY": False,
}
LANGUAGE_CODE = "de"
TIME_ZONE = "Europe/Berlin"

INSTALLED_APPS = [
    "newspaper",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
    "grouping",
    "grouping.desk",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "newspaper.middleware.one_member_at_a_time",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
DATABASES = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA / "db.sqlite3",
        "OPTIONS": {"transaction_mode": "IMMEDIATE"},  # two guesses at once wait their turn
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
ROOT_URLCONF = "newspaper.urls"
STATIC_URL = "/static/"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "front"
