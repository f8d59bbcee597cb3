"""A tab that stays open while the server is upgraded."""

import pytest

from schotten.server.http import pages

OUTDATE = "() => document.querySelector('meta[name=build]').content = 'earlier'"
FAILED = "This page could not be shown"
BLOCK_STORAGE = "Storage.prototype.setItem = () => { throw new Error('Blocked'); }"


def open_before_an_upgrade(me, path):
    """Returns a list that grows with each later load of the page."""
    me.go(path).page.evaluate(OUTDATE)
    loads = []
    me.page.on("request", lambda it: it.is_navigation_request() and loads.append(it.url))
    return loads


def test_the_next_screen_is_the_new_page_even_if_its_modules_would_load(visit):
    me = visit()
    loads = open_before_an_upgrade(me, "/rules/totten")
    me.choose("My games")
    me.sees("My games", "h1")
    me.choose("Training")
    me.sees("Training", "h1")
    assert loads == [f"{me.url}/games"]


def test_a_module_that_fails_within_a_screen_brings_the_new_page(visit):
    me = visit()
    me.tolerate("404")
    loads = open_before_an_upgrade(me, "/")
    me.page.route("**/totten/guide.js", lambda route: route.fulfill(status=404), times=1)
    with me.page.expect_navigation():
        me.press(".offer .button.quiet")
    me.sees("Play a bot")
    assert len(loads) == 1


def test_a_cache_that_keeps_the_old_page_makes_no_loop(visit):
    me = visit()
    me.tolerate("404")
    me.page.route("**/my-games/screen.js", lambda route: route.fulfill(status=404))
    me.page.add_init_script(f"addEventListener('DOMContentLoaded', {OUTDATE})")
    loads = open_before_an_upgrade(me, "/")
    me.choose("My games")
    me.sees(FAILED, "h1")
    assert len(loads) == 1


@pytest.mark.parametrize(
    "down",
    [lambda route: route.abort(), lambda route: route.fulfill(status=502, body="<h1>Down</h1>")],
    ids=["stopped", "behind a proxy"],
)
def test_the_page_stays_while_the_server_is_down(visit, down):
    me = visit()
    me.tolerate("Failed to load resource")
    open_before_an_upgrade(me, "/")
    me.page.evaluate("window.same = true")
    me.page.route("**/*", down)
    me.choose("My games")
    me.sees(FAILED, "h1")
    me.choose("Back to the start")
    me.sees("Play a bot")
    assert me.page.evaluate("window.same")


def test_a_tab_that_could_store_nothing_keeps_what_it_holds(visit):
    me = visit()
    me.page.add_init_script(BLOCK_STORAGE)
    loads = open_before_an_upgrade(me, "/")
    me.press(".offer .level")
    me.find(".board").wait_for()
    assert not loads


def test_a_tab_of_the_first_version_is_reloaded_by_its_next_import(visit):
    me = visit().go("/")
    with me.page.expect_navigation():
        me.page.evaluate("void import('/screens/my-games.js')")
    me.sees("Play a bot")


def test_the_build_changes_with_any_file(tmp_path, monkeypatch):
    monkeypatch.setattr(pages, "WEB", tmp_path)
    (tmp_path / "ui").mkdir()
    builds = []
    for text in ("one", "two", "one"):
        (tmp_path / "ui/page.js").write_text(text)
        builds.append(pages._build.__wrapped__())
    assert builds[0] == builds[2] != builds[1]
