from importlib import import_module

from django.apps import AppConfig
from django.utils import translation

from grouping.engine.translation import set_translator


class GroupingConfig(AppConfig):
    name = "grouping"
    verbose_name = "Word Grouping"

    def ready(self) -> None:
        set_translator(translation.gettext, translation.ngettext)
        import_module("grouping.checks")
