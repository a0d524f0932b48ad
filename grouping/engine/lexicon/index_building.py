"""Compiles the category base into arrays, which the solver loads without parsing the base.

A category is a row number, unless it fills a blank. `index_keys` files categories under words, and
`index_categories` describes each. The base is read as a stream, to keep memory down.
"""

from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path

from grouping.engine.lexicon import base, compiled, people
from grouping.engine.lexicon.base import BLANK_KINDS, Category
from grouping.engine.lexicon.compiled import Lexicon
from grouping.engine.lexicon.index_cache import Arrays, cached_arrays
from grouping.engine.lexicon.index_categories import Describer
from grouping.engine.lexicon.index_keys import KeyFiler

_CODE = (
    "base compiled filing gaps index_building index_categories index_keys kinds people vocabulary "
    "word_forms"
)


def load_index() -> Arrays:
    """The index of the whole base, from the cache if it is there."""
    here = Path(__file__).parent
    sources = [*sorted(base.FOLDER.rglob("*.txt")), *(here / f"{n}.py" for n in _CODE.split())]
    # A rebuild of the vectors changes their small map from the model too.
    sources += [compiled.FOLDER / "words.txt", compiled.FOLDER / "kin-from-model.npy"]
    return cached_arrays(
        "index",
        [*sources, here / "everyday.txt"],
        lambda: build_index(compiled.load_lexicon(), base.solvers_categories()),
    )


def build_index(lexicon: Lexicon, written: Iterable[Category]) -> Arrays:
    keys, rows, numbers = KeyFiler(lexicon), Describer(lexicon), count()
    for each in written:
        keys.file_pairs(each)
        for category in with_rows(each):
            keys.file_members(next(numbers), category)
            rows.add(category)
    tables = keys.tables()
    return tables | rows.tables(tables["homes_starts"], tables["homes"])


def with_rows(written: Category) -> Iterator[Category]:
    """The categories with a row that a written one gives: itself, and those of people's names."""
    if written.kind not in BLANK_KINDS:
        yield written
        if people.lists_people(written):
            yield from people.name_categories(written)
