from django.apps import AppConfig

from grouping.signals import game_finished


class NewspaperConfig(AppConfig):
    name = "newspaper"
    verbose_name = "Campus-Kurier"

    def ready(self) -> None:
        from newspaper.scoring import keep_first_result

        game_finished.connect(keep_first_result)
