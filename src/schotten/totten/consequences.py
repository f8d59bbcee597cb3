"""What a move leads to, as far as everybody can see: before any card is drawn."""

from collections.abc import Sequence
from typing import NamedTuple

from schotten.totten.cards import Card
from schotten.totten.moves import Move
from schotten.totten.proof import available_cards, claimable
from schotten.totten.results import victory
from schotten.totten.situation import Situation
from schotten.totten.stones import Stone, locate, with_card, with_mode, without_card
from schotten.totten.tactics import side_taken_from


class Consequence(NamedTuple):
    stones: tuple[Stone, ...]  # before any claim
    origin: int | None  # the stone that the move's target was taken from
    claimable: tuple[list[int], list[int]]  # per seat, the stones that the cards then prove
    wins: bool  # whether the mover can claim the round with them in this turn


def consequence(now: Situation, seat: int, move: Move) -> Consequence:
    stones, origin, discarded = lay(now.stones, seat, move)
    available = available_cards(stones, [*now.discard, *discarded])
    proved = claimable(stones, 0, available), claimable(stones, 1, available)
    claimed = [
        stone._replace(owner=seat) if number in proved[seat] else stone
        for number, stone in enumerate(stones, 1)
    ]
    will_claim = now.phase != "draw" and move.kind != "done"
    if now.rules.expert:
        will_claim = move.kind == "claim"
    return Consequence(tuple(stones), origin, proved, will_claim and bool(victory(claimed, seat)))


def lay(
    before: Sequence[Stone], seat: int, move: Move
) -> tuple[list[Stone], int | None, list[Card]]:
    """The stones after a legal move, the one that its target left, and the cards discarded."""
    stones, origin = list(before), None
    if move.card is None or move.kind == "return":
        return stones, None, []
    discarded = [] if move.kind == "play" else [move.card]
    if move.target:
        side = side_taken_from(seat, move.card)
        origin = locate(stones, side, move.target)
        assert origin is not None
        stones[origin - 1] = without_card(stones[origin - 1], side, move.target)
    if move.stone:
        card, stone = move.target or move.card, stones[move.stone - 1]
        is_mode = not card.joins_formation
        stones[move.stone - 1] = with_mode(stone, card) if is_mode else with_card(stone, seat, card)
    elif move.target:
        discarded.append(move.target)
    return stones, origin, discarded
