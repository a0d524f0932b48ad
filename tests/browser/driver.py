"""Plays a board in a page as a person would."""

from playwright.sync_api import expect

# Waiting in the page costs one round trip, where Playwright's polling would back off and oversleep.
WHEN_IDLE = """root => new Promise((resolve, reject) => {
    const deadline = Date.now() + 20000;
    const look = () => !root.querySelector('.htmx-request, .htmx-settling') ? resolve()
        : Date.now() > deadline ? reject(new Error('still busy')) : setTimeout(look, 5);
    setTimeout(look);
})"""
CENTRE = """tile => {
    tile.scrollIntoView({block: 'nearest'});
    const box = tile.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""


class Driver:
    def __init__(self, page, path=None, scope="body", scripted=True):
        self.page, self.scripted = page, scripted
        self.root = page.locator(scope)
        self.errors = []
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        if path:
            page.goto(path)
            self.ready()

    def ready(self):
        if self.scripted:
            expect(self.root.locator("[id$=-keys] i").first).to_be_attached()
        self.settle()

    def settle(self):
        if self.scripted:
            self.root.evaluate(WHEN_IDLE)
        else:
            self.page.wait_for_load_state()

    def tile(self, word):
        return self.root.get_by_role("checkbox", name=word, exact=True)

    def centre(self, word):
        label = self.root.locator(f'label:has([aria-label="{word}"])')
        return label.evaluate(CENTRE)

    def tap(self, *words):
        for word in words:
            self.root.locator(f'label:has([aria-label="{word}"])').click(force=True)
        self.settle()

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()
        self.settle()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        self.settle()

    def guess(self, words):
        if self.selected:
            self.press("Clear selection")
        self.tap(*words)
        self.root.locator(".wg-submit").click()
        self.settle()

    def _words(self, selector):
        return self.root.locator(selector).evaluate_all("tiles => tiles.map(t => t.ariaLabel)")

    @property
    def words(self):
        return self._words("form input[type=checkbox]")

    @property
    def selected(self):
        return set(self._words("form input:checked"))

    @property
    def focused(self):
        return self.page.evaluate("document.activeElement.ariaLabel")

    @property
    def status(self):
        return self.root.get_by_role("status").inner_text()

    @property
    def text(self):
        return self.root.inner_text()

    def keys_to(self, start, goal):
        """The arrows from one word to another."""
        (row, column), (to_row, to_column) = (divmod(self.words.index(w), 4) for w in (start, goal))
        down, right = to_row - row, to_column - column
        vertical = ["ArrowDown" if down > 0 else "ArrowUp"] * abs(down)
        return vertical + ["ArrowRight" if right > 0 else "ArrowLeft"] * abs(right)

    def keys_to_guess(self, start, words):
        keys = []
        for word in words:
            keys += [*self.keys_to(start, word), "Space"]
            start = word
        return [*keys, "Enter"]
