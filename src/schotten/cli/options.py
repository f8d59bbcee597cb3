"""The options that several commands share: a seed, and a bot's budget."""

from typing import Annotated, Any

from typer import Option

Seed = Annotated[int | None, Option(metavar="N", help="Fixes the cards, the dice and the bots.")]
Seconds = Annotated[float | None, Option(metavar="T", help="A bot's time a move.")]
Effort = Annotated[int | None, Option(metavar="N", help="A fixed amount of search, not a time.")]
Timeout = Annotated[
    float | None,
    Option(metavar="T", help="Your own bot forfeits after T more seconds; 10 by default."),
]
Cluster = Annotated[
    str | None, Option(metavar="ADDRESS", help="Play on the workers of this Dask scheduler.")
]


def given(**options: Any) -> dict[str, Any]:
    """Those options that the user gave."""
    return {
        name: value for name, value in options.items() if value is not None and value is not False
    }
