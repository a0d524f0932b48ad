from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class DeskConfig(AppConfig):
    name = "grouping.desk"
    label = "grouping_desk"
    verbose_name = _("Puzzle desk")
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        # Its receivers must be listening before the first request starts.
        import_module("grouping.desk.series")
