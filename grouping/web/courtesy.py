"""Two settings of the whole process that let moves through while heavy work runs.

The process may be a host's, so both are put back when no heavy work is running.
"""

import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from importlib import import_module
from typing import Any

# A move lets go of the interpreter several times. Heavy work would then keep it for Python's usual
# 5 ms each time.
_SWITCH_SECONDS = 0.0003


class _Courtesy:
    def __init__(self) -> None:
        self._lock, self._users, self._undo = threading.Lock(), 0, ExitStack()

    @contextmanager
    def __call__(self) -> Iterator[None]:
        with self._lock:
            if not self._users:
                # The solver's matrices are small, so NumPy's extra threads only slow it down.
                self._undo.enter_context(_thread_pools().limit(limits=1, user_api="blas"))
                self._undo.callback(sys.setswitchinterval, sys.getswitchinterval())
                sys.setswitchinterval(_SWITCH_SECONDS)
            self._users += 1
        try:
            yield
        finally:
            with self._lock:
                self._users -= 1
                if not self._users:
                    self._undo.close()


giving_way = _Courtesy()


@cache
def _thread_pools() -> Any:
    import_module("numpy")  # threadpoolctl finds only the libraries that are loaded
    return import_module("threadpoolctl").ThreadpoolController()
