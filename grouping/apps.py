from importlib import import_module

from django.apps import AppConfig


class GroupingConfig(AppConfig):
    name = "grouping"
    verbose_name = "Word Grouping"

    def ready(self) -> None:
        import_module("grouping.checks")
