"""What has happened in a race. All of it is public."""

from typing import Any, NamedTuple

from schotten.core.seats import Concession
from schotten.rennen.moves import Move


class Event(NamedTuple):
    """A move with its dice, or a concession, which has no move.

    `outcome` is `passed`, `finished`, `short` (the risk die may follow), `failed`, `stopped`,
    `secured` or `withdrew`; for a concession, its reason. `card` is the position tried for and
    `needed` its requirement, both None for a move that tries for nothing. `reward` counts the risk
    markers won back. The last three fields are that seat's afterwards.
    """

    seat: int
    move: Move | None
    outcome: str
    card: int | None
    needed: int | None
    reward: int
    scotsman: int
    marker: int
    risk: int

    def __str__(self) -> str:
        """Its line in a record."""
        return str(self.move or Concession(self.seat, self.outcome))

    def to_dict(self) -> dict[str, Any]:
        move = self.move
        data: dict[str, Any] = {
            "seat": self.seat,
            "move": str(self),
            "action": move.action if move else "concede",
            "yellow": bool(move and move.yellow),
            "opponent": move.opponent if move else None,
            "dice": list(move.dice) if move and move.dice else None,
            "opponent_dice": list(move.opponent_dice) if move and move.opponent_dice else None,
            "face": move.face if move else None,
            "outcome": self.outcome,
            "card": self.card,
            "needed": self.needed,
            "reward": self.reward,
            "scotsman": self.scotsman,
            "marker": self.marker,
            "risk": self.risk,
        }
        # These two are rare, so they are left out where they don't apply.
        if move and self.card and self.needed and self.outcome in ("passed", "finished"):
            if move.dice and sum(move.dice) < self.needed:
                data["doublet"] = True
            if self.scotsman > self.card:
                data["jump"] = self.scotsman - self.card
        return data
