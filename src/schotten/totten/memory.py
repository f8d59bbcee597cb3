"""What a player knows of hidden cards from having put them back with Recruiter."""

from collections.abc import Sequence
from typing import NamedTuple

from schotten.totten.cards import DECKS, Card, Deck, by_number
from schotten.totten.editions import Edition
from schotten.totten.history import Event


class Buried(NamedTuple):
    card: Card
    depth: int  # the number of cards above it in its deck


class Memory(NamedTuple):
    buried: tuple[Buried, ...] = ()  # by deck, then from the top
    held: tuple[Card, ...] = ()  # drawn by the opponent, and not played since
    # The opponent's draws and plays of such cards, by place in the history.
    moved: tuple[tuple[int, Card], ...] = ()


def recall(
    history: Sequence[Event], seat: int | None, deck_sizes: tuple[int, int], edition: Edition
) -> Memory:
    """From the history as `seat` saw it."""
    returns = [when for when, e in enumerate(history) if e.kind == "return" and e.seat == seat]
    if not returns:
        return Memory()
    since = history[returns[0] :]
    decks: dict[Deck, list[Card | None]] = {}
    for deck, size in zip(DECKS, deck_sizes, strict=True):
        kinds = [event.kind for event in since if event.deck == deck]
        decks[deck] = [None] * (size + kinds.count("draw") - kinds.count("return"))

    held: list[Card] = []
    moved: dict[int, Card] = {}
    for when, event in enumerate(since, returns[0]):
        card = event.card
        if event.deck and event.kind == "return":
            edition.put_back(decks[event.deck], card if card and card.is_known else None)
        elif event.deck:
            if (drawn := decks[event.deck].pop(0)) and event.seat != seat:
                held.append(drawn)
                moved[when] = drawn
        elif card and card in held and event.seat != seat:
            held.remove(card)
            moved[when] = card
    buried = [Buried(card, n) for pile in decks.values() for n, card in enumerate(pile) if card]
    return Memory(tuple(buried), tuple(sorted(held, key=by_number)), tuple(moved.items()))
