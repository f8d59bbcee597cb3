"""A table's options: its game's own, who starts, and whether the dice are real."""

from collections.abc import Mapping
from typing import Any

from schotten.core.description import Description, Option
from schotten.core.messages import Message, message_of
from schotten.core.protocols import Game
from schotten.tables.errors import Refused

Options = Mapping[str, Any]

REAL_DICE = Option(
    "real_dice", "flag", False, "Real dice", "Roll your own, and tap in what they show."
)


def offered(game: Description) -> tuple[Option, ...]:
    return (*game.options, REAL_DICE) if game.has_dice else game.options


def completed(game: Description, given: Options) -> dict[str, Any]:
    return {"starter": 0, **{option.name: option.default for option in offered(game)}, **given}


def deal(game: Description, options: Options, players: int) -> Game:
    """Afresh, from the operating system's randomness."""
    options = completed(game, options)  # a stored table may be older than an option
    chosen = {o.name: options[o.name] for o in game.options if options[o.name] != o.default}
    try:
        return game.deal(players=players, starter=options["starter"], **chosen)
    except ValueError as fault:
        raise Refused("invalid", message_of(fault)) from None


def of_loaded_game(game: Description, loaded: Game) -> dict[str, Any]:
    found = game.options_of(loaded)
    for option in game.options:
        if option.most is not None and found.get(option.name, 0) > option.most:
            raise Refused(
                "too_large", Message("refused-too-many-of", most=option.most, option=option.name)
            )
    return found
