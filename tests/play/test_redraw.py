"""A toggle's answer is cached, and must never be another's."""

import pytest

from grouping.play import redraw
from tests.player import Player

pytestmark = pytest.mark.usefixtures("samples")


def toggles(path, *tiles):
    player = Player(path)
    player.send("clear")
    seen = player.form.select_one("[name=wg-seen]")
    seen["value"] = seen["value"].partition(".")[0] + "."  # as that move's answer leaves it
    return [player.send(f"toggle:{tile}").text for tile in tiles]


def test_cached_answers_are_those_rendered_afresh(monkeypatch):
    def play():
        paths = ("/classic/", "/puzzles/garden/", "/puzzles/awkward/")
        return [toggles(path, 0, 1, 0, 2, 0, 3, 4, 1, 4) for path in paths]

    play()
    misses = redraw._render_tiles.cache_info().misses
    cached = play()
    assert redraw._render_tiles.cache_info().misses == misses > 0
    monkeypatch.setattr(redraw, "_render_tiles", redraw._render_tiles.__wrapped__)
    assert cached == play()


def test_an_overriding_template_is_used_in_each_language(settings, tmp_path):
    toggles("/classic/", 0)
    face = tmp_path / "grouping" / "board" / "face.html"
    face.parent.mkdir(parents=True)
    face.write_text("{% load i18n %}{% get_current_language as code %}face in {{ code }}")
    settings.TEMPLATES = [settings.TEMPLATES[0] | {"DIRS": [tmp_path]}]
    for code in ("en", "fr"):
        settings.LANGUAGE_CODE = code
        assert f"face in {code}" in toggles("/classic/", 0)[0]
