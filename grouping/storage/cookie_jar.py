"""Reads and writes our cookies, with the attributes that the site's framing needs.

A browser keeps a partitioned cookie apart from a plain one of the same name, and sends both. So
after FRAME_ANCESTORS has changed, a name may come twice, and each kind must be deleted by itself.
"""

from http.cookies import Morsel, SimpleCookie

from django.http import HttpRequest, HttpResponseBase
from django.http.request import split_domain_port

from grouping.conf import get_config

PREFIX = "wg_"
GAME_PREFIX = f"{PREFIX}g"
MAX_AGE = 400 * 24 * 3600  # the longest that browsers allow
_CODEC = SimpleCookie()


def ours(request: HttpRequest) -> dict[str, str]:
    return {name: value for name, value in request.COOKIES.items() if name.startswith(PREFIX)}


def values(request: HttpRequest, name: str) -> list[str]:
    """Each different value that came under this name. Django keeps only the last."""
    header = request.META.get("HTTP_COOKIE", "")
    if header.count(f"{name}=") < 2:
        return [value] if (value := request.COOKIES.get(name)) else []
    pairs = (pair.strip().partition("=") for pair in header.split(";"))
    held = (value.strip('"') for key, _equals, value in pairs if key == name)
    return [value for value in dict.fromkeys(held) if value]


def write(
    request: HttpRequest, response: HttpResponseBase, name: str, value: str, max_age: int = MAX_AGE
) -> None:
    """Sets a cookie of the kind in use, and removes one of the other kind that it replaces."""
    framed, secure = bool(get_config()["FRAME_ANCESTORS"]), request.is_secure()
    if not (secure or _is_loopback(request)):  # no browser takes a partitioned cookie here
        response.cookies[name] = _cookie(name, value, max_age, secure=False, partitioned=False)
        return
    # The other kind goes first: to a browser that has no partitions, the two are one cookie.
    if framed and not secure:
        # WebKit refuses Secure cookies over HTTP even on loopback, so it gets a plain one too.
        response.cookies[f"{name}~"] = _cookie(name, value, max_age, secure, partitioned=False)
    elif (held := values(request, name)) and (len(held) > 1 or not _is_dated(name, value)):
        response.cookies[f"{name}~"] = _cookie(name, "", 0, secure, partitioned=not framed)
    response.cookies[name] = _cookie(name, value, max_age, secure, partitioned=framed)


def delete(request: HttpRequest, response: HttpResponseBase, name: str) -> None:
    # The name comes from the request, which may hold ones that no response can.
    if name.isascii() and name.isidentifier():
        write(request, response, name, "", max_age=0)


def _is_dated(name: str, value: str) -> bool:
    """A game says when it was saved, so removing a stale twin can wait until one is seen."""
    return bool(value) and name.startswith(GAME_PREFIX)


def _cookie(name: str, value: str, max_age: int, secure: bool, partitioned: bool) -> Morsel[str]:
    cookie: Morsel[str] = Morsel()
    cookie.set(name, *_CODEC.value_encode(value))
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
