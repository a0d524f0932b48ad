import re

import pytest
from django.core.management import call_command
from django.urls import set_script_prefix
from playwright.sync_api import expect

from tests.browser.driver import Driver
from tests.host import site
from tests.samples import CLASSIC_ANSWERS, LIGHT, SUN, TREES

pytestmark = pytest.mark.usefixtures("host")
both_versions = pytest.mark.parametrize("version", [2, 4])

HOST_STYLES = """() => [...document.querySelectorAll('body, h1, p, label, input, button')]
    .filter(element => !element.closest('.wg')).map(element => {
        const style = getComputedStyle(element);
        return [...style].filter(name => !/^--|size$|height|origin/.test(name))
            .map(name => style.getPropertyValue(name));
    })"""


@both_versions
def test_two_boards_play_at_once_and_come_back(page, server, host, version, violations):
    host.GROUPING = {"HTMX_VERSION": version}
    one, two = Driver(page, "/plain/", "#one"), Driver(page, scope="#two")
    two.ready()
    server.latency = 0.1
    for mine, theirs in zip(SUN, TREES, strict=True):
        page.mouse.click(*one.centre(mine))
        page.mouse.click(*two.centre(theirs))
    one.press("Submit four")
    two.settle()
    assert two.selected == set(TREES)
    page.reload()
    expect(one.root).to_contain_text("Score: 250")
    expect(two.tile("OAK")).to_be_checked()
    assert [found for found in violations(page) if "wg-" in str(found)] == []


@both_versions
def test_the_hosts_styles_keys_and_focus_are_left_alone(page, server, host, version):
    host.GROUPING = {"HTMX_VERSION": version}
    page.goto("/bare/")
    unaffected = page.evaluate(HOST_STYLES)
    board = Driver(page, "/plain/", "#one")
    Driver(page, scope="#two").ready()
    assert page.evaluate(HOST_STYLES) == unaffected

    board.tap("KITTEN")
    board.keys("ArrowRight")
    assert board.focused == "SUNRISE"
    server.latency = 0.4
    page.keyboard.press("ArrowDown")
    page.locator("#search").focus()
    board.settle()
    posts = server.posts
    board.keys("a", "Space", "b", "c", "Backspace", "ArrowLeft", "Enter", "Escape", "Escape")
    expect(page.locator("#search")).to_be_focused()
    assert (page.input_value("#search"), server.posts) == ("a b", posts)


@both_versions
def test_a_boosted_hosts_attributes_do_not_leak_in(page, version):
    dialogs, sent = [], []
    page.on("request", lambda request: "/games/" in request.url and sent.append(request))
    page.on("dialog", lambda dialog: (dialogs.append(dialog), dialog.dismiss()))
    page.goto(f"/boosted_base/?htmx={version}")
    page.evaluate("window.sameDocument = true")
    page.get_by_text("Puzzle corner").click()
    board = Driver(page, scope="#one")
    board.ready()
    board.guess(SUN)
    board.tap("KITTEN")
    board.keys("ArrowRight", "ArrowRight", "Space")
    assert board.selected == {"KITTEN", "LEVEL"}
    assert (dialogs, page.inner_text("#news")) == ([], "All quiet.")
    assert "/boosted/" in page.url
    assert [r.url for r in sent if "news" in f"{r.url}{r.post_data}{r.headers.get('x-desk')}"] == []
    assert page.evaluate("window.sameDocument")
    page.get_by_role("link", name="News").click()
    expect(board.root).to_have_count(0)
    page.go_back()
    expect(board.root).to_contain_text("Score: 250")


@both_versions
@pytest.mark.parametrize(("path", "scope"), [("/plain/", "#one"), ("/games/classic/", "main")])
def test_a_strict_csp_stays_playable_and_no_key_misfires(page, server, host, version, path, scope):
    host.GROUPING = {"HTMX_VERSION": version}
    host.MIDDLEWARE = ["tests.host.site.strict_csp", *site.MIDDLEWARE]
    page.goto(path, wait_until="networkidle")
    board = Driver(page, scope=scope)
    board.tap(*SUN[:3])
    posts = server.posts
    board.keys("x", "ArrowRight", "Delete", "Escape", "Escape")
    assert (server.posts, board.selected) == (posts, set(SUN[:3]))
    board.tile(SUN[3]).focus()
    board.keys("Space", "Enter")
    assert "Score: 250" in board.text
    assert "not saved" not in board.text


def test_a_script_name_hashed_files_and_a_cache(new_page, server, host, tmp_path, request):
    request.addfinalizer(lambda: set_script_prefix("/"))
    manifest = "django.contrib.staticfiles.storage.ManifestStaticFilesStorage"
    host.DEBUG, host.STATIC_URL, host.STATIC_ROOT = False, "/static/", tmp_path
    host.STORAGES = {**host.STORAGES, "staticfiles": {"BACKEND": manifest}}
    call_command("collectstatic", interactive=False, verbosity=0)
    host.WHITENOISE_USE_FINDERS, host.WHITENOISE_STATIC_PREFIX = False, "/static/"
    host.MIDDLEWARE = ["whitenoise.middleware.WhiteNoiseMiddleware", *site.CACHED]
    host.FORCE_SCRIPT_NAME = "/mounted"
    django_site = server.app.application

    def proxy(environ, start_response):
        path = environ["PATH_INFO"]
        environ["PATH_INFO"] = path.removeprefix("/mounted") if "/mounted/" in path else "/gone"
        if path.startswith("/static/"):
            environ["PATH_INFO"] = path
        return django_site(environ, start_response)

    server.app = proxy
    first = Driver(new_page(), "/mounted/plain/", "#one")
    first.guess(SUN)
    first.page.reload()
    expect(first.root).to_contain_text("Score: 250")
    assert re.search(r"board\.\w{12}\.css", first.page.content())
    second = Driver(new_page(), "/mounted/plain/", "#one")
    assert "Score: 0" in second.text
    plain = Driver(new_page(java_script_enabled=False), "/mounted/plain/", scripted=False)
    plain.root = plain.page.locator(".wg-board").first
    plain.guess(LIGHT)
    assert "ends with LIGHT" in plain.text
    plain.page.get_by_role("link", name="Back to the page").click()
    assert plain.page.url.endswith("/mounted/plain/")


def test_a_cross_site_frame_plays_once_it_is_allowed(page, server, host):
    outside = f"http://localhost:{server.port}"
    page.goto(f"{outside}/framing/")
    assert page.frames[1].locator(".wg-board").count() == 0

    host.GROUPING = {"FRAME_ANCESTORS": [outside]}
    page.reload()
    frame = page.frames[1]
    frame.evaluate("document.cookie = 'third=party; SameSite=None; Secure'")
    assert frame.evaluate("document.cookie") == ""  # third-party cookies are indeed blocked
    board = Driver(page)
    board.root = page.frame_locator("iframe").locator("body")
    board.ready()
    for group in CLASSIC_ANSWERS[:2]:
        board.guess(group)
    page.reload()
    expect(board.root).to_contain_text("Score: 500")
