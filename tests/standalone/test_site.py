"""The middleware, the error pages and what they log."""

import logging
import re
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from django.core.exceptions import PermissionDenied, SuspiciousOperation
from django.core.files.uploadedfile import InMemoryUploadedFile, SimpleUploadedFile
from django.test import Client

import grouping
from grouping.engine.formats import MAX_FILE_BYTES
from grouping.standalone.middleware import MAX_BODY_BYTES

PRIVATE = "Zanzibar"


@pytest.fixture
def client():
    return Client(raise_request_exception=False, enforce_csrf_checks=True)


@pytest.fixture
def fail_with(monkeypatch):
    def arrange(error):
        def fail(*args):
            try:
                {}[PRIVATE]
            except KeyError:
                raise error(PRIVATE) from None

        monkeypatch.setattr("grouping.play.views.board_pages.find_board", fail)

    return arrange


@pytest.fixture
def log(monkeypatch, tmp_path):
    """Reads what the site's own handler has written."""
    (handler,) = (handler for handler in logging.root.handlers if handler.name == "stderr")
    with open(tmp_path / "log", "w") as stream:
        monkeypatch.setattr(handler, "stream", stream)
        yield (tmp_path / "log").read_text


def heading(response):
    page = BeautifulSoup(response.content, "html.parser")
    assert page.select("link[href*='site.css']")
    assert PRIVATE not in str(page)
    return response.status_code, page.select_one(".wg-problem h1").text


def test_the_probe_needs_neither_https_nor_a_known_host(client, settings):
    settings.SECURE_SSL_REDIRECT = True
    assert client.get("/healthz", headers={"Host": "unknown.example"}).status_code == 200
    assert client.get("/classic/").status_code == 301


@pytest.mark.parametrize("path", ["/classic/", "/nowhere/"])
def test_pages_carry_the_policy(client, path):
    headers = client.get(path).headers
    policy = headers["Content-Security-Policy"].split("; ")
    wanted = {"default-src 'self'", "script-src 'self' 'unsafe-eval'", "frame-ancestors 'none'"}
    assert wanted <= set(policy)
    assert (headers["Referrer-Policy"], headers["X-Frame-Options"]) == ("same-origin", "DENY")


def test_allowed_frames_join_the_policy(client, settings):
    settings.GROUPING = {"FRAME_ANCESTORS": ["https://school.example"]}
    headers = client.get("/classic/").headers
    assert headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert headers["Content-Security-Policy"].endswith("ancestors 'self' https://school.example")
    assert "X-Frame-Options" not in headers


def test_no_template_has_what_the_policy_forbids():
    inline = re.compile(r"<style\b|<script(?![^>]*\bsrc=)|\s(?:style|on[a-z]+|hx-on[:\w-]*)=[\"']")
    templates = list(Path(grouping.__file__).with_name("templates").rglob("*.html"))
    assert templates
    found = [path.name for path in templates if inline.search(path.read_text("utf-8"))]
    assert found == ["frame_snippet.html"]  # which is text for other sites to paste


def test_the_largest_import_is_held_in_memory(rf):
    upload = SimpleUploadedFile("all.json", b" " * MAX_FILE_BYTES)
    request = rf.post("/", {"file": upload, "typed": "words " * 10_000})
    assert isinstance(request.FILES["file"], InMemoryUploadedFile)


def test_oversized_bodies_get_a_styled_page(client, settings):
    huge = client.post("/create/", CONTENT_LENGTH=str(MAX_BODY_BYTES + 1))
    assert heading(huge) == (413, "That is too large")
    long = client.post("/move/", {"wg-move": "x" * (settings.DATA_UPLOAD_MAX_MEMORY_SIZE + 1)})
    assert heading(long) == (413, "That is too large")


def test_unknown_pages_and_hosts_get_a_styled_page(client):
    assert heading(client.get(f"/{PRIVATE}/")) == (404, "Nothing here")
    assert heading(client.get("/daily/2999-01-01/")) == (404, "Nothing here")
    assert heading(client.get("/", headers={"Host": "other.example"})) == (400, "Wrong address")


@pytest.mark.parametrize(
    ("error", "status", "title"),
    [
        (SuspiciousOperation, 400, "That was not understood"),
        (PermissionDenied, 403, "Refused"),
        (ValueError, 500, "Something went wrong"),
    ],
)
def test_a_failure_is_styled_and_logged_without_its_data(
    client, fail_with, log, error, status, title
):
    fail_with(error)
    client.cookies["wg_record"] = PRIVATE
    assert heading(client.get(f"/p/{PRIVATE}/?words={PRIVATE}")) == (status, title)
    assert f"GET grouping:shared {status}" in log()
    assert "in fail\n" in log()
    assert error.__name__ in log()
    assert PRIVATE not in log()


@pytest.mark.parametrize("path", ["/p/%s/", "/create/%s/x/", "/review/p/%s/", "/%s", "/x/?next=%s"])
def test_a_missing_page_is_logged_without_its_address(client, log, path):
    assert client.get(path % PRIVATE).status_code == 404
    assert re.search(r"GET (grouping:\w+|\(no page\)) 404", log())
    assert PRIVATE not in log()


def test_debug_keeps_an_error_s_message(client, fail_with, log, settings):
    settings.DEBUG = True
    fail_with(ValueError)
    assert "Content-Security-Policy" not in client.get("/classic/").headers
    assert f"ValueError: {PRIVATE}" in log()


def test_brotli_is_only_for_pages_that_echo_nothing(client):
    either = {"Accept-Encoding": "gzip, br"}
    assert client.get("/classic/", headers=either)["Content-Encoding"] == "br"
    assert client.get("/solve/?example", headers=either)["Content-Encoding"] == "gzip"
    assert client.post("/solve/", headers=either)["Content-Encoding"] == "gzip"
