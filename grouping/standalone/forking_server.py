"""gunicorn, set up for this site."""

from django.core.handlers.wsgi import WSGIHandler
from gunicorn.app.base import BaseApplication


class Server(BaseApplication):  # type: ignore[misc]
    """Forks workers from a site that is loaded already, so that they share its memory."""

    def __init__(self, site: WSGIHandler, address: str, workers: int, threads: int) -> None:
        self.site = site
        self.options = {
            "bind": address,
            "workers": workers,
            "worker_class": "gthread",
            "threads": threads,  # each is started when it is first needed
            # A socket for each worker. With one between them, a worker often takes a whole class.
            "reuse_port": True,
            "preload_app": True,
            "keepalive": 75,  # longer than a proxy's, so that the proxy is the one to hang up
            "graceful_timeout": 5,
            "limit_request_line": 8190,
            "control_socket_disable": True,
            "proc_name": "word-grouping",
        }
        super().__init__()

    def load_config(self) -> None:
        for name, value in self.options.items():
            if name in self.cfg.settings:  # older releases have no control socket
                self.cfg.set(name, value)

    def load(self) -> WSGIHandler:
        return self.site
