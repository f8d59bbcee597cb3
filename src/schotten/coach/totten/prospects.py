"""What an unfinished side can still become, as its owner sees it."""

from collections.abc import Iterable
from typing import NamedTuple

from schotten.totten import Card, View
from schotten.totten.cards import BLIND, CLAN_CARDS
from schotten.totten.formations import Formation, formation
from schotten.totten.proof import available_cards
from schotten.totten.stones import Stone


class Prospect(NamedTuple):
    """A class of formation at its best, and the cards any one of which would make that class."""

    best: Formation
    cards: list[Card]


def drawable(view: View) -> list[Card]:
    """The clan cards that this seat could still draw, for all it knows."""
    if not view.deck_sizes[0]:
        return []
    available = available_cards(view.stones, [*view.discard, *view.hand, *view.known_in_other_hand])
    return [card for card in CLAN_CARDS if card.bit & available]


def prospects(stone: Stone, seat: int, cards: Iterable[Card]) -> list[Prospect]:
    """For a side that lacks one card: what `cards` make of it, strongest first.

    Whatever would lose to a complete side opposite is left out.
    """
    rival, blind = stone.formation(1 - seat), BLIND in stone.modes
    by_rank: dict[int, list[tuple[Formation, Card]]] = {}
    for card in cards:
        made = formation((*stone.cards[seat], card), blind)
        if rival is None or made > rival:
            by_rank.setdefault(made.rank, []).append((made, card))
    ranked = [sorted(by_rank[rank], reverse=True) for rank in sorted(by_rank, reverse=True)]
    return [Prospect(found[0][0], [card for _, card in found]) for found in ranked]


def lacking(stone: Stone, seat: int) -> int:
    return stone.size - len(stone.cards[seat])
