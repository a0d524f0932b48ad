"""Everything that a server does once, before it forks its workers."""

import atexit
import ctypes
import gc
import logging
import os
import platform
import shutil
import sys
import tempfile
from functools import cache
from importlib import import_module

import django
from django.core.handlers.wsgi import WSGIHandler
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application

from grouping.conf import is_on
from grouping.standalone import environment as env
from grouping.standalone.logs import redact

SETTINGS = "grouping.standalone.settings"
# Of django-htmx's files, the pages load only the minified htmx. The rest are slow to compress.
_UNUSED_STATIC_FILES = ["ext", "htmax-*", "htmx-?.js"]
_M_ARENA_MAX = -8  # from malloc.h


def use_one_blas_thread() -> None:
    """The solver's matrices are small, and idle BLAS threads spin on cores that moves need.

    NumPy reads these when it is first imported.
    """
    for name in ("OMP_NUM", "OPENBLAS_NUM", "MKL_NUM", "VECLIB_MAXIMUM"):
        os.environ.setdefault(f"{name}_THREADS", "1")


def _use_one_heap() -> None:
    """glibc would give threads heaps of their own, and each would keep a solve's freed memory."""
    if glibc := _glibc():
        glibc.mallopt(_M_ARENA_MAX, 1)


@cache
def _glibc() -> ctypes.CDLL | None:
    return ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def load_site() -> WSGIHandler:
    """Raises ImproperlyConfigured or SystemCheckError for a site that is set up wrongly."""
    use_one_blas_thread()
    _use_one_heap()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", SETTINGS)
    collected = bool(env.text("STATIC_ROOT"))
    if not collected:
        os.environ["GROUPING_STATIC_ROOT"] = _temporary_folder()
    django.setup(set_prefix=False)
    if not collected:
        # gunicorn's SIGUSR2 starts a successor in this environment, and the folder ends with us.
        del os.environ["GROUPING_STATIC_ROOT"]
    logging.getLogger("gunicorn.error").addFilter(redact)
    with open(os.devnull, "w") as unwanted:
        call_command("check", stdout=unwanted)
    if not collected:
        call_command("collectstatic", verbosity=0, ignore_patterns=_UNUSED_STATIC_FILES)
    application = get_wsgi_application()
    _warm_up()
    return application


def _warm_up() -> None:
    if any(map(is_on, ("solve", "create", "review"))):
        import_module("grouping.engine.solver").warm_up()
    if any(map(is_on, ("practice", "create"))):
        import_module("grouping.engine.generator").warm_up()
    # The collector writes to every object that it visits, which would copy shared pages.
    gc.collect()
    gc.freeze()
    # Workers would write to the heap's free pages too, and leave this process the originals.
    if glibc := _glibc():
        glibc.malloc_trim(0)


def _temporary_folder() -> str:
    folder, owner = tempfile.mkdtemp(prefix="word-grouping-static-"), os.getpid()

    @atexit.register
    def remove() -> None:
        if os.getpid() == owner:  # workers inherit this hook
            shutil.rmtree(folder, ignore_errors=True)

    if sys.platform != "win32":
        import fcntl

        # systemd-tmpfiles deletes old files, except in a folder that is locked.
        fcntl.flock(os.open(folder, os.O_RDONLY), fcntl.LOCK_SH)
    return folder
