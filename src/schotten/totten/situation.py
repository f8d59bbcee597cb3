"""What the rules need to know to judge a move: no more than the player to act knows."""

from collections.abc import Sequence
from typing import Literal, Protocol

from schotten.totten.cards import Card
from schotten.totten.position import Rules
from schotten.totten.stones import Stone

# `recruit` is a choice of deck for Recruiter; `draw` is the one that ends a turn.
Phase = Literal["play", "recruit", "return", "claim", "draw", "over"]


class Situation(Protocol):
    """Both the full state and a view fit this, so one set of rules serves the two."""

    @property
    def rules(self) -> Rules: ...
    @property
    def phase(self) -> Phase: ...
    @property
    def hand(self) -> Sequence[Card]: ...
    @property
    def stones(self) -> Sequence[Stone]: ...
    @property
    def discard(self) -> Sequence[Card]: ...
    @property
    def deck_sizes(self) -> tuple[int, int]: ...
    @property
    def tactics_played(self) -> Sequence[int]: ...
    @property
    def jokers_played(self) -> Sequence[bool]: ...

    def room(self, seat: int) -> Sequence[bool]:
        """For each stone, whether `seat` can place a card there."""
