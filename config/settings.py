from grouping.standalone.settings import *  # noqa: F403
