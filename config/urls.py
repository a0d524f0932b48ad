from grouping.standalone.urls import *  # noqa: F403
