from tests.server.conftest import client, serve  # noqa: F401
