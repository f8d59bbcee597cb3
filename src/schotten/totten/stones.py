"""A stone and the cards at it. Each change gives a new stone, so views can share them."""

from collections.abc import Sequence
from typing import NamedTuple

from schotten.totten.cards import BLIND, MUD, Card
from schotten.totten.editions import SCHOTTEN_TOTTEN, Edition
from schotten.totten.formations import Formation, formation

STONE_NUMBERS = range(1, 10)

Side = tuple[Card, ...]


class Stone(NamedTuple):
    cards: tuple[Side, Side] = ((), ())  # per seat, in order of play
    modes: tuple[Card, ...] = ()
    first: int | None = None  # the seat whose side is complete, and was so first
    owner: int | None = None
    edition: Edition = SCHOTTEN_TOTTEN  # which says what its wild cards count as

    @property
    def size(self) -> int:
        """The number of cards that completes a side."""
        return 4 if MUD in self.modes else 3

    def is_complete(self, seat: int) -> bool:
        return len(self.cards[seat]) == self.size

    def has_room(self, seat: int) -> bool:
        return self.owner is None and len(self.cards[seat]) < self.size

    def formation(self, seat: int) -> Formation | None:
        """None until that side is complete."""
        side = self.cards[seat]
        return self.worth(side) if len(side) == self.size else None

    def worth(self, side: Side) -> Formation:
        """The formation that a complete side would be here."""
        return formation(side, BLIND in self.modes, self.edition)


def with_card(stone: Stone, seat: int, card: Card) -> Stone:
    (a, b), modes, first, owner, edition = stone
    cards = (a, b + (card,)) if seat else (a + (card,), b)  # noqa: RUF005 (unpacking is slower)
    if first is None and len(cards[seat]) == stone.size:
        first = seat
    return Stone(cards, modes, first, owner, edition)


def without_card(stone: Stone, seat: int, card: Card) -> Stone:
    """The side stops being complete, so the other, if it is complete, is now the first."""
    a, b = stone.cards
    side = tuple(kept for kept in stone.cards[seat] if kept != card)
    first = 1 - seat if stone.is_complete(1 - seat) else None
    return stone._replace(cards=(a, side) if seat else (side, b), first=first)


def with_mode(stone: Stone, mode: Card) -> Stone:
    """After Mud Fight neither side is complete."""
    return stone._replace(modes=(*stone.modes, mode), first=None if mode == MUD else stone.first)


def locate(stones: Sequence[Stone], seat: int, card: Card) -> int | None:
    """The number of the stone at which `card` lies on `seat`'s side."""
    return next((n for n, stone in enumerate(stones, 1) if card in stone.cards[seat]), None)


def cards_at(stones: Sequence[Stone]) -> list[Card]:
    return [card for stone in stones for pile in (*stone.cards, stone.modes) for card in pile]
