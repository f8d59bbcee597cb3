from contextlib import ExitStack

import pytest

from schotten.server.settings import Limits
from tests.server.clients import Client
from tests.server.running import ServerThread

# Tests play far faster than people do.
UNHURRIED = {"requests_a_second": 1000 * Limits().requests_a_second}
UNHURRIED |= {f"{what}_an_hour": 10**6 for what in ("tables", "players", "tournaments")}


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    """Of a server that a file's tests share."""
    with (
        ServerThread(tmp_path_factory.mktemp("tables"), UNHURRIED) as server,
        Client(server) as client,
    ):
        yield client


@pytest.fixture
def serve(data_folder):
    """Starts the test's own server, and returns a client of it."""
    with ExitStack() as running:

        def start(limits=None, **settings):
            server = running.enter_context(ServerThread(data_folder, limits, **settings))
            return running.enter_context(Client(server))

        yield start
