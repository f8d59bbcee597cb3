"""Whether a stone can be claimed.

Sets of clan cards are integers with a bit for each card. `available` is the set that is not face
up: all that a proof may assume about the cards to come.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from schotten.totten.cards import BLIND, COLOURS, EVERY_CARD, STRENGTHS, Card, bits
from schotten.totten.editions import Edition
from schotten.totten.formations import (
    COLOUR,
    COLOUR_RUN,
    OF_A_KIND,
    RUN,
    SUM,
    Choices,
    Formation,
    formation,
    outline,
)
from schotten.totten.stones import Side, Stone, cards_at

# Of either edition: a card that is not in the game is never available.
_CARD = {(card.colour, card.strength): card for card in EVERY_CARD if card.colour}
_OF_STRENGTH = {s: [_CARD[colour, s] for colour in COLOURS] for s in STRENGTHS}
_OF_COLOUR = {colour: [_CARD[colour, s] for s in reversed(STRENGTHS)] for colour in COLOURS}
_STRONGEST_FIRST = [card for s in reversed(STRENGTHS) for card in _OF_STRENGTH[s]]


def available_cards(stones: Sequence[Stone], discard: Iterable[Card]) -> int:
    return stones[0].edition.clan_bits & ~bits([*cards_at(stones), *discard])


def can_claim(stone: Stone, seat: int, available: int) -> bool:
    return (
        stone.owner is None and stone.is_complete(seat) and threat(stone, seat, available) is None
    )


def claimable(stones: Sequence[Stone], seat: int, available: int) -> list[int]:
    """The numbers of the stones that `seat` can claim."""
    return [number for number, stone in enumerate(stones, 1) if can_claim(stone, seat, available)]


def threat(stone: Stone, seat: int, available: int) -> Side | None:
    """Cards with which the other side would beat `seat`'s complete side, or None if none would.

    If the other side is complete and wins as it stands, it needs no cards: the threat is `()`.
    """
    blind, edition = BLIND in stone.modes, stone.edition
    ours, theirs = formation(stone.cards[seat], blind, edition), stone.cards[1 - seat]
    if len(theirs) == ours.size:
        rival = formation(theirs, blind, edition)
        return () if rival > ours or (rival == ours and stone.first != seat) else None
    for rank, cards in _best_completions(theirs, ours, available, edition):
        if (rank > ours.rank and not blind) or formation(theirs + cards, blind, edition) > ours:
            return cards
    return None


def _best_completions(
    side: Side, rival: Formation, available: int, edition: Edition
) -> Iterator[tuple[int, Side]]:
    """For each class from the top down to the rival's, completions among which is its best."""
    missing = rival.size - len(side)
    shape = _shape(*outline(side, edition), rival.size, edition.strongest)
    for needed, cards in shape.colour_runs:
        if needed & available == needed:
            yield COLOUR_RUN, cards
    if rival.rank <= OF_A_KIND:
        for strength in shape.shared_strengths:
            if cards := _first(_OF_STRENGTH[strength], missing, available):
                yield OF_A_KIND, cards
    if rival.rank <= COLOUR:
        for colour in shape.colours:
            if cards := _first(_OF_COLOUR[colour], missing, available):
                yield COLOUR, cards
    if rival.rank <= RUN:
        for gap in shape.gaps:
            cards = tuple([card for s in gap for card in _first(_OF_STRENGTH[s], 1, available)])
            if len(cards) == missing:
                yield RUN, cards
    if rival.rank <= SUM and (cards := _first(_STRONGEST_FIRST, missing, available)):
        yield SUM, cards


def _first(cards: list[Card], count: int, available: int) -> Side:
    """The first `count` that are available, or none if there are too few."""
    found = []
    for card in cards:
        if card.bit & available:
            found.append(card)
            if len(found) == count:
                return tuple(found)
    return ()


class _Shape(NamedTuple):
    """What an incomplete side could become, whichever cards are available."""

    colours: Sequence[str]
    shared_strengths: list[int]
    gaps: list[list[int]]  # the strengths that would make it a run
    colour_runs: list[tuple[int, Side]]  # completions, each as a set and as cards


@cache
def _shape(held: Choices, colours: tuple[str, ...], size: int, strongest: int) -> _Shape:
    shared = [s for s in range(strongest, 0, -1) if all(s in strengths for strengths in held)]
    gaps = _gaps_in_runs(held, size, strongest)
    runs = [tuple([_CARD[colour, s] for s in gap]) for gap in gaps for colour in colours]
    return _Shape(colours, shared, gaps, [(bits(run), run) for run in runs])


@cache
def _gaps_in_runs(held: Choices, size: int, strongest: int) -> list[list[int]]:
    """Each set of strengths that would make the held cards a run, highest run first."""
    return [
        sorted(run.difference(strengths))
        for run in (set(range(top, top - size, -1)) for top in range(strongest, size - 1, -1))
        for strengths in product(*held)
        if len(run.intersection(strengths)) == len(held)
    ]
