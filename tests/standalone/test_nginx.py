"""The proxy settings that docs/deploying.md gives, in the real nginx."""

import os
import re
import shutil
import ssl
import subprocess
from contextlib import ExitStack, closing
from http.client import HTTPConnection, HTTPSConnection

import pytest

from benchmarks.serving.site import HOST, ROOT, free_port, listening
from grouping.storage.sealed_links import MAX_TOKEN_LENGTH
from tests.browser.conftest import Server

MANUAL = (ROOT / "docs/deploying.md").read_text("utf-8")
DOCUMENTED = re.search(r"```nginx\n(.*?)```", MANUAL, re.DOTALL)[1]
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
CERTIFY = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=a -out words.pem -keyout words.key"


class Proxy:
    def __init__(self, plain_port, secure_port):
        self.plain = HTTPConnection(HOST, plain_port, timeout=20)
        trusting = ssl._create_unverified_context()
        self.secure = HTTPSConnection(HOST, secure_port, timeout=20, context=trusting)

    def status(self, path, body=None):
        with closing(self.secure):
            self.secure.request("POST" if body else "GET", path, body)
            return self.secure.getresponse().status


@pytest.fixture
def proxy(settings, tmp_path):
    """Starts nginx on the documented settings, changed by a pattern and its replacement."""
    if not (shutil.which("nginx") and shutil.which("openssl")):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("Needs nginx and openssl.")
    settings.ALLOWED_HOSTS = [HOST]
    subprocess.run(CERTIFY.split(), cwd=tmp_path, check=True, capture_output=True)

    def start(pattern="^$", replacement=""):
        site, plain, secure, probe = Server(), free_port(), free_port(), free_port()
        stack.callback(site.close)
        text = re.sub(pattern, replacement, DOCUMENTED)
        text = re.sub(r":800\d", f":{site.port}", re.sub("/etc/ssl/|/var/log/nginx/", "", text))
        text = text.replace("listen 80", f"listen {HOST}:{plain}")
        text = text.replace("listen 443", f"listen {HOST}:{secure}")
        (tmp_path / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; error_log stderr crit; events {} http {"
            + "".join(f"{kind}_temp_path {kind};" for kind in TEMPORARY)
            + f"{text} server {{ listen {HOST}:{probe}; access_log off; return 200; }} }}"
        )
        command = ["nginx", "-e", "stderr", "-p", str(tmp_path), "-c", "nginx.conf"]
        stack.enter_context(listening(command, probe))
        for kind in TEMPORARY:  # so that writing to disk fails the request
            (tmp_path / kind).rmdir()
        return Proxy(plain, secure)

    with ExitStack() as stack:
        yield start


@pytest.mark.parametrize(("without", "status"), [("^$", 302), ("proxy_buffer.*", 502)])
def test_a_redirect_to_the_longest_link(proxy, without, status):
    assert proxy(without).status(f"/p/{'1' * MAX_TOKEN_LENGTH}") == status


@pytest.mark.parametrize(("without", "status"), [("^$", 413), ("client_body_buf.*", 500)])
def test_an_upload_reaches_the_site_without_touching_the_disk(proxy, without, status):
    assert proxy(without).status("/solve/", b"x" * 300_000) == status


def test_plain_http_leads_to_https(proxy):
    with closing(proxy().plain) as plain:
        plain.request("GET", "/classic/?a=1")
        assert plain.getresponse().headers["Location"] == f"https://{HOST}/classic/?a=1"


def test_a_loop_of_heavy_requests_is_limited_and_play_is_not(proxy):
    site = proxy(r"15r/s(?s:(.*?))burst=200", r"1r/m\1burst=2")  # so that time plays no part
    assert [site.status("/review/") for _ in range(4)] == [404, 404, 404, 429]
    assert (site.status("/classic/"), site.status("/create/draft/")) == (200, 405)
