import os
from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.visitor import AXE, Visitor
from tests.server.running import ServerProcess


# Not for the session: while Playwright runs, no other test could start an event loop.
@pytest.fixture(scope="package")
def browser():
    if not (chromium.find() and AXE.exists()):
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("The browser tests need Chromium, and axe-core from `npm install`.")
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("tables")) as running:
        yield running
        # On a fresh machine, the first bot or hint says that it compiles.
        lines = running.log.splitlines()
        assert [line for line in lines if not line.startswith("Compiling the engine")] == []


@pytest.fixture
def visit(browser, server):
    """Makes visitors. Each fails its test on a console error or a request to anywhere else."""
    with ExitStack() as visitors:

        def arrive(size="desktop", url=server.url, **options):
            visitor = Visitor(browser, url, size, **options)
            visitors.callback(visitor.leave)
            return visitor

        yield arrive
