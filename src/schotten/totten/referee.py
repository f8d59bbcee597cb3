"""Says in a player's words who may claim a stone, and why."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from schotten.core.seats import seat_letter
from schotten.totten.cards import BLIND, Card
from schotten.totten.formations import formation
from schotten.totten.proof import available_cards, can_claim, threat
from schotten.totten.stones import Stone


class Verdict(NamedTuple):
    stone: int  # its number
    claimant: int | None  # the seat that the cards entitle to it, whoever is to move
    reason: str
    completion: tuple[Card, ...] = ()  # cards that would beat the only complete side


def verdicts(stones: Sequence[Stone], discard: Iterable[Card]) -> list[Verdict]:
    available = available_cards(stones, discard)
    return [_verdict(number, stone, available) for number, stone in enumerate(stones, 1)]


def _verdict(number: int, stone: Stone, available: int) -> Verdict:
    if stone.owner is not None:
        return Verdict(number, None, f"{seat_letter(stone.owner)} has claimed it.")
    if stone.first is None:
        return Verdict(number, None, f"Neither side has its {stone.size} cards yet.")
    for seat in (0, 1):
        if can_claim(stone, seat, available):
            return Verdict(number, seat, why_it_stands(stone, seat, available))
    completion = threat(stone, stone.first, available) or ()
    return Verdict(number, None, why_it_fails(stone, stone.first, available), completion)


def why_it_stands(stone: Stone, seat: int, available: int) -> str:
    """The reason for a true claim."""
    us, them = seat_letter(seat), seat_letter(1 - seat)
    ours, theirs = stone.formation(seat), stone.formation(1 - seat)
    if ours == theirs:
        return f"Both sides have {ours}, and {us} completed it first."
    if theirs is not None:
        return f"{us} has {ours}, which beats {them}'s {_bare(theirs)}{_sums_only(stone)}."
    if available.bit_count() < stone.size - len(stone.cards[1 - seat]):
        return f"{us} has {ours}, and too few clan cards are left to complete {them}'s side."
    return (
        f"{us} has {ours}, and {them} can't beat it with the clan cards "
        f"that are not yet face up{_sums_only(stone)}."
    )


def why_it_fails(stone: Stone, seat: int, available: int) -> str:
    """The reason against a false claim of an unclaimed stone."""
    us, them = seat_letter(seat), seat_letter(1 - seat)
    ours = stone.formation(seat)
    if ours is None:
        return f"{us}'s side has only {len(stone.cards[seat])} of its {stone.size} cards."
    if stone.is_complete(1 - seat):
        return why_it_stands(stone, 1 - seat, available)
    completion = threat(stone, seat, available) or ()
    theirs = formation(stone.cards[1 - seat] + completion, BLIND in stone.modes)
    return (
        f"{us} has {ours}, but {them} could still beat it with {' '.join(completion)}, "
        f"making {theirs}{_sums_only(stone)}."
    )


def _bare(described: object) -> str:
    return str(described).removeprefix("a ")


def _sums_only(stone: Stone) -> str:
    return "; only sums count here" if BLIND in stone.modes else ""
