"""System checks for each way to set the app up wrongly. docs/settings.md lists them."""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from difflib import get_close_matches
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from django.apps import apps
from django.conf import settings
from django.core import checks
from django.core.checks import CheckMessage, Error
from django.template import TemplateDoesNotExist, TemplateSyntaxError, engines
from django.template.backends.django import DjangoTemplates
from django.template.loader import get_template
from django.template.loader_tags import BlockNode, ExtendsNode
from django.urls import NoReverseMatch, get_script_prefix, resolve, reverse
from django.utils.functional import Promise

from grouping.catalog import library
from grouping.catalog.puzzle_files import is_addressable, read_file, shown_name
from grouping.catalog.series import Series
from grouping.catalog.series_checks import series_messages
from grouping.conf import DEFAULTS, PAGES, THEMES, get_config
from grouping.engine import InputError, Puzzle

Messages = Iterator[CheckMessage]

# Every start reads this much of the puzzle folder, newest first. `check --deploy` reads the rest.
START_UP_BYTES = 50_000

_HOST = r"(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*"
_ORIGIN = re.compile(rf"\*|'self'|https?:|https?://{_HOST}(:([0-9]{{1,5}}|\*))?/?", re.I | re.A)
_VALUES: dict[str, tuple[str, Callable[[Any], bool]]] = {
    "NAME": ("some text", lambda v: isinstance(v, str | Promise) and v != ""),
    "DAILY": (
        "a file, a folder, a Series, the dotted path of a Series, or None",
        lambda v: v is None or isinstance(v, str | os.PathLike | Series | type),
    ),
    "PAGES": (
        f"a list of some of {', '.join(PAGES)}",
        lambda v: isinstance(v, list | tuple | set | frozenset) and all(p in PAGES for p in v),
    ),
    "RESTART": ("True or False", lambda v: isinstance(v, bool)),
    "LOOK_BUSY": ("True or False", lambda v: isinstance(v, bool)),
    "THEME": ("'auto', 'light' or 'dark'", lambda v: v in THEMES),
    "BASE_TEMPLATE": ("a template's name or None", lambda v: v is None or isinstance(v, str)),
    "PUZZLE_DIR": ("a path or None", lambda v: v is None or isinstance(v, str | os.PathLike)),
    "PUZZLES": (
        "a mapping, a function, the dotted path of either, or None",
        lambda v: v is None or isinstance(v, str | Mapping) or callable(v),
    ),
    "HTMX_VERSION": ("2 or 4", lambda v: v in (2, 4)),
    "LOAD_HTMX": ("True, False or 'auto'", lambda v: v in (True, False, "auto")),
    "FRAME_ANCESTORS": ("a list of origins", lambda v: isinstance(v, list | tuple)),
    "HEAVY_REQUESTS": ("a whole number from 1 up", lambda v: type(v) is int and v > 0),
    "WAITING_REQUESTS": ("a whole number from 0 up", lambda v: type(v) is int and v >= 0),
    "SOLVER_MODEL": (
        "a model's name or folder, or None",
        lambda v: v is None or isinstance(v, str | os.PathLike),
    ),
}


@checks.register("grouping")
def check_set_up(**kwargs: object) -> list[CheckMessage]:
    found = [*(list(_apps()) or _templates()), *_urls(), *_keys(), *_series()]
    found += [*_frame_ancestors(), *_base_template(), *_model(), *_supplied_puzzles(), *_folder()]
    return found + [message for path in _files()[0] for message in _file(path)]


@checks.register("grouping", deploy=True)
def check_older_files(**kwargs: object) -> list[CheckMessage]:
    return [message for path in _files()[1] for message in _file(path)]


def _apps() -> Messages:
    if not apps.is_installed("django_htmx"):
        hint = "Add 'django_htmx' to INSTALLED_APPS."
        yield Error("The boards load htmx from django-htmx.", hint, id="grouping.E001")
    # By label, since a site may put a subclass in its place.
    if "staticfiles" not in apps.app_configs:
        hint = "Add 'django.contrib.staticfiles' to INSTALLED_APPS."
        yield Error("Nothing serves the app's styles.", hint, id="grouping.E002")


