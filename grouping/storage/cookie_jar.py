"""Our cookies: read from a request once, changed in memory, and written to its response once.

A browser keeps a partitioned cookie apart from a plain one of the same name, and sends both. So
after FRAME_ANCESTORS has changed, a name may come twice, and each kind must be deleted by itself.
"""

from functools import cache
from http.cookies import Morsel, SimpleCookie

from django.http import HttpRequest, HttpResponseBase
from django.http.request import split_domain_port

from grouping.conf import get_config

PREFIX = "wg_"
GAME_PREFIX = f"{PREFIX}g"
MAX_AGE = 400 * 24 * 3600  # the longest that browsers allow
_CODEC = SimpleCookie()


class CookieJar:
    """What the browser will hold once it has the response."""

    def __init__(self, request: HttpRequest) -> None:
        self._request = request
        self._came = _sent_with(request)
        self._held = dict(self._came)
        self._changed: dict[str, str] = {}

    @classmethod
    def of(cls, request: HttpRequest) -> "CookieJar":
        if "_grouping_jar" not in vars(request):
            vars(request)["_grouping_jar"] = cls(request)
        jar: CookieJar = vars(request)["_grouping_jar"]
        return jar

    @property
    def came_empty(self) -> bool:
        return not self._came

    def names(self, prefix: str = PREFIX) -> list[str]:
        return [name for name in self._held if name.startswith(prefix)]

    def values(self, name: str) -> list[str]:
        """None, one, or the plain and the partitioned one if they differ."""
        return self._held.get(name, [])

    def size(self, prefix: str = PREFIX) -> int:
        """The bytes of a Cookie header that these cookies take."""
        held = self._held.items()
        return sum(
            len(f"{name}={values[-1]}; ") for name, values in held if name.startswith(prefix)
        )

    def set(self, name: str, value: str) -> None:
        self._held[name], self._changed[name] = [value], value

    def delete(self, name: str) -> None:
        # A request may hold names that no response can.
        if self._held.pop(name, None) and name.isascii() and name.isidentifier():
            self._changed[name] = ""

    def write(self, response: HttpResponseBase) -> None:
        for name, value in self._changed.items():
            self._write(response, name, value)

    def _write(self, response: HttpResponseBase, name: str, value: str) -> None:
        """Sets a cookie of the kind in use, and removes one of the other kind that it replaces."""
        framed, secure = bool(get_config()["FRAME_ANCESTORS"]), self._request.is_secure()
        if not (secure or _is_loopback(self._request)):  # no browser partitions a cookie here
            response.cookies[name] = _cookie(name, value, secure=False, partitioned=False)
            return
        # A game says when it was saved, so removing its stale twin can wait until one is seen.
        can_wait = bool(value) and name.startswith(GAME_PREFIX)
        # The other kind goes first: to a browser that has no partitions, the two are one cookie.
        if framed and not secure:
            # WebKit refuses Secure cookies over HTTP even on loopback, so it gets a plain one too.
            response.cookies[f"{name}~"] = _cookie(name, value, secure, partitioned=False)
        elif len(self._came.get(name, ())) > can_wait:
            response.cookies[f"{name}~"] = _cookie(name, "", secure, partitioned=not framed)
        response.cookies[name] = _cookie(name, value, secure, partitioned=framed)


def _sent_with(request: HttpRequest) -> dict[str, list[str]]:
    """Not from request.COOKIES, which keeps only the last value under a name."""
    sent: dict[str, list[str]] = {}
    for pair in request.META.get("HTTP_COOKIE", "").split(";"):
        name, _equals, value = pair.strip().partition("=")
        value = value.strip('"')
        if name.startswith(PREFIX) and value and value not in sent.get(name, ()):
            sent.setdefault(name, []).append(value)
    return sent


def _cookie(name: str, value: str, secure: bool, partitioned: bool) -> Morsel[str]:
    """An empty value deletes the cookie."""
    cookie = _with_attributes(MAX_AGE if value else 0, secure, partitioned).copy()
    cookie.set(name, *_CODEC.value_encode(value))
    return cookie


@cache
def _with_attributes(max_age: int, secure: bool, partitioned: bool) -> Morsel[str]:
    cookie: Morsel[str] = Morsel()
    cookie.update({"max-age": str(max_age), "path": "/", "httponly": "1", "samesite": "Lax"})
    if partitioned:
        # Only this survives in a cross-site frame. Python before 3.14 has no flag for it.
        cookie["samesite"] = "None; Partitioned"
    if secure or partitioned:
        cookie["secure"] = True
    return cookie


def _is_loopback(request: HttpRequest) -> bool:
    """Chromium and Firefox accept Secure cookies from these hosts over plain HTTP."""
    host = split_domain_port(request.get_host())[0]
    return host in ("localhost", "127.0.0.1", "[::1]") or host.endswith(".localhost")
