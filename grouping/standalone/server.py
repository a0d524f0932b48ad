"""gunicorn, set up for this site."""

import threading
import time
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.core.handlers.wsgi import WSGIHandler
from gunicorn.app.base import BaseApplication

from grouping.conf import get_config

THREADS_FOR_MOVES = 8  # more than a core needs, since threads share it evenly with the solver's
# A caller who asks again the moment that they are refused would take a share of the worker from
# every player. So a refusal is held back, in a thread that is there for nothing else.
THREADS_FOR_REFUSALS = 32
REFUSAL_SECONDS = 0.75


def pausing_refusals(site: WSGIApplication) -> WSGIApplication:
    spare_threads = threading.Semaphore(THREADS_FOR_REFUSALS)

    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        def start(status: str, headers: list[tuple[str, str]], *error: Any) -> Any:
            if any(name == "Retry-After" for name, _ in headers) and spare_threads.acquire(False):
                time.sleep(REFUSAL_SECONDS)
                spare_threads.release()
            return start_response(status, headers, *error)

        return site(environ, start)

    return application


class Server(BaseApplication):  # type: ignore[misc]
    """Forks workers from a site that is loaded already, so that they share its memory."""

    def __init__(self, site: WSGIHandler, address: str, workers: int) -> None:
        self.site = site
        self.options = {
            "bind": address,
            "workers": workers,
            "worker_class": "gthread",
            # heavy_work lets as many requests wait as run.
            "threads": 2 * get_config()["HEAVY_REQUESTS"]
            + THREADS_FOR_MOVES
            + THREADS_FOR_REFUSALS,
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

    def load(self) -> WSGIApplication:
        return pausing_refusals(self.site)
