"""Keeps the import paths of earlier releases working.

An old module path gives the very module that took its place. A name that has since left its
module, or been renamed, is looked up in the table when it is first asked for.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType

# "module" or "module:name" as it was released, and where it is now. All are under `grouping`.
MOVED = {
    "assets": "play.htmx_loading",
    "boards": "catalog.boards",
    "checks:CALENDAR_NOTICE": "catalog.series_checks:CALENDAR_NOTICE",
    "clock": "catalog.clock",
    "commands": "play.forms",
    "commands:Command": "play.forms:MoveForm",
    "cookies": "storage.cookies",
    "cookies:MAX_AGE": "storage.cookie_jar:MAX_AGE",
    "cookies:PREFIX": "storage.cookie_jar:PREFIX",
    "cookies:delete": "storage.cookie_jar:delete",
    "cookies:ours": "storage.cookie_jar:ours",
    "cookies:write": "storage.cookie_jar:write",
    "display": "play.display",
    "display:Tile": "play.display:BoardTile",
    "embedding": "play.embedding",
    "ending": "play.ending",
    "ending:Herring": "play.ending:ShownHerring",
    "engine.formats.group_lines": "engine.formats.text.group_lines",
    "engine.formats.headers": "engine.formats.sheets.column_names",
    "engine.formats.headings": "engine.formats.text.title_lines",
    "engine.formats.headless": "engine.formats.sheets.bare_tables",
    "engine.formats.headless:Shape": "engine.formats.sheets.bare_tables:BlockReading",
    "engine.formats.json_entries": "engine.formats.json_like.json_entries",
    "engine.formats.json_entries:FORMAT": "engine.formats.own_format:FORMAT",
    "engine.formats.json_entries:VERSION": "engine.formats.own_format:VERSION",
    "engine.formats.json_files": "engine.formats.json_like.json_files",
    "engine.formats.pages": "engine.formats.pastes.copied_pages",
    "engine.formats.paste": "engine.formats.pastes.paste",
    "engine.formats.rows": "engine.formats.sheets.rows",
    "engine.formats.rows:Section": "engine.formats.text.title_lines:HeadedRun",
    "engine.formats.rows:holds_list": "engine.formats.splitting:holds_list",
    "engine.formats.rows:in_blocks": "engine.formats.text.title_lines:in_blocks",
    "engine.formats.rows:in_sections": "engine.formats.text.title_lines:in_sections",
    "engine.formats.tables": "engine.formats.sheets.tables",
    "engine.formats.text_files": "engine.formats.text.text_files",
    "engine.formats.text_files:Section": "engine.formats.text.title_lines:HeadedRun",
    "engine.formats.workbooks": "engine.formats.sheets.workbooks",
    "engine.formats.writers:puzzle_from_dict": "engine.formats.own_format:puzzle_from_dict",
    "engine.game:Step": "engine.game:Transition",
    "engine.generator.board": "engine.generator.proving",
    "engine.generator.index": "engine.lexicon.index",
    "engine.generator.links": "engine.lexicon.links",
    "engine.generator.meaning": "engine.generator.meaning_puzzles",
    "engine.generator.meaning:Draft": "engine.generator.drafting:PartialBoard",
    "engine.generator.meaning:Level": "engine.generator.drafting:Recipe",
    "engine.generator.meaning:MAX_PHRASES": "engine.generator.drafting:MAX_PHRASES",
    "engine.generator.meaning:Plan": "engine.generator.drafting:MeaningPlan",
    "engine.generator.spelling": "engine.generator.spelling_puzzles",
    "engine.generator.spelling:Plan": "engine.generator.spelling_puzzles:SpellingPlan",
    "engine.generator.themes:MAX_HIDDEN_HOST": "engine.generator.disguises:MAX_HIDDEN_HOST",
    "engine.generator.themes:wordplay_themes": "engine.generator.disguises:wordplay_themes",
    "engine.hints": "engine.consultation",
    "engine.hints:Hint": "engine.consultation:SolverHint",
    "engine.lexicon.spelling": "engine.lexicon.word_forms",
    "engine.maker.faults": "engine.validation",
    "engine.maker.labels": "engine.lexicon.labels",
    "engine.proof:Links": "engine.proof:TilesByLabel",
    "engine.proof:Partition": "engine.proof:Split",
    "engine.puzzle:credit_faults": "engine.validation:credit_faults",
    "engine.puzzle:group_count_fault": "engine.validation:group_count_fault",
    "engine.puzzle:group_faults": "engine.validation:group_faults",
    "engine.rules": "engine.lexicon.spelling_rules",
    "engine.solver.evidence:Guess": "engine.solver.evidence:TileGuess",
    "engine.solver.evidence:feedback_on": "engine.feedback:feedback_on",
    "engine.solver.filing": "engine.lexicon.filing",
    "engine.solver.form": "engine.solver.form_links",
    "engine.solver.knowledge:BYTE_NUMBERS": "engine.lexicon.index_building:BYTE_NUMBERS",
    "engine.solver.links": "engine.solver.findings",
    "engine.solver.meaning": "engine.solver.meaning_links",
    "engine.solver.meaning:by_categories": "engine.solver.category_links:by_categories",
    "engine.solver.measure:Board": "engine.solver.measure:SurveyedPuzzle",
    "engine.solver.measure:Outcome": "engine.solver.measure:Performance",
    "engine.solver.phrases": "engine.solver.phrase_links",
    "engine.solver.tiles:Tile": "engine.solver.tiles:TileReading",
    "engine.solver.wordplay": "engine.solver.wordplay_links",
    "engine.solver.words": "engine.solver.single_words",
    "engine.text": "engine.translation",
    "framing": "web.framing",
    "lettering": "web.lettering",
    "library": "catalog.library",
    "library:SUFFIXES": "catalog.puzzle_files:SUFFIXES",
    "links": "storage.sealed_links",
    "packing": "storage.packing",
    "redraw": "play.redraw",
    "saves": "play.saves",
    "standalone.errors": "standalone.error_pages",
    "views.guards": "web.guards",
    "views.maker.editing": "create.views.editing",
    "views.maker.editing:SHORT_LINK": "create.finishing:SHORT_LINK",
    "views.maker.form": "create.forms",
    "views.maker.importing": "create.importing",
    "views.maker.importing:bound_uploads": "web.field_limits:bound_uploads",
    "views.maker.page": "create.display",
    "views.maker.page:shown_report": "create.report:shown_report",
    "views.maker.sharing": "create.views.sharing",
    "views.maker.tokens": "create.views.tokens",
    "views.maker.urls": "create.urls",
    "views.move": "play.views.move",
    "views.move:DOUBLE_ESCAPE_MS": "play.boss_key:DOUBLE_ESCAPE_MS",
    "views.play": "play.views.board_pages",
    "views.play:NAMES_PER_PAGE": "play.views.shelf:NAMES_PER_PAGE",
    "views.play:puzzle_list": "play.views.shelf:puzzle_list",
    "views.practice": "play.views.practice",
    "views.record": "stats.views.record_page",
    "views.record:Day": "stats.views.archive:Day",
    "views.record:archive": "stats.views.archive:archive",
    "views.review": "play.views.review",
    "views.solve": "solve.views",
    "views.solve_display": "solve.display",
    "views.solve_display:Band": "solve.display:ProposedBand",
    "views.solve_display:Placed": "solve.display:LevelledWord",
    "views.solve_display:Tile": "solve.display:TickableTile",
    "views.solve_form": "solve.forms",
    "views.solve_text": "solve.terminal",
    "views.solve_wording": "solve.messages",
    "views.solve_wording:LEVELS": "web.levels:LEVELS",
    "views.support": "play.views.support",
    "wording": "play.messages",
    "wording:KIND_HINTS": "web.hint_wording:KIND_HINTS",
    "wording:LEVELS": "web.levels:STANDARD_LEVELS",
    "wording:Level": "web.levels:Level",
}
_DISSOLVED_PACKAGES = ("views", "views.maker")
_ROOT = "grouping."


def install() -> None:
    sys.meta_path.insert(0, _Finder())


def _names_that_left(module: str) -> dict[str, str]:
    """The released names that a module of today no longer defines, and where each is."""
    places = ((*old.split(":"), new) for old, new in MOVED.items() if ":" in old)
    return {name: new for old, name, new in places if MOVED.get(old, old) == module}


class _Finder(MetaPathFinder):
    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not fullname.startswith(_ROOT):
            return None
        module = fullname.removeprefix(_ROOT)
        if module in _DISSOLVED_PACKAGES:
            return ModuleSpec(fullname, None, is_package=True)
        if module in MOVED:
            return ModuleSpec(fullname, _AliasLoader())
        spec = PathFinder.find_spec(fullname, path) if _names_that_left(module) else None
        if spec and spec.origin and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _LoaderOfOldNames(fullname, spec.origin)
        return spec


class _AliasLoader(Loader):
    def exec_module(self, module: ModuleType) -> None:
        # An import gives whatever sys.modules holds once the module has run.
        today = MOVED[module.__name__.removeprefix(_ROOT)]
        sys.modules[module.__name__] = import_module(_ROOT + today)


class _LoaderOfOldNames(SourceFileLoader):
    """Gives a module a __getattr__. Written in its source, one would blind mypy to typos."""

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        left = _names_that_left(module.__name__.removeprefix(_ROOT))

        def find(name: str) -> object:
            if name not in left:
                raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
            home, new_name = left[name].split(":")
            return getattr(import_module(_ROOT + home), new_name)

        vars(module)["__getattr__"] = find
