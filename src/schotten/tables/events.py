"""What happens at a table besides the moves: who joined, left, resigned or asks for a rematch."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from schotten.core.messages import Message, says


@dataclass(frozen=True)
class Event:
    """Stored as a message's name and arguments. Events stored before there were any have `text`."""

    n: int
    kind: str
    seat: int
    version: int
    text: str | None = None
    # Its place in the log: the round, and the length of a spectator's history in it.
    round: int | None = None
    at: int | None = None
    message: str | None = None
    args: dict[str, str] = field(default_factory=dict, hash=False)


@lru_cache(maxsize=4096)  # a table's events go out again with each move
def as_told(event: Event) -> dict[str, Any]:
    text = Message(event.message, seat=event.seat, **event.args) if event.message else event.text
    told = {key: getattr(event, key) for key in ("n", "kind", "seat", "version", "round", "at")}
    return told | says("text", text)
