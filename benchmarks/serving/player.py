"""Plays over HTTP, sending what Chromium and htmx send."""

import gzip
import re
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlencode

import brotli

from benchmarks.serving.site import HOST

# An HTML parser would cost 200 players more time than the server takes.
_HIDDEN = re.compile(r'type="hidden" name="(wg-[a-z]+)" value="([^"]*)"')
_TICKED = re.compile(r'name="wg-tile" value="([0-9]+)"[^>]* checked')
_UNPACKERS = {"gzip": gzip.decompress, "br": brotli.decompress}
_BROWSER = {
    "Accept": "*/*",
    "Accept-Encoding": "gzip, deflate, br, zstd",
    "Accept-Language": "en-US,en;q=0.9",
    "Sec-CH-UA": '"Chromium";v="156", "Not?A_Brand";v="24"',
    "Sec-CH-UA-Mobile": "?0",
    "Sec-CH-UA-Platform": '"Linux"',
    "Sec-Fetch-Dest": "empty",
    "Sec-Fetch-Mode": "cors",
    "Sec-Fetch-Site": "same-origin",
    "User-Agent": "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Chrome/156.0.0.0 Safari/537.36",
    "X-Forwarded-Proto": "https",
}


class Request(NamedTuple):
    method: str
    path: str
    headers: dict[str, str]
    body: str = ""


class Response(NamedTuple):
    status: int
    headers: dict[str, str]
    text: str
    bytes_sent: int


class Player:
    def __init__(self, port: int) -> None:
        self.connection = HTTPConnection(HOST, port, timeout=30)
        self.origin = f"https://{HOST}:{port}"
        self.cookies: dict[str, str] = {}
        self.page = "/"
        self.form: dict[str, str] = {}
        self.ticked: set[int] = set()

    def open(self, page: str) -> str:
        html = self.expect(self.request("GET", page)).text
        self.page, self.form = page, dict(_HIDDEN.findall(html))
        self.ticked = set(map(int, _TICKED.findall(html)))
        return html

    def toggle(self, tile: int) -> Request:
        self.ticked ^= {tile}
        return self.move(f"toggle:{tile}")

    def move(self, move: str) -> Request:
        """Makes a move, and returns the request that made it."""
        fields = [*self.form.items(), *(("wg-tile", str(tile)) for tile in sorted(self.ticked))]
        request = self.request("POST", "/move/", urlencode([*fields, ("wg-move", move)]))
        request.headers.update({"HX-Request": "true", "HX-Current-URL": self.origin + self.page})
        self.form.update(_HIDDEN.findall(self.expect(request).text))
        return request

    def request(self, method: str, path: str, body: str = "") -> Request:
        headers = _BROWSER | {"Referer": self.origin + self.page}
        if self.cookies:
            headers["Cookie"] = "; ".join(f"{k}={v}" for k, v in self.cookies.items())
        if method == "POST":
            headers |= {"Content-Type": "application/x-www-form-urlencoded", "Origin": self.origin}
        return Request(method, path, headers, body)

    def multipart(self, path: str, **fields: str) -> Request:
        """A form sent as the maker's is. Its text must be ASCII."""
        part = '--x\r\nContent-Disposition: form-data; name="%s"\r\n\r\n%s\r\n'
        request = self.request("POST", path, "".join(part % f for f in fields.items()) + "--x--")
        request.headers["Content-Type"] = "multipart/form-data; boundary=x"
        return request

    def expect(self, request: Request) -> Response:
        response = self.send(request)
        if response.status != 200:
            raise RuntimeError(f"{request.method} {request.path} gave {response.status}")
        return response

    def send(self, request: Request) -> Response:
        self.connection.request(request.method, request.path, request.body or None, request.headers)
        response = self.connection.getresponse()
        for cookie in response.headers.get_all("Set-Cookie", []):
            name, _, value = cookie.partition(";")[0].partition("=")
            self.cookies[name] = value
            if "Max-Age=0" in cookie:
                del self.cookies[name]
        body = response.read()
        unpack = _UNPACKERS.get(response.headers["Content-Encoding"], bytes)
        text = unpack(body).decode(errors="replace")
        return Response(response.status, dict(response.headers), text, len(body))


def record_toggles(player: Player, page: str = "/", count: int = 192) -> list[Request]:
    """Taps all over a board, each with the cookie that the one before it left."""
    player.open(page)
    player.toggle(0)  # after which the cookie names the page
    requests = []
    for step in range(count):
        full = len(player.ticked) == 4
        requests.append(player.toggle(sorted(player.ticked)[step % 4] if full else step * 7 % 16))
    return requests
