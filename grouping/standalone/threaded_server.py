"""waitress, set up for this site: one process with threads, for systems that cannot fork."""

import logging
import signal

import waitress
from django.core.handlers.wsgi import WSGIHandler

from grouping.standalone.middleware import MAX_BODY_BYTES


def run(site: WSGIHandler, address: str, threads: int) -> None:
    logging.getLogger("waitress").setLevel(logging.CRITICAL)  # its messages quote addresses
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # stops it as Ctrl-C does
    waitress.serve(
        site,
        listen=address,
        threads=threads,
        connection_limit=500,  # a browser opens up to six, and on Windows 512 is the most
        max_request_body_size=MAX_BODY_BYTES,
        inbuf_overflow=MAX_BODY_BYTES,  # so that no upload is written to disk
        outbuf_overflow=MAX_BODY_BYTES,
        clear_untrusted_proxy_headers=False,  # GROUPING_PROXY_HEADER decides that
    )
