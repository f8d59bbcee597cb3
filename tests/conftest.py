import gc
import io
import json
import os
import signal
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from schotten.core.machine import cores

BROWSER = Path(__file__).with_name("browser")

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# On busy cores, NumPy's threads spend most of their time spinning for each other.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# A background job ignores Ctrl-C, and the programs that the tests start would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """The spare workers use the time for which others wait on a page, a clock or a process."""
    return cores() + 2


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: left to `scripts/test --all`")
    config.addinivalue_line("markers", "quick: a test in tests/browser that is not slow")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if BROWSER in item.path.parents and not item.get_closest_marker("quick"):
            item.add_marker("slow")
    # Long files go first, so that the workers finish together. Those of the browser stay in one
    # row, so that each worker starts it once.
    long = {item.path for item in items if item.get_closest_marker("slow")}
    items.sort(key=lambda item: 1 if BROWSER in item.path.parents else 2 * (item.path not in long))


def pytest_collection_finish():
    """Spares every later garbage collection a walk through all that has been imported."""
    gc.freeze()


def pytest_sessionfinish():
    gc.unfreeze()  # or LIEF reports its classes as leaked


@pytest.fixture(scope="session", autouse=True)
def _shared_data_folder(tmp_path_factory):
    """Keeps fixtures of a wide scope, and the processes they start, off the user's own games."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SCHOTTEN_DATA", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """Each test's own data folder, which doesn't exist until something is saved."""
    folder = tmp_path / "schotten-data"
    monkeypatch.setenv("SCHOTTEN_DATA", str(folder))
    return folder


@dataclass
class Run:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)

    @property
    def refusal(self):
        """The one line of a run that was refused."""
        assert (self.status, self.out) == (2, "")
        assert self.err.count("\n") == 1
        return self.err


@pytest.fixture
def cli(capsys, monkeypatch):
    """Runs the command in this process: `cli("show", "-", "--json", stdin=record).json`."""
    from schotten.cli import main

    def run(*arguments, stdin=""):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        status = main([str(argument) for argument in arguments])
        return Run(status, *capsys.readouterr())

    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    return run
