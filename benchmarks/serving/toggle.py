"""A tile toggle against an empty view: python -m benchmarks.serving.toggle"""

from benchmarks.serving.load import compare
from benchmarks.serving.player import Player, Request, record_toggles
from benchmarks.serving.site import running_site


def main() -> None:
    with running_site() as site:
        player = Player(site.port)
        toggles = record_toggles(player)
        response = player.expect(toggles[-1])
        print(f"A toggle's response: {len(response.text)} bytes, {response.bytes_sent} as sent")
        same = [toggle._replace(path="/empty/") for toggle in toggles]
        bare = [Request("GET", "/empty/", {"X-Forwarded-Proto": "https"})]
        cases = {
            "toggle": (site, toggles),
            "empty view, the same requests": (site, same),
            "empty view, a bare GET": (site, bare),
        }
        compare(cases, rounds=9, seconds=2)


if __name__ == "__main__":
    main()
