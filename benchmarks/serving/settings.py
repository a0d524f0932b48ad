"""The standalone site, and an empty view to compare its moves with."""

from grouping.standalone.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.serving.urls"
