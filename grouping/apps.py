import logging
import sys
from importlib import import_module

from django.apps import AppConfig
from django.utils import translation

from grouping.conf import get_config, is_on
from grouping.engine import InputError
from grouping.engine.translation import set_translator


class GroupingConfig(AppConfig):
    name = "grouping"
    verbose_name = "Word Grouping"

    def ready(self) -> None:
        set_translator(translation.gettext, translation.ngettext)
        import_module("grouping.checks")
        if _is_server() and get_config()["SOLVER_MODEL"] and is_on("solve"):
            _load_model()


def _is_server() -> bool:
    """A site's wsgi.py or asgi.py imports one of these before Django starts. manage.py does not."""
    return "django.core.wsgi" in sys.modules or "django.core.asgi" in sys.modules


def _load_model() -> None:
    """Now, since it takes many seconds, which would otherwise fall to a player."""
    try:
        import_module("grouping.engine.solver").warm_up(get_config()["SOLVER_MODEL"])
    except InputError as error:
        logging.getLogger(__name__).warning("SOLVER_MODEL: %s", error)
