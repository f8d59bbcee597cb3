import io
import json
import signal
import sys
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

from schotten.core.machine import cores

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A background job ignores Ctrl-C, and the programs that the tests start would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """xdist's own count is of the whole machine, even in a container that has two of its cores."""
    return cores()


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
