"""Plays a board through Django's test client, using only what the page holds."""

from django.test import Client

from tests.pages import parse


def soup_of(response):
    return parse(response.content)


class Player:
    def __init__(self, path, client=None, board=0):
        self.client, self.index = client or Client(), board
        self.open(path)

    def open(self, path):
        self._show(self.client.get(path, follow=True))

    def _show(self, response):
        # The test client goes on sending a deleted cookie, as an empty one.
        for name in [name for name, cookie in self.client.cookies.items() if not cookie.value]:
            del self.client.cookies[name]
        self.response, self.page = response, soup_of(response)
        forms = self.page.select("form.wg-form")
        self.form = forms[self.index] if forms else None

    def fields(self, move, words=None):
        hidden = {field["name"]: field["value"] for field in self.form.select("[type=hidden]")}
        ticked = [self.tile(word) for word in (self.selected if words is None else words)]
        return {**hidden, "wg-move": move, "wg-tile": [tile["value"] for tile in ticked]}

    def press(self, name, words=None):
        """As a plain form, with these words ticked."""
        button = next(b for b in self.form("button") if name in (b.text, b.get("aria-label")))
        fields = self.fields(button["value"], words)
        self._show(self.client.post(self.form["action"], fields, follow=True))

    def guess(self, *guesses):
        for words in guesses:
            self.press(self.form.select_one(".wg-submit").text, words)

    def restart(self):
        self.press("Restart")
        self.press("Yes, restart")

    def send(self, move, words=None, **extra):
        """As htmx, leaving the page as it is."""
        fields = self.fields(move, words) | extra
        return self.client.post(self.form["action"], fields, headers={"HX-Request": "true"})

    def toggle(self, word):
        return self.send(f"toggle:{self.tile(word)['value']}")

    def tile(self, word):
        return self.form.find("input", {"aria-label": word})

    @property
    def words(self):
        return [tile["aria-label"] for tile in self.form.select("[type=checkbox]")]

    @property
    def selected(self):
        return {tile["aria-label"] for tile in self.form.select("[checked]")}

    @property
    def status(self):
        (region,) = self.form.select("[role=status]")
        return region.text

    @property
    def text(self):
        return " ".join((self.form or self.page).text.split())

    @property
    def cookies(self):
        return {name: cookie.value for name, cookie in self.client.cookies.items() if cookie.value}
