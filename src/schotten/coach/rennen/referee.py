"""A race at a real table, cut down to what a link needs."""

from typing import Any

from schotten.games import loads
from schotten.rennen import Game, View, notation


def turn_so_far(game: Game) -> dict[str, Any]:
    """The position at the start of the latest turn, and the record's lines since."""
    opening, lines = notation.opening_record(game), notation.move_lines(game)
    history = game.view(None).history
    endings = ("failed", "stopped", "withdrew")
    begun = max((n for n, event in enumerate(history, 1) if event.outcome in endings), default=0)
    start = loads(opening + "\n".join(lines[:begun])).view(None)
    assert isinstance(start, View)
    return {
        "markers": start.markers,
        "risk": start.risk,
        "turn": start.player or 0,
        "moves": lines[begun:],
    }
