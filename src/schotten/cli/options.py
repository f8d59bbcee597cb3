"""The options that choose a variant and a bot's budget, which several commands share."""

from typing import Annotated, Any

from typer import Option

from schotten.cli.common import Refusal, checking
from schotten.lab.variants import Variant

Tactics = Annotated[bool, Option("--tactics", help="Totten: add the ten tactic cards.")]
Expert = Annotated[bool, Option("--expert", help="Totten: claim only as your turn starts.")]
Manual = Annotated[bool, Option("--manual", help="Totten: players make their own claims.")]
Rounds = Annotated[int | None, Option(metavar="N", help="Totten: play a match of N rounds.")]
Players = Annotated[int | None, Option(metavar="N", help="Rennen: the seats, 2 to 4.")]
Pro = Annotated[bool, Option("--pro", help="Rennen: shuffle in four red cards.")]
Reds = Annotated[str | None, Option(metavar="CARDS", help="Rennen: choose the four red cards.")]
Track = Annotated[str | None, Option(metavar="CARDS", help="Rennen: give all 13 cards.")]
Places = Annotated[bool, Option("--places", help="Rennen: play on after the first finish.")]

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

OPTIONS = {
    "totten": ("tactics", "expert", "manual", "rounds", "starter"),
    "rennen": ("players", "pro", "reds", "track", "places", "starter"),
}


def given(**options: Any) -> dict[str, Any]:
    """Those options that the user gave."""
    return {
        name: value for name, value in options.items() if value is not None and value is not False
    }


def make_variant(game: str, options: dict[str, Any]) -> Variant:
    """Refuses an option of the other game, and any value that the game itself refuses."""
    for name in options:
        if name not in OPTIONS[game]:
            raise Refusal(f"Schotten {game.title()} has no option --{name}.")
    keywords = dict(options)
    if keywords.pop("manual", False):
        keywords["claims"] = "manual"
    variant = Variant(game, tuple(keywords.items()))
    with checking():
        variant.deal(seed=0)
    return variant
