"""The proxy settings that docs/deploying.md gives, in the real nginx."""

import os
import re
import shutil
from http.client import HTTPConnection

import pytest

from benchmarks.serving.site import HOST, ROOT, free_port, listening
from grouping.storage.sealed_links import MAX_TOKEN_LENGTH
from tests.browser.conftest import Server

DOCUMENTED = re.search(r"location / {.*?}", (ROOT / "docs/deploying.md").read_text(), re.DOTALL)[0]
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@pytest.mark.parametrize(
    ("location", "status"),
    [(DOCUMENTED, 302), (re.sub("proxy_buffer.*", "", DOCUMENTED), 502)],
    ids=["as documented", "without its buffers"],
)
def test_a_redirect_to_the_longest_link(settings, tmp_path, location, status):
    if not shutil.which("nginx"):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("This needs nginx.")
    settings.ALLOWED_HOSTS = [HOST]
    site, port = Server(), free_port()
    (tmp_path / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; error_log stderr crit; events {} http {"
        + "".join(f"{kind}_temp_path {kind};" for kind in TEMPORARY)
        + f"access_log off; upstream grouping {{ server {HOST}:{site.port}; }}"
        + f"server {{ listen {HOST}:{port}; {location} }} }}"
    )
    try:
        with listening(["nginx", "-e", "stderr", "-p", str(tmp_path), "-c", "nginx.conf"], port):
            connection = HTTPConnection(HOST, port, timeout=20)
            connection.request("GET", f"/p/{'1' * MAX_TOKEN_LENGTH}")
            assert connection.getresponse().status == status
            connection.close()
    finally:
        site.close()
