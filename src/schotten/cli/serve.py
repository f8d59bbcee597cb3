"""`schotten serve`, and the plain `schotten` that plays on this machine."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from schotten.cli.common import Refusal, checking
from schotten.core.folders import data_folder
from schotten.server.settings import USUAL_PORT, Settings

DataFolder = Annotated[
    Path | None,
    typer.Option(
        "--data", metavar="DIR", help="Where games are kept; by default in your user's data folder."
    ),
]
OwnBots = Annotated[
    list[str] | None,
    typer.Option("--bot", metavar="BOT", help="Offer your own bot: module:Class or exec:COMMAND."),
]
MOST_THINK_SECONDS = 60


def serve(
    host: Annotated[
        str, typer.Option(metavar="H", help="The address to listen on; 0.0.0.0 is all of them.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(metavar="P", min=0, max=65535, help="0 picks a free one.")
    ] = USUAL_PORT,
    data: DataFolder = None,
    url: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="The public address, as in https://play.example.org."),
    ] = None,
    think: Annotated[
        float, typer.Option(metavar="SECONDS", help="The most time that a bot takes for a move.")
    ] = 1.0,
) -> None:
    """Host tables for others: the same server as plain `schotten`, with no browser opened."""
    with _loading():
        from schotten.server.hosting import launching, network

    if not 0 < think <= MOST_THINK_SECONDS:
        raise Refusal(f"--think is above 0 and at most {MOST_THINK_SECONDS} seconds, not {think}.")
    if not host.strip():
        raise Refusal("--host is empty. To listen on every address, say 0.0.0.0.")
    with checking():
        address = None if url is None else network.parse_url(url)
        settings = Settings(data or data_folder(), address, think_seconds=think)
        launching.host(settings, host, port)


def play_in_browser(lan: bool, share: bool, bots: list[str], timeout: float | None) -> None:
    with _loading():
        from schotten.lab.outside.guests import guests
        from schotten.server.hosting import launching

    with checking():
        launching.play_here(Settings(data_folder(), guests=guests(bots, timeout)), lan, share)


@contextmanager
def _loading() -> Iterator[None]:
    """Modules are kept for good, so looking for garbage among them only delays the start."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
