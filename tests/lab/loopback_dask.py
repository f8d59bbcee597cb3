"""Dask's own `scheduler` or `worker` command, in a process that can reach only this machine."""

import importlib
import sys


def keep_to_loopback(event, arguments):
    if event in ("socket.bind", "socket.connect") and isinstance(address := arguments[1], tuple):
        assert address[0] == "127.0.0.1", address


sys.addaudithook(keep_to_loopback)
command = importlib.import_module(f"distributed.cli.dask_{sys.argv[1]}").main
command(
    [*sys.argv[2:], "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
)
