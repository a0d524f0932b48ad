"""The word-grouping command."""

import os
import socket
import sys
from argparse import ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, load_command_class

from grouping.conf import get_config
from grouping.standalone import environment as env
from grouping.standalone.secret import new_key
from grouping.standalone.startup import SETTINGS, load_site, use_one_blas_thread

PROGRAM = "word-grouping"
COMMANDS = {
    "serve": "run the site",
    "check": "check a file of puzzles",
    "solve": "find the groups among some words",
    "bench": "measure the solver on a file of puzzles",
    "generate": "deal new puzzles",
    "calendar": "deal a private series of dailies",
}
# Windows has no fork, and on macOS it is unsafe once NumPy has loaded the system's libraries.
CAN_FORK = sys.platform not in ("win32", "darwin")
THREADS_FOR_MOVES = 16
_LOOPBACK = ("127.0.0.1", "::1", "localhost")


def main() -> None:
    command = _parser().parse_args(sys.argv[1:2] or ["--help"]).command
    # Another project's settings may be named in this shell.
    os.environ["DJANGO_SETTINGS_MODULE"] = SETTINGS
    try:
        if command == "serve":
            serve(sys.argv[2:])
        else:
            _manage(command, sys.argv[2:])
    except (ImproperlyConfigured, CommandError) as error:
        sys.exit(f"{PROGRAM}: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def serve(arguments: list[str]) -> None:
    options = _serve_parser().parse_args(arguments)
    host, port = options.host, options.port
    if env.choice("ENV", "local", "production") == "local" and host not in _LOOPBACK:
        env.set_default("ALLOWED_HOSTS", "*")  # whatever the others on this network call us
    address = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
    _require_free(host, port)
    site = load_site()
    print(f"{get_config()['NAME']} is at http://{address}/ (Ctrl-C stops it)", flush=True)
    if CAN_FORK:
        from grouping.standalone.forking_server import Server

        Server(site, address, options.workers, _threads()).run()
    else:
        from grouping.standalone.threaded_server import run

        run(site, address, _threads())


def _threads() -> int:
    """One for each request that may be at heavy work or in line for it, and some for the rest."""
    config = get_config()
    return int(config["HEAVY_REQUESTS"] + config["WAITING_REQUESTS"] + THREADS_FOR_MOVES)


def _manage(command: str, arguments: list[str]) -> None:
    use_one_blas_thread()
    # These commands sign nothing, so they neither need the site's key nor leave one behind.
    os.environ.update(GROUPING_ENV="local", GROUPING_SECRET_KEY=new_key())
    django.setup()
    load_command_class("grouping", f"grouping_{command}").run_from_argv(
        [PROGRAM, command, *arguments]
    )


def _require_free(host: str, port: int) -> None:
    """gunicorn would retry for five seconds, after we had said that the site is up."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        raise CommandError(f"{error.strerror}. Choose another with --host or PORT.") from error


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog=PROGRAM,
        usage="%(prog)s COMMAND [--help] ...",
        description="\n".join(f"  {name:10}{summary}" for name, summary in COMMANDS.items()),
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("command", choices=COMMANDS, metavar="COMMAND", help="one of the above")
    with suppress(PackageNotFoundError):  # a checkout that was never installed
        release = version("django-word-grouping")
        parser.add_argument("--version", action="version", version=release)
    return parser


def _serve_parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog=f"{PROGRAM} serve",
        description="Runs the site. For a public one, set GROUPING_ENV=production, "
        "GROUPING_SECRET_KEY and GROUPING_ALLOWED_HOSTS.",
    )
    parser.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 lets other machines in (default: %(default)s)"
    )
    parser.add_argument(
        "--port",
        type=_from_one_to(65535),
        default=os.environ.get("PORT") or "8000",
        help="default: $PORT, or 8000",
    )
    parser.add_argument(
        "--workers",
        type=_from_one_to(256),
        default=os.environ.get("WEB_CONCURRENCY") or "2",
        help="processes, best one for each core (default: $WEB_CONCURRENCY, or 2). "
        "Windows and macOS always have one",
    )
    return parser


def _from_one_to(most: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if not (text.isdecimal() and 1 <= int(text) <= most):
            raise ArgumentTypeError(f"{text!r} is not a number from 1 to {most}")
        return int(text)

    return convert
