"""Plain links that pass a result on. Nothing is loaded from these sites until one is followed."""

from typing import NamedTuple
from urllib.parse import quote

from django.utils.translation import gettext_lazy

# {text} is the whole result. {result} is all but its last line, which is {address}.
_DESTINATIONS = (
    (gettext_lazy("Mail"), "mailto:?subject={title}&body={letter}"),
    (gettext_lazy("Text message"), "sms:?&body={text}"),  # iOS needs the &, and Android the ?
    ("WhatsApp", "https://api.whatsapp.com/send?text={text}"),  # wa.me is said to garble emoji
    ("Telegram", "https://t.me/share/url?url={address}&text={result}"),
    ("Bluesky", "https://bsky.app/intent/compose?text={text}"),
    ("Threads", "https://www.threads.com/intent/post?text={text}"),
    ("X", "https://x.com/intent/tweet?text={text}"),
    ("Reddit", "https://www.reddit.com/submit?type=TEXT&title={title}&text={markdown}"),
    ("Facebook", "https://www.facebook.com/sharer/sharer.php?u={address}"),
)


class ShareLink(NamedTuple):
    name: str
    url: str

    @property
    def leaves_the_page(self) -> bool:
        return self.url.startswith("https:")


def share_links(lines: list[str], address: str) -> list[ShareLink]:
    parts = {
        "title": lines[0],
        "address": address,
        "result": "\n".join(lines),
        "text": "\n".join([*lines, address]),
        "letter": "\r\n".join([*lines, address]),
        "markdown": "  \n".join([*lines, address]),
    }
    quoted = {name: quote(text, safe="") for name, text in parts.items()}
    return [ShareLink(str(name), url.format(**quoted)) for name, url in _DESTINATIONS]
