"""The standalone site's settings, from the environment. docs/settings.md lists the variables."""

from typing import Any

from django.core.exceptions import ImproperlyConfigured

from grouping.conf import THEMES
from grouping.engine.formats import MAX_FILE_BYTES
from grouping.standalone import environment as env
from grouping.standalone.logs import redact
from grouping.standalone.secret import find_key

_production = env.choice("ENV", "local", "production") == "production"

SECRET_KEY = find_key(env.text("SECRET_KEY"), env.text("KEY_FILE"), production=_production)
SECRET_KEY_FALLBACKS = env.text("SECRET_KEY_FALLBACKS").split()  # a key may hold a comma
DEBUG = env.flag("DEBUG", default=False)
ALLOWED_HOSTS = env.items("ALLOWED_HOSTS") or [".localhost", "127.0.0.1", "[::1]"]
if _production and DEBUG:
    raise env.wrong("DEBUG", "off in production")
if _production and not env.items("ALLOWED_HOSTS"):
    raise ImproperlyConfigured(
        "Production needs the site's names in GROUPING_ALLOWED_HOSTS, such as words.example.org."
    )

GROUPING: dict[str, Any] = {
    key: value
    for key, value in {
        "NAME": env.text("NAME"),
        "DAILY": env.text("DAILY"),
        "THEME": env.choice("THEME", *THEMES),
        "PUZZLE_DIR": env.text("PUZZLE_DIR"),
        "FRAME_ANCESTORS": env.items("FRAME_ANCESTORS"),
        "HEAVY_REQUESTS": env.number("HEAVY_REQUESTS", 1),
        "SOLVER_MODEL": env.text("SOLVER_MODEL"),
    }.items()
    if value not in ("", [], "auto")
}
if _pages := env.items("PAGES"):
    GROUPING["PAGES"] = [] if _pages == ["none"] else _pages
if env.text("WAITING_REQUESTS"):
    GROUPING["WAITING_REQUESTS"] = env.number("WAITING_REQUESTS", 0)
if not env.flag("RESTART", default=True):
    GROUPING["RESTART"] = False
if not env.flag("LOOK_BUSY", default=True):
    GROUPING["LOOK_BUSY"] = False
LANGUAGES = [("en", "English"), ("de", "Deutsch"), ("es", "Español"), ("fr", "Français")]
TIME_ZONE = env.zone("TIME_ZONE", "UTC")

INSTALLED_APPS = ["django.contrib.staticfiles", "django_htmx", "grouping"]
MIDDLEWARE = [
    "grouping.standalone.middleware.health_probe",
    "grouping.standalone.middleware.content_security_policy",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "grouping.standalone.middleware.CompressionMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "grouping.standalone.middleware.body_limit",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
]
ROOT_URLCONF = "grouping.standalone.urls"
_LOADERS = ["django.template.loaders.filesystem.Loader", "grouping.standalone.minifying.Loader"]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "OPTIONS": {"loaders": [("django.template.loaders.cached.Loader", _LOADERS)]},
    }
]

# wsgi.py always has a folder of collected files. Tests and runserver read the sources.
STATIC_URL = "/static/"
STATIC_ROOT = env.text("STATIC_ROOT") or None
WHITENOISE_USE_FINDERS = WHITENOISE_AUTOREFRESH = not STATIC_ROOT
if STATIC_ROOT:
    STORAGES = {
        "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
        "staticfiles": {"BACKEND": "grouping.standalone.minifying.Storage"},
    }

# The largest import and its form, held in memory.
DATA_UPLOAD_MAX_MEMORY_SIZE = FILE_UPLOAD_MAX_MEMORY_SIZE = MAX_FILE_BYTES + 1024 * 1024

CSRF_FAILURE_VIEW = "grouping.standalone.error_pages.forbidden"
SECURE_REFERRER_POLICY = "same-origin"  # a shared puzzle's address is its content
if _proxy_header := env.header("PROXY_HEADER"):
    SECURE_PROXY_SSL_HEADER = (_proxy_header, "https")
if env.flag("HTTPS", default=_production):
    SECURE_SSL_REDIRECT = CSRF_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = env.number("HSTS_SECONDS", 3600)
    # These two bind the owner's other sites, so they are off though Django's checks ask for them.
    SECURE_HSTS_INCLUDE_SUBDOMAINS = env.flag("HSTS_INCLUDE_SUBDOMAINS", default=False)
    SECURE_HSTS_PRELOAD = env.flag("HSTS_PRELOAD", default=False)
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "line": {
            "format": "[%(asctime)s] [%(process)d] [%(levelname)s] %(name)s: %(message)s",
            "datefmt": "%Y-%m-%d %H:%M:%S %z",
        }
    },
    "filters": {"redact": {"()": "django.utils.log.CallbackFilter", "callback": redact}},
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "formatter": "line", "filters": ["redact"]}
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    # Naming these takes away Django's own handlers, which do not redact.
    "loggers": {
        "django": {"level": "INFO"},
        "django.server": {"level": "INFO", "propagate": True},
    },
}
