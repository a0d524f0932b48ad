"""Uses the solver's page as a browser without JavaScript would."""

from bs4 import BeautifulSoup
from django.test import Client
from django.urls import reverse

TREES = ["OAK", "MAPLE", "BIRCH", "WILLOW"]
PLANETS = ["MARS", "VENUS", "SATURN", "NEPTUNE"]
INSTRUMENTS = ["VIOLIN", "FLUTE", "TRUMPET", "CELLO"]
FLOWERS = ["TULIP", "DAISY", "ORCHID", "DAFFODIL"]
METALS = ["COPPER", "ZINC", "NICKEL", "IRON"]
GROUPS = [TREES, PLANETS, INSTRUMENTS, FLOWERS]
WORDS = [word for row in zip(*GROUPS, strict=True) for word in row]
ONE_AWAY = [*TREES[:3], "MARS"]


class Page:
    def __init__(self, response):
        self.response, self.status = response, response.status_code
        self.html = response.content.decode()
        self.soup = BeautifulSoup(self.html, "html.parser")

    def texts(self, selector):
        return [" ".join(found.get_text().split()) for found in self.soup.select(selector)]

    @property
    def fields(self):
        fields = {}
        for field in self.soup.select("input[type=hidden]"):
            fields.setdefault(field["name"], []).append(field["value"])
        return fields | ({"words": self.typed} if self.soup.textarea else {})

    @property
    def typed(self):
        return self.soup.textarea.string.removeprefix("\n")

    @property
    def groups(self):
        return [set(words.split(", ")) for words in self.texts(".wg-answer-words")]

    @property
    def to_try(self):
        return set(self.texts(".wg-four li"))

    @property
    def alert(self):
        return " ".join(self.texts("[role=alert]"))

    def press(self, action, **fields):
        assert self.soup.select(f'button[value="{action}"]')
        data = self.fields | fields | {"action": action}
        return Page(Client().post(self.soup.form["action"], data, follow=True))

    @property
    def address(self):
        return self.response.wsgi_request.get_full_path()

    def report(self, words, feedback, **fields):
        tiles = [self.soup.find("input", {"aria-label": word})["value"] for word in words]
        return self.press(f"ticked:{feedback}", tile=tiles, **fields)


def post(headers=None, **fields):
    """As a script would, or a page of the first release: straight to the plain address."""
    client = Client(enforce_csrf_checks=True)
    return Page(client.post(reverse("grouping:solve"), fields, headers=headers))


def start(action, words=WORDS):
    return Page(Client().get(reverse("grouping:solve"))).press(action, words=", ".join(words))
