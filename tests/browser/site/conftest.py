import os
import subprocess
import sys
from contextlib import ExitStack

import pytest
from filelock import FileLock

from scripts.site_build import PYODIDE, ROOT
from tests.browser.conftest import need
from tests.browser.site.hosting import Host
from tests.browser.site.visitor import SiteVisitor


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Built once a run, by whichever of xdist's workers comes first."""
    need(PYODIDE.exists(), "Pyodide from `npm install`")
    run = tmp_path_factory.getbasetemp()
    folder = (run.parent if "PYTEST_XDIST_WORKER" in os.environ else run) / "site"
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            subprocess.run(
                [sys.executable, "-m", "scripts.site_build", folder], cwd=ROOT, check=True
            )
    return folder


@pytest.fixture
def host(site):
    with Host(site) as running:
        yield running


@pytest.fixture
def visit(browser, host):
    """Makes visitors. Each fails its test on a console error or a request outside the site."""
    with ExitStack() as visitors:

        def arrive(size="desktop", **options):
            visitor = SiteVisitor(browser, host, size, **options)
            visitors.callback(visitor.leave)
            return visitor

        yield arrive
