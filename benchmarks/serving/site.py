"""Starts the production site on loopback, and reads what its processes use."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path

HOST = "127.0.0.1"
ROOT = Path(__file__).resolve().parents[2]
START_SECONDS = 90
ENVIRONMENT = {
    "DJANGO_SETTINGS_MODULE": "benchmarks.serving.settings",
    "GROUPING_ENV": "production",
    "GROUPING_SECRET_KEY": "a key for the benchmarks alone, shared by all of their servers",
    "GROUPING_ALLOWED_HOSTS": HOST,
    "GROUPING_PROXY_HEADER": "X-Forwarded-Proto",
}
_SERVE = "import sys; from grouping.standalone.cli import serve; serve(sys.argv[1:])"


@dataclass
class Site:
    process: "subprocess.Popen[bytes]"
    port: int
    start_seconds: float

    @property
    def workers(self) -> list[int]:
        found = []
        for folder in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):  # it has ended meanwhile
                if int(_stat(int(folder.name))[1]) == self.process.pid:
                    found.append(int(folder.name))
        return found

    def cpu_seconds(self) -> float:
        ticks = sum(int(field) for pid in self.workers for field in _stat(pid)[11:13])
        return ticks / os.sysconf("SC_CLK_TCK")

    def kill(self) -> None:
        """The master and its workers, without warning, as when a machine is lost."""
        kill(self.process)


@contextmanager
def running_site(workers: int = 1, **environment: str) -> Iterator[Site]:
    port, began = free_port(), time.monotonic()
    command = [sys.executable, "-c", _SERVE, f"--port={port}", f"--workers={workers}"]
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("GROUPING_")}
    with tempfile.TemporaryDirectory() as scratch:
        environment = inherited | ENVIRONMENT | {"TMPDIR": scratch} | environment
        with listening(command, port, environment) as process:
            site = Site(process, port, time.monotonic() - began)
            while len(site.workers) < workers and time.monotonic() < began + START_SECONDS:
                time.sleep(0.05)
            yield site


@contextmanager
def listening(
    command: list[str], port: int, environment: dict[str, str] | None = None
) -> Iterator["subprocess.Popen[bytes]"]:
    """Runs a server in a process group of its own, and waits until /healthz answers."""
    with tempfile.TemporaryFile() as log:
        process = subprocess.Popen(
            command, cwd=ROOT, env=environment, stdout=log, stderr=log, process_group=0
        )
        try:
            deadline = time.monotonic() + START_SECONDS
            while not _is_healthy(port):
                if process.poll() is not None or time.monotonic() > deadline:
                    log.seek(0)
                    raise RuntimeError(f"{command[0]} did not start:\n{log.read().decode()}")
                time.sleep(0.05)
            yield process
        finally:
            kill(process)


def kill(process: "subprocess.Popen[bytes]") -> None:
    if process.poll() is None:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def free_port() -> int:
    with socket.create_server((HOST, 0)) as probe:
        return int(probe.getsockname()[1])


def _is_healthy(port: int) -> bool:
    connection = HTTPConnection(HOST, port, timeout=5)
    try:
        connection.request("GET", "/healthz")
        return connection.getresponse().status == 200
    except OSError:
        return False
    finally:
        connection.close()


def _stat(pid: int) -> list[str]:
    """The fields of /proc/PID/stat from the third on."""
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
