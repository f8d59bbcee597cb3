"""The two ways to start a server: for hosting, and for playing on this machine."""

import asyncio
import os
import sys
import threading
import time
import webbrowser
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from importlib import metadata
from pathlib import Path

from schotten.core import qr
from schotten.core.files import replace_file
from schotten.server.backend import Backend
from schotten.server.database import Database
from schotten.server.errors import CannotServe, FolderInUse
from schotten.server.hosting import network, running
from schotten.server.settings import USUAL_PORT, Settings

# Where the running server is: its address on this machine, then the one for other devices.
WHEREABOUTS = "server.url"
# A browser keeps its seats under the port's number, so the first port used stays the one to try.
HOME_PORT = "server.port"


def host(settings: Settings, interface: str, port: int) -> None:
    def greet(url: str, address: str | None) -> None:
        print(f"Serving on {url}", flush=True)
        if address and address != url:
            print(f"Other devices reach it at {address}", flush=True)

    _serve(
        settings, Database(settings.data, settings.limits.locked_seconds), interface, [port], greet
    )


def play_here(settings: Settings, lan: bool) -> None:
    # Someone who has solved a track for four gets the use of it at their own table.
    limits = replace(settings.limits, solved_bytes=None)
    settings = replace(settings, compile_at_start=True, limits=limits)
    try:
        database = Database(settings.data, limits.locked_seconds)
    except FolderInUse:
        _open_running_server(settings, lan)
        return
    home = _read(settings.data / HOME_PORT)
    known = [int(port) for port in home[:1] if port.isdecimal() and int(port) < 65536]

    def greet(url: str, address: str | None) -> None:
        port = url.rpartition(":")[2]
        print(f"Your table is at {url} (Ctrl-C closes it; every move is saved).")
        if not known:
            _note(settings.data / HOME_PORT, port)
        elif int(port) != known[0]:
            print(f"Port {known[0]} is in use. Your earlier games will be back once it is free.")
        if lan:
            _show_lan_address(address)
        sys.stdout.flush()
        threading.Thread(target=_open_browser, args=[url], daemon=True).start()

    ports = [*known, *range(USUAL_PORT, USUAL_PORT + 20), 0]
    _serve(settings, database, "0.0.0.0" if lan else "127.0.0.1", ports, greet)


def _serve(
    settings: Settings,
    database: Database,
    interface: str,
    ports: Iterable[int],
    greet: Callable[[str, str | None], None],
) -> None:
    (settings.data / WHEREABOUTS).unlink(missing_ok=True)
    try:
        listener = network.listen(interface, ports)
    except CannotServe:
        asyncio.run(database.close())
        raise
    url, address = network.local_url(listener), settings.address or network.lan_url(listener)
    shared = address is not None or not network.is_loopback(listener)
    settings = replace(
        settings, address=address, shared=shared, version=metadata.version("schotten")
    )
    _note(settings.data / WHEREABOUTS, f"{url}\n{address or ''}")
    running.run(Backend(settings, database), listener, lambda: greet(url, address))


def _open_running_server(settings: Settings, lan: bool) -> None:
    for _ in range(20):  # it may be only just starting
        if whereabouts := _read(settings.data / WHEREABOUTS):
            break
        time.sleep(0.1)
    else:
        raise CannotServe(f"Another schotten server is using {settings.data}.")
    url, address = (*whereabouts, None)[:2]
    if settings.guests or (lan and not address):
        raise CannotServe(f"A table is already open at {url}. Close it (Ctrl-C), then try again.")
    print(f"Your table is already open at {url}")
    if lan:
        _show_lan_address(address)
    _open_browser(whereabouts[0])


def _show_lan_address(address: str | None) -> None:
    if address is None:
        print("This machine is on no network, so no other device can reach it.")
        return
    print(f"On your home network, open {address} or scan this:")
    print(qr.for_terminal(address, coloured=sys.stdout.isatty()))


def _open_browser(url: str) -> None:
    # With no desktop, `webbrowser` would start a text browser over our own output.
    desktop = {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & os.environ.keys()
    if desktop or sys.platform != "linux":
        with suppress(webbrowser.Error, OSError):
            webbrowser.open(url)


def _read(path: Path) -> list[str]:
    try:
        return path.read_text("ascii").split()
    except (OSError, ValueError):
        return []


def _note(path: Path, text: str) -> None:
    """A convenience only: a full disk must not keep the server from showing its games."""
    with suppress(OSError):
        replace_file(path, text + "\n")
