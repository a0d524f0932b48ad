import shutil
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

import django
import polib
import pytest
from django.utils.translation import override

from grouping.engine.translation import figure
from tools.translations import APP, LANGUAGES, catalogue, compiled, extract

pytestmark = pytest.mark.skipif(not shutil.which("xgettext"), reason="This needs GNU gettext.")
each_language = pytest.mark.parametrize("language", LANGUAGES)


def messages(path):
    return {(entry.msgctxt, entry.msgid) for entry in polib.pofile(path) if not entry.obsolete}


def wordings(path):
    entries = polib.pofile(path).translated_entries()
    return {(entry.msgctxt, entry.msgid): entry.msgstr_plural or entry.msgstr for entry in entries}


def test_the_catalogues_have_exactly_the_messages_of_the_code(tmp_path):
    data = shutil.ignore_patterns("data", "categories", "__pycache__", "*.jsonl")
    app = shutil.copytree(APP, tmp_path / "grouping", ignore=data)
    extract(app)
    for language in LANGUAGES:
        assert messages(catalogue(language)) == messages(catalogue(language, app)), language


@each_language
def test_no_translation_is_missing(language):
    entries = polib.pofile(catalogue(language))
    assert len(entries) > 500
    assert [entry.msgid for entry in entries if not entry.translated()] == []


@each_language
def test_the_compiled_catalogue_is_current(language):
    source = catalogue(language)
    current, shipped = compiled(source), source.with_suffix(".mo").read_bytes()
    assert GNUTranslations(BytesIO(shipped))._catalog == GNUTranslations(BytesIO(current))._catalog


@each_language
def test_a_message_that_django_has_too_is_worded_as_django_words_it(language):
    """Either catalogue may win in a host, so a difference would change its text or ours."""
    ours = wordings(catalogue(language))
    paths = Path(django.__file__).parent.rglob(f"locale/{language}/LC_MESSAGES/django.po")
    theirs = [pair for path in paths for pair in wordings(path).items()]
    assert theirs
    assert [(message, text) for message, text in theirs if ours.get(message, text) != text] == []


@pytest.mark.parametrize(("language", "shown"), [("en", "1,020,003"), ("de", "1.020.003")])
def test_thousands_are_marked_as_the_language_does(language, shown):
    with override(language):
        assert (figure(999), figure(1_020_003)) == ("999", shown)
