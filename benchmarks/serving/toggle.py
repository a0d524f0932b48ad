"""A tile toggle against an empty view: python -m benchmarks.serving.toggle"""

from benchmarks.serving.load import compare, ratio
from benchmarks.serving.player import Player, Request, record_toggles
from benchmarks.serving.site import running_site


def main() -> None:
    with running_site() as site:
        player = Player(site.port)
        toggles = record_toggles(player)
        response = player.expect(toggles[-1])
        print(f"A toggle's response: {response.bytes_sent} bytes")
        same = [toggle._replace(path="/empty/") for toggle in toggles]
        bare = [Request("GET", "/empty/", {"X-Forwarded-Proto": "https"})]
        cases = {
            "toggle": (site, toggles),
            "toggle, rendered afresh": (site, [t._replace(path="/afresh/") for t in toggles]),
            "empty view, the same requests": (site, same),
            "empty view, a bare GET": (site, bare),
        }
        usual, afresh, empty, barest = compare(cases)
    for name, runs in (("Toggle", usual), ("Toggle rendered afresh", afresh)):
        print(f"{name} to the empty view, the same requests: {ratio(runs, empty)}")
        print(f"{name} to the empty view, a bare GET: {ratio(runs, barest)}")


if __name__ == "__main__":
    main()
