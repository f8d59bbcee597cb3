import os
from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import chromium, installed
from tests.browser.engines import chromium as in_chromium
from tests.browser.engines import firefox, webkit
from tests.browser.engines.visitor import AnyVisitor
from tests.browser.visitor import AXE, SCREENSHOTS, Visitor
from tests.server.running import ServerProcess


def need(found, what):
    if not found:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"This test needs {what}, which `scripts/test --all` installs where it can.")


# Not for the session: while Playwright runs, no other test could start an event loop.
@pytest.fixture(scope="package")
def playwright():
    need(chromium.find(), "Chromium")
    need(AXE.exists(), "axe-core from `npm install`")
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def stock_browser(playwright):
    """Chromium as players have it: it draws, and optimises what it runs."""
    return chromium.launch(playwright)


@pytest.fixture(scope="package")
def browser(playwright):
    """Its screenshots are blank, unless the run is meant to take some."""
    return chromium.launch(playwright, *([] if SCREENSHOTS else chromium.FRUGAL))


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("tables")) as running:
        yield running
        assert running.log == ""


@pytest.fixture
def serve():
    """Starts servers of a test's own. They outlast its visitors, who may still be fetching."""
    with ExitStack() as servers:
        yield lambda data: servers.enter_context(ServerProcess(data))


@pytest.fixture
def visit(browser, server, serve):
    """Makes visitors. Each fails its test on a console error or a request to anywhere else."""
    with ExitStack() as visitors:

        def arrive(size="desktop", url=server.url, browser=browser, **options):
            visitor = Visitor(browser, url, size, **options)
            visitors.callback(visitor.leave)
            return visitor

        yield arrive


@pytest.fixture(scope="module")
def firefox_session(tmp_path_factory):
    need(installed.find("firefox"), "Firefox")
    with firefox.launch(tmp_path_factory.mktemp("firefox")) as session:
        yield session


@pytest.fixture(scope="module")
def webkit_screen(tmp_path_factory):
    need(installed.find("webkit"), "WebKitWebDriver and Xvfb")
    with webkit.launch(tmp_path_factory.mktemp("webkit")) as environment:
        yield environment


@pytest.fixture
def window(request):
    """A fresh window of the engine that the test's indirect parameter names."""
    engine, running = {
        "chromium": (in_chromium, "stock_browser"),
        "firefox": (firefox, "firefox_session"),
        "webkit": (webkit, "webkit_screen"),
    }[request.param]
    with engine.window(request.getfixturevalue(running)) as opened:
        yield opened


@pytest.fixture
def anyone(window, server):
    """A visitor at that window, who fails the test on a console error."""
    visitor = AnyVisitor(window, server.url)
    yield visitor
    visitor.leave()
