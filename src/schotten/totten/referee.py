"""Says who may claim a stone, and why."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from schotten.core.messages import Message, reworded
from schotten.totten.cards import BLIND, Card
from schotten.totten.formations import Formation
from schotten.totten.proof import available_cards, can_claim, threat
from schotten.totten.stones import Stone


class Verdict(NamedTuple):
    stone: int  # its number
    claimant: int | None  # the seat that the cards entitle to it, whoever is to move
    reason: Message
    completion: tuple[Card, ...] = ()  # cards that would beat the only complete side


def verdicts(stones: Sequence[Stone], discard: Iterable[Card]) -> list[Verdict]:
    available = available_cards(stones, discard)
    found = [_verdict(number, stone, available) for number, stone in enumerate(stones, 1)]
    vocabulary = stones[0].edition.vocabulary
    return [each._replace(reason=reworded(each.reason, vocabulary)) for each in found]


def _verdict(number: int, stone: Stone, available: int) -> Verdict:
    if stone.owner is not None:
        return Verdict(number, None, Message("totten-claimed", seat=stone.owner))
    if stone.first is None:
        return Verdict(number, None, Message("totten-neither-complete", size=stone.size))
    for seat in (0, 1):
        if can_claim(stone, seat, available):
            return Verdict(number, seat, why_it_stands(stone, seat, available))
    completion = threat(stone, stone.first, available) or ()
    return Verdict(number, None, why_it_fails(stone, stone.first, available), completion)


def why_it_stands(stone: Stone, seat: int, available: int) -> Message:
    """The reason for a true claim."""
    too_few = available.bit_count() < stone.size - len(stone.cards[1 - seat])
    ours, theirs = stone.formation(seat), stone.formation(1 - seat)
    return _standing(seat, ours, theirs, too_few, _only_sums(stone), stone.edition.vocabulary)


@lru_cache(maxsize=16384)  # every claim of every game asks
def _standing(
    seat: int, ours: Formation, theirs: Formation | None, too_few: bool, only_sums: str, words: str
) -> Message:
    rival = 1 - seat
    if ours == theirs:
        return Message("totten-tie-first", words, seat=seat, ours=ours)
    if theirs is not None:
        return Message(
            "totten-beats",
            words,
            seat=seat,
            ours=ours,
            rival=rival,
            theirs=theirs,
            only_sums=only_sums,
        )
    if too_few:
        return Message("totten-too-few-left", words, seat=seat, ours=ours, rival=rival)
    return Message("totten-proved", words, seat=seat, ours=ours, rival=rival, only_sums=only_sums)


def why_it_fails(stone: Stone, seat: int, available: int) -> Message:
    """The reason against a false claim of an unclaimed stone."""
    ours = stone.formation(seat)
    if ours is None:
        return Message(
            "totten-incomplete", seat=seat, count=len(stone.cards[seat]), size=stone.size
        )
    if stone.is_complete(1 - seat):
        return why_it_stands(stone, 1 - seat, available)
    completion = threat(stone, seat, available) or ()
    theirs = stone.worth(stone.cards[1 - seat] + completion)
    return Message(
        "totten-could-be-beaten",
        seat=seat,
        ours=ours,
        rival=1 - seat,
        cards=completion,
        theirs=theirs,
        only_sums=_only_sums(stone),
    )


def _only_sums(stone: Stone) -> str:
    return "yes" if BLIND in stone.modes else "no"
