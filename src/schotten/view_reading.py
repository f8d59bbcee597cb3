"""A view from its JSON data.

The data's `past` is the game as its seat saw it. That is read like any record, and the view that it
leads to must then have all the rest of the data. So no view is made that the rules can't reach.
"""

from collections.abc import Mapping
from typing import Any

from schotten.core.errors import IllegalMove, NotationError
from schotten.core.protocols import View
from schotten.core.records import write_section
from schotten.games import GAMES, loads

# Sentences for people, which another release may word otherwise.
WORDING = ("says", "reason", "reason_says", "explanations", "explanations_says")
# What the data of an earlier release means by leaving a key out.
ADDED = {"battle_line": False}


def view_from_dict(data: Mapping[str, Any]) -> View:
    """The view whose `to_dict()` is `data`. Raises `NotationError` if there is none."""
    if not isinstance(data, Mapping):
        raise NotationError(f"A view's data is a dictionary, not {type(data).__name__}.")
    name, seat, past = (data.get(key) for key in ("game", "seat", "past"))
    if not (isinstance(name, str) and name in GAMES):
        raise _fault("game", f"should be {' or '.join(GAMES)}")
    if not (isinstance(past, list) and past and all(map(_is_section, past))):
        raise _fault("past", "should list each round's 'opening' and 'moves'")
    try:
        game = loads("".join(write_section(name, p["opening"], {}, p["moves"]) for p in past))
    except (NotationError, IllegalMove) as fault:
        raise _fault("past", f"is no game. {str(fault).removesuffix('.')}") from None
    if seat is not None and not (type(seat) is int and 0 <= seat < game.players):
        raise _fault("seat", f"should be None, or from 0 to {game.players - 1}")
    view = game.view(seat)
    for key, value in view.to_dict().items():
        if key not in WORDING and not (key in data and _agrees(data[key], value)):
            raise _fault(key, "doesn't follow from its 'past'" if key in data else "is missing")
    return view


def _is_section(part: object) -> bool:
    match part:
        case {"opening": dict(opening), "moves": list(moves)}:
            return all(isinstance(text, str) for text in (*opening, *opening.values(), *moves))
    return False


def _agrees(given: object, own: object) -> bool:
    """Keys that a later release adds are let through."""
    if isinstance(own, dict):
        return isinstance(given, Mapping) and all(
            key in WORDING or _agrees(given.get(key, ADDED.get(key, ...)), value)
            for key, value in own.items()
        )
    if isinstance(own, list | tuple):
        if not isinstance(given, list | tuple):
            return False
        return len(given) == len(own) and all(map(_agrees, given, own))
    return given == own


def _fault(key: str, cause: str) -> NotationError:
    return NotationError(f"The view's {key!r} {cause}.")
