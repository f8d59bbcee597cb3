"""What a player knows of hidden cards from having put them back with Recruiter.

There is one Recruiter, so nothing ever goes under those cards: they are their deck's last.
"""

from collections.abc import Sequence
from typing import NamedTuple

from schotten.totten.cards import DECKS, Card, by_number
from schotten.totten.history import Event


class Buried(NamedTuple):
    card: Card
    depth: int  # the number of cards above it in its deck


class Memory(NamedTuple):
    buried: tuple[Buried, ...] = ()
    held: tuple[Card, ...] = ()  # drawn by the opponent, and not played since
    draws: tuple[tuple[int, Card], ...] = ()  # the opponent's draws of them, by place in history


def recall(history: Sequence[Event], seat: int | None, deck_sizes: tuple[int, int]) -> Memory:
    """From the history as `seat` saw it."""
    returned = [e.card for e in history if e.kind == "return" and e.seat == seat and e.card]
    if not returned:
        return Memory()
    buried: list[Buried] = []
    draws: dict[int, Card] = {}
    for deck, size in zip(DECKS, deck_sizes, strict=True):
        cards = [card for card in returned if card.deck == deck]
        for depth, card in enumerate(cards, size - len(cards)):
            if not card.is_known:
                continue
            if depth >= 0:
                buried.append(Buried(card, depth))
                continue
            # A depth of -2 went with the deck's last draw but one.
            when = [i for i, e in enumerate(history) if e.kind == "draw" and e.deck == deck][depth]
            if history[when].seat != seat:
                draws[when] = card

    held: list[Card] = []
    for when in range(min(draws, default=len(history)), len(history)):
        event = history[when]
        if when in draws:
            held.append(draws[when])
        elif event.seat != seat and event.card in held:
            held.remove(event.card)
    return Memory(tuple(buried), tuple(sorted(held, key=by_number)), tuple(draws.items()))
