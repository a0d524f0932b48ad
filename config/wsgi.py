import os

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

from grouping.standalone.wsgi import application

__all__ = ["application"]
