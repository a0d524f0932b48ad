"""Makes the address of a page fit to pass on."""

import re
from urllib.parse import parse_qs, urlsplit

from grouping.storage.result_codes import PARAMETER

# What advertisers, social sites and mailing lists add to follow one reader.
_TRACKER = re.compile(
    r"utm_.*|.*clid|[gw]braid|gad_.*|_ga|_gl|mc_[ce]id|igsh(id)?|_hs(enc|mi)|mkt_tok|srsltid",
    re.IGNORECASE,
)


def to_share(address: str, code: str = "") -> str:
    """Without tracking parameters, and with this result code in place of any that it came with."""
    parts = urlsplit(address)
    pairs = [pair for pair in parts.query.split("&") if pair and _is_kept(pair.partition("=")[0])]
    pairs += [f"{PARAMETER}={code}"] if code else []
    return parts._replace(query="&".join(pairs)).geturl()


def code_in(address: str) -> str:
    """The result code in an address, without any punctuation that a message added to it."""
    given = parse_qs(address.partition("?")[2]).get(PARAMETER, [""])[-1]
    return re.split(r"[^0-9A-Za-z-]", given, maxsplit=1)[0].rstrip("-")


def _is_kept(name: str) -> bool:
    return name != PARAMETER and not _TRACKER.fullmatch(name)