def _templates() -> Messages:
    for engine in engines.all():
        if isinstance(engine, DjangoTemplates):
            with suppress(TemplateDoesNotExist, TemplateSyntaxError):
                engine.get_template("grouping/board/board.html")
                return
    yield Error(
        "No template engine can load the app's templates.",
        "Give TEMPLATES a DjangoTemplates backend with APP_DIRS = True, or with the "
        "app_directories loader.",
        id="grouping.E003",
    )


def _urls() -> Messages:
    try:
        address = reverse("grouping:move") if getattr(settings, "ROOT_URLCONF", None) else ""
    except NoReverseMatch:
        address = ""
    if not address:
        yield Error(
            "The app's URLs are not included under the namespace 'grouping'.",
            "Add path('play/', include('grouping.urls')) to the root URLconf, with any prefix, "
            "and not inside another namespace.",
            id="grouping.E004",
        )
        return
    match = resolve("/" + unquote(address).removeprefix(get_script_prefix()))
    if match.app_name != "grouping":
        yield Error(
            f"Moves sent to {address} would reach the view {match.view_name}.",
            "Move include('grouping.urls') above the pattern that catches its addresses.",
            id="grouping.E005",
        )


def _keys() -> Messages:
    given = getattr(settings, "GROUPING", {})
    if not isinstance(given, dict):
        hint = "Write it as GROUPING = {'KEY': value}, or leave it out."
        yield Error("GROUPING is not a dict.", hint, id="grouping.E006")
        return
    for key, value in given.items():
        if key not in DEFAULTS:
            close = get_close_matches(str(key).upper(), DEFAULTS, n=1)
            hint = f"Did you mean {close[0]!r}?" if close else f"Use {', '.join(DEFAULTS)}."
            yield Error(f"GROUPING has no key {key!r}.", hint, id="grouping.E007")
        elif not _VALUES[key][1](value):
            hint = f"It must be {_VALUES[key][0]}."
            yield Error(f"GROUPING[{key!r}] is {value!r}.", hint, id="grouping.E008")


def _sound(key: str) -> Any:
    """A setting's value, or None where `_keys` has a complaint."""
    if not isinstance(getattr(settings, "GROUPING", {}), dict):
        return None
    value = get_config()[key]
    return value if _VALUES[key][1](value) else None


def _frame_ancestors() -> Messages:
    for origin in _sound("FRAME_ANCESTORS") or ():
        if not (isinstance(origin, str) and _ORIGIN.fullmatch(origin)):
            yield Error(
                f"{origin!r} in GROUPING['FRAME_ANCESTORS'] is not an origin.",
                "Give a scheme and a host without a path, as in 'https://school.example.org' or "
                "'https://*.example.org:8443'.",
                id="grouping.E009",
            )


def _base_template() -> Messages:
    if not (name := _sound("BASE_TEMPLATE")):
        return
    try:
        has_content = _has_content_block(name)
    except (TemplateDoesNotExist, TemplateSyntaxError) as error:
        yield Error(
            f"GROUPING['BASE_TEMPLATE'] will not load: {type(error).__name__}: {error}",
            "Name a Django template of yours that has a block called 'content'.",
            id="grouping.E016",
        )
        return
    if not has_content:
        yield Error(
            f"GROUPING['BASE_TEMPLATE'], {name}, has no block called 'content'.",
            "Name a small template that extends it and puts {% block content %} in your own block.",
            id="grouping.E016",
        )


def _model() -> Messages:
    if _sound("SOLVER_MODEL") and not find_spec("sentence_transformers"):
        yield Error(
            "GROUPING['SOLVER_MODEL'] needs sentence-transformers, which is not installed.",
            "Install this package with its 'embed' extra, or remove the setting.",
            id="grouping.E010",
        )


