from grouping.views.play import classic as solve  # noqa: F401
