"""The flags that choose a variant, which derive from each game's description."""

import inspect
from collections.abc import Callable, Iterator
from typing import Annotated, Any, NamedTuple

from typer import Option

from schotten.cli.common import Refusal, checking
from schotten.core.description import Description
from schotten.games import GAMES
from schotten.lab.variants import Variant


class Flag(NamedTuple):
    name: str
    keyword: str  # of the game's `deal`
    help: str
    kind: type = bool
    metavar: str | None = None


def _flags(game: Description) -> Iterator[Flag]:
    if len(seats := game.players) > 1:
        yield Flag("players", "players", f"The seats, {seats[0]} to {seats[-1]}.", int, "N")
    for option in game.options:
        name, text = option.name, option.help
        match option.kind:
            case "flag":
                yield Flag(name, name, text)
            case "choice":
                yield from (Flag(c, name, text) for c in option.choices if c != option.default)
            case "number":
                yield Flag(name, name, text, int, "N")
            case "cards":
                yield Flag(name, name, text, str, "CARDS")


def takes_game_options(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command every game's flags, which it takes as `**rules`."""
    signature = inspect.signature(command)
    parameters = {name: each for name, each in signature.parameters.items() if name != "rules"}
    for game in GAMES.values():
        for flag in _flags(game):
            text = f"{game.name.title()}: {flag.help[0].lower()}{flag.help[1:]}"
            option = Option(spelt(flag.name), metavar=flag.metavar, help=text)
            annotation = command.__annotations__[flag.name] = Annotated[flag.kind | None, option]
            parameters[flag.name] = inspect.Parameter(
                flag.name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation
            )
    vars(command)["__signature__"] = signature.replace(parameters=list(parameters.values()))
    return command


def spelt(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def make_variant(game: str, given: dict[str, Any]) -> Variant:
    """Refuses a flag of the other game, and any value that the game itself refuses."""
    keywords = {flag.name: flag.keyword for flag in _flags(GAMES[game])} | {"starter": "starter"}
    options = {}
    for name, value in given.items():
        if name not in keywords:
            raise Refusal(f"{GAMES[game].title} has no option {spelt(name)}.")
        options[keywords[name]] = value if keywords[name] == name else name
    variant = Variant(game, tuple(options.items()))
    with checking():
        variant.deal(seed=0)
    return variant
