from importlib import import_module

from django.apps import AppConfig


class NewspaperConfig(AppConfig):
    name = "newspaper"

    def ready(self) -> None:
        import_module("newspaper.scoring")  # connects its receivers
