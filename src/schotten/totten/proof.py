"""Whether a stone can be claimed.

Sets of clan cards are integers with a bit for each card. `available` is the set that is not face
up: all that a proof may assume about the cards to come.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import product

from schotten.totten.cards import BLIND, CLAN_CARDS, COLOURS, EVERY_CLAN_BIT, STRENGTHS, Card, bits
from schotten.totten.formations import COLOUR, OF_A_KIND, RUN, SUM, formation
from schotten.totten.stones import Side, Stone, cards_at

_CARD = {(card.colour, card.strength): card for card in CLAN_CARDS}
_OF_STRENGTH = {s: [_CARD[colour, s] for colour in COLOURS] for s in STRENGTHS}
_OF_COLOUR = {colour: [_CARD[colour, s] for s in reversed(STRENGTHS)] for colour in COLOURS}
_STRONGEST_FIRST = [card for s in reversed(STRENGTHS) for card in _OF_STRENGTH[s]]


def available_cards(stones: Sequence[Stone], discard: Iterable[Card]) -> int:
    return EVERY_CLAN_BIT & ~bits([*cards_at(stones), *discard])


def can_claim(stone: Stone, seat: int, available: int) -> bool:
    return (
        stone.owner is None and stone.is_complete(seat) and threat(stone, seat, available) is None
    )


def threat(stone: Stone, seat: int, available: int) -> Side | None:
    """Cards with which the other side would beat `seat`'s complete side, or None if none would.

    If the other side is complete and wins as it stands, it needs no cards: the threat is `()`.
    """
    blind = BLIND in stone.modes
    ours, theirs = formation(stone.cards[seat], blind), stone.cards[1 - seat]
    if len(theirs) == ours.size:
        rival = formation(theirs, blind)
        return () if rival > ours or (rival == ours and stone.first != seat) else None
    missing = ours.size - len(theirs)
    for cards in _best_completions(theirs, missing, ours.rank, available):
        if len(cards) == missing and formation(theirs + cards, blind) > ours:
            return cards
    return None


def _best_completions(side: Side, missing: int, rank: int, available: int) -> Iterator[Side]:
    """For each class from the top down to `rank`, completions among which is its best.

    One comes up short when too few cards are available for it.
    """
    held = tuple([card.strengths for card in side])
    shown = {card.colour for card in side if card.colour}
    colours: Iterable[str] = shown if len(shown) == 1 else () if shown else COLOURS
    gaps = _gaps_in_runs(held, len(side) + missing)

    for gap in gaps:
        for colour in colours:
            yield _first([_CARD[colour, strength] for strength in gap], missing, available)
    if rank <= OF_A_KIND:
        for strength in _shared_strengths(held):
            yield _first(_OF_STRENGTH[strength], missing, available)
    if rank <= COLOUR:
        for colour in colours:
            yield _first(_OF_COLOUR[colour], missing, available)
    if rank <= RUN:
        for gap in gaps:
            yield tuple([card for s in gap for card in _first(_OF_STRENGTH[s], 1, available)])
    if rank <= SUM:
        yield _first(_STRONGEST_FIRST, missing, available)


def _first(cards: list[Card], count: int, available: int) -> Side:
    return tuple([card for card in cards if card.bit & available][:count])


@cache
def _gaps_in_runs(held: tuple[tuple[int, ...], ...], size: int) -> list[list[int]]:
    """Each set of strengths that would make the held cards a run, highest run first."""
    return [
        sorted(run.difference(strengths))
        for run in (set(range(top, top - size, -1)) for top in range(9, size - 1, -1))
        for strengths in product(*held)
        if len(run.intersection(strengths)) == len(held)
    ]


@cache
def _shared_strengths(held: tuple[tuple[int, ...], ...]) -> list[int]:
    return [s for s in reversed(STRENGTHS) if all(s in strengths for strengths in held)]
