"""When, where and on what a tactic card may be played."""

from schotten.core.errors import IllegalMove
from schotten.core.messages import Message
from schotten.totten.cards import BANSHEE, JOKER, MODES, RECRUITER, STRATEGIST, WILDS, Card
from schotten.totten.moves import PLAYS, RECRUIT, Move
from schotten.totten.situation import Situation
from schotten.totten.stones import locate

RECRUITER_DRAWS = 3
BARS = {
    "tactic_lead": Message("totten-tactic-lead"),
    "second_joker": Message("totten-second-joker"),
    "empty_decks": Message("totten-empty-decks"),
}


def may_play_tactic(now: Situation, seat: int) -> bool:
    return now.tactics_played[seat] <= now.tactics_played[1 - seat]


def recruiter_draws(now: Situation) -> int:
    return min(RECRUITER_DRAWS, sum(now.deck_sizes))


def bar(now: Situation, seat: int, card: Card) -> str | None:
    """Which of the `BARS` keeps a tactic card in hand, whatever lies at the stones."""
    if not may_play_tactic(now, seat):
        return "tactic_lead"
    if card == JOKER and now.jokers_played[seat]:
        return "second_joker"
    if card == RECRUITER and not any(now.deck_sizes):
        return "empty_decks"
    return None


def tactic_moves(now: Situation, seat: int, card: Card, room: list[int]) -> list[Move]:
    """The ways to play `card`, for a player who has `room` at those stones."""
    if bar(now, seat, card):
        return []
    if card in WILDS:
        return [PLAYS[card][number] for number in room]
    if card == RECRUITER:
        return [RECRUIT]
    unclaimed = {n: stone for n, stone in enumerate(now.stones, 1) if stone.owner is None}
    if card in MODES:
        return [PLAYS[card][number] for number in unclaimed]
    if card == STRATEGIST:
        return [
            Move("strategist", card, number, target)
            for origin, stone in unclaimed.items()
            for target in stone.cards[seat]
            for number in (*room, None)
            if number != origin
        ]
    theirs = [target for stone in unclaimed.values() for target in stone.cards[1 - seat]]
    if card == BANSHEE:
        return [Move("banshee", card, None, target) for target in theirs]
    return [Move("traitor", card, n, target) for target in theirs if target.colour for n in room]


def check_tactic(now: Situation, seat: int, card: Card, move: Move) -> None:
    """Refuses a tactic card's move, for any fault but where a card is put."""
    if barred := bar(now, seat, card):
        raise IllegalMove(BARS[barred])
    if move.target is not None:
        _check_target(now, seat, card, move.target, move.stone)


def side_taken_from(seat: int, ruse: Card) -> int:
    return seat if ruse == STRATEGIST else 1 - seat


def _check_target(now: Situation, seat: int, ruse: Card, target: Card, to: int | None) -> None:
    if not target.joins_formation:
        raise IllegalMove(Message("totten-target-in-no-formation", ruse=ruse, target=target))
    if target in WILDS and ruse not in (STRATEGIST, BANSHEE):
        raise IllegalMove(Message("totten-target-is-wild", ruse=ruse, target=target))
    now.rules.edition.check_has(target)
    origin = locate(now.stones, side_taken_from(seat, ruse), target)
    if origin is None:
        side = "own" if ruse == STRATEGIST else "other"
        raise IllegalMove(Message("totten-target-not-there", ruse=ruse, side=side, target=target))
    if now.stones[origin - 1].owner is not None:
        raise IllegalMove(Message("totten-target-claimed", stone=origin, target=target))
    if ruse == STRATEGIST and origin == to:
        raise IllegalMove(Message("totten-target-there-already", target=target, stone=origin))
