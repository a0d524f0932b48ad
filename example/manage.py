#!/usr/bin/env python
"""The example newspaper. `python example/manage.py start` sets it up and serves it."""

import os
import sys

from django.core.management import execute_from_command_line

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "newspaper.settings"
    execute_from_command_line(sys.argv)
