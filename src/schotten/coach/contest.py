"""What a review is made from."""

from collections.abc import Generator, Sequence
from typing import Any, NamedTuple

from schotten.coach.ledger import Review
from schotten.core import records
from schotten.core.messages import Message
from schotten.core.protocols import Game

# It pauses with the share that is done, so that whoever drives it can show that, or give up.
Reviewing = Generator[float, None, Review]


class Contest(NamedTuple):
    """A part of a game with a winner of its own: a round of a match, or a place in a race.

    `start` is the game before the record's `lines`.
    """

    title: Message
    start: Any
    lines: Sequence[str]


def play_line(game: Game, line: str) -> None:
    records.replay(game, [records.Line(1, line)])
