import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.exceptions import ImproperlyConfigured

from grouping.standalone.secret import find_key


def local_key(path):
    return find_key("", str(path), production=False)


def test_a_key_is_made_once_for_its_owner_alone(tmp_path):
    path = tmp_path / "new" / "key"
    key = local_key(path)
    assert len(key) >= 50
    assert local_key(path) == key != local_key(tmp_path / "other")
    assert path.stat().st_mode & 0o777 == 0o600
    assert list(path.parent.iterdir()) == [path]


def test_first_runs_at_the_same_moment_agree(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(local_key, [tmp_path / "key"] * 32))) == 1


def test_a_disk_without_hard_links_still_keeps_it(tmp_path, monkeypatch):
    def refuse(*paths):
        raise PermissionError

    monkeypatch.setattr(os, "link", refuse)
    assert local_key(tmp_path / "key") == (tmp_path / "key").read_text()


def test_the_default_place_is_the_state_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    assert local_key("") == (tmp_path / "word-grouping" / "secret-key").read_text()


def test_a_given_key_writes_nothing(tmp_path):
    assert find_key("mine", str(tmp_path / "key"), production=False) == "mine"
    assert not list(tmp_path.iterdir())


def test_production_never_takes_the_kept_key(tmp_path):
    local_key(tmp_path / "key")
    with pytest.raises(ImproperlyConfigured, match="needs a key"):
        find_key("", str(tmp_path / "key"), production=True)


def test_an_empty_file_or_a_bad_place_is_explained(tmp_path):
    (tmp_path / "key").write_text("\n")
    with pytest.raises(ImproperlyConfigured, match="holds no key"):
        local_key(tmp_path / "key")
    with pytest.raises(ImproperlyConfigured, match="GROUPING_KEY_FILE"):
        local_key(tmp_path / "key" / "inside-a-file")