def _has_content_block(name: str) -> bool:
    """True too where only rendering could tell: in a parent that is named by a variable."""
    nodes = get_template(name).template.nodelist  # type: ignore[attr-defined]
    if any(block.name == "content" for block in nodes.get_nodes_by_type(BlockNode)):
        return True
    parents = [node.parent_name.var for node in nodes.get_nodes_by_type(ExtendsNode)]
    return any(not isinstance(p, str) or p == name or _has_content_block(p) for p in parents)


def _supplied_puzzles() -> Messages:
    if not _sound("PUZZLES"):
        return
    try:
        source = library.supplied()
    except Exception as error:  # importing runs the site's own code
        yield Error(
            f"GROUPING['PUZZLES'] will not import: {type(error).__name__}: {error}",
            "Give a dotted path such as 'mysite.puzzles.PUZZLES'.",
            id="grouping.E011",
        )
        return
    hint = "Supply a mapping of names without '/' to Puzzles, or a function from a name to one."
    if not (isinstance(source, Mapping) or callable(source)):
        message = f"GROUPING['PUZZLES'] leads to a {type(source).__name__}."
        yield Error(message, hint, id="grouping.E012")
    # Any other mapping may be backed by a database, which a check must not need.
    for name, puzzle in source.items() if isinstance(source, dict) else ():
        if not (isinstance(name, str) and name and "/" not in name and isinstance(puzzle, Puzzle)):
            yield Error(
                f"GROUPING['PUZZLES'][{name!r}] cannot be played.", hint, id="grouping.E012"
            )


def _folder() -> Messages:
    folder = _sound("PUZZLE_DIR")
    if not folder:
        return
    if not _is_readable(folder):
        yield Error(
            f"GROUPING['PUZZLE_DIR'] is not a folder that can be read: {os.path.abspath(folder)}",
            "Create it or correct the path. None turns the folder off.",
            id="grouping.E013",
        )
        return
    for path in library.files():
        if not is_addressable(path.stem):
            yield checks.Warning(
                f"The name of the puzzle file {path.name!a} is not UTF-8, so it is not listed.",
                "Rename it.",
                id="grouping.W005",
            )
    uses = Counter(path.stem for path in library.files())
    with suppress(Exception):  # `_supplied_puzzles` reports it
        if isinstance(supplied := library.supplied(), dict):
            uses.update(supplied.keys())
    for name in (name for name, count in uses.items() if count > 1):
        yield checks.Warning(
            f"{uses[name]} puzzles are named {name!r}, and only one can be played.",
            "Rename one. A file's name without its suffix is the puzzle's.",
            id="grouping.W001",
        )


def _is_readable(folder: str | os.PathLike[str]) -> bool:
    return os.path.isdir(folder) and os.access(folder, os.R_OK | os.X_OK)


def _files() -> tuple[list[Path], list[Path]]:
    """Those to read at every start, and the rest."""
    folder = _sound("PUZZLE_DIR")
    paths = library.files() if folder and _is_readable(folder) else []
    soon: list[Path] = []
    later: list[Path] = []
    room = START_UP_BYTES
    for path, status in sorted(((p, p.lstat()) for p in paths), key=lambda f: -f[1].st_mtime):
        size = max(status.st_size, 100)  # an empty file takes time too
        (soon if size <= room else later).append(path)
        room -= size if size <= room else 0
    return soon, later


def _file(path: Path) -> Messages:
    try:
        problems = read_file(path).problems
    except InputError as error:
        problems = [str(error)]
    except OSError as error:
        problems = [f"{error.strerror}."]
    if problems:
        more = f" (and {len(problems) - 1:,} more)" if problems[1:] else ""
        yield checks.Warning(
            f"The puzzle file {shown_name(path)} has a fault. {problems[0]}{more}",
            "Mend or remove it. The grouping_check command reports on a file in full.",
            id="grouping.W002",
        )


def _series() -> Messages:
    given = getattr(settings, "GROUPING", {})
    if isinstance(given, dict) and _VALUES["DAILY"][1](given.get("DAILY")):
        yield from series_messages()
