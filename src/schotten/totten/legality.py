"""Which moves are legal, and why the others aren't."""

from functools import cache
from itertools import compress

from schotten.core.errors import IllegalMove
from schotten.core.messages import Message, together
from schotten.totten.cards import MODES, TRAITOR, Card
from schotten.totten.moves import CLAIMS, DONE, DRAWS, PASS, PLAYS, RETURNS, Move
from schotten.totten.proof import available_cards, can_claim, claimable
from schotten.totten.referee import why_it_fails
from schotten.totten.situation import Phase, Situation
from schotten.totten.stones import STONE_NUMBERS
from schotten.totten.tactics import bar, check_tactic, may_play_tactic, tactic_moves

GAME_OVER = Message("totten-game-over")

_CARD_PLAYS = ("play", "recruiter", "strategist", "banshee", "traitor")
_ASKED: dict[Phase, tuple[tuple[str, ...], Message]] = {
    "play": ((*_CARD_PLAYS, "pass"), Message("totten-play-now")),
    "recruit": (("draw",), Message("totten-recruit-now")),
    "return": (("return",), Message("totten-return-now")),
    "claim": (("claim", "done"), Message("totten-claim-now")),
    "draw": (("draw",), Message("totten-draw-now")),
    "over": ((), GAME_OVER),
}


def legal_moves(now: Situation, seat: int) -> list[Move]:
    match now.phase:
        case "play":
            return _plays(now, seat)
        case "recruit" | "draw":
            return list(DRAWS)
        case "return":
            return [RETURNS[card] for card in dict.fromkeys(now.hand)]
        case "claim":
            available = available_cards(now.stones, now.discard)
            return [*(CLAIMS[number] for number in claimable(now.stones, seat, available)), DONE]
        case "over":
            return []


def _plays(now: Situation, seat: int) -> list[Move]:
    room = now.room(seat)
    moves: list[Move] = []
    plays = _plays_into(tuple(room))
    for card in now.hand:
        if card.colour:
            moves += plays[card]
    may_pass = not moves
    if now.rules.tactics and may_play_tactic(now, seat):
        for card in dict.fromkeys(now.hand):
            if card.deck == "tactic":
                moves += tactic_moves(now, seat, card, list(compress(STONE_NUMBERS, room)))
    if may_pass:
        moves.append(PASS)
    return moves


class _PlaysInto(dict[Card, tuple[Move, ...]]):
    """Each card's plays at the stones that have room, listed when first asked for."""

    def __init__(self, room: tuple[bool, ...]) -> None:
        self.room = room

    def __missing__(self, card: Card) -> tuple[Move, ...]:
        self[card] = plays = tuple(compress(PLAYS[card].values(), self.room))
        return plays


_plays_into = cache(_PlaysInto)


def refusals(now: Situation, seat: int, moves: list[Move]) -> dict[Card, str]:
    """Why each card in hand that has none of the legal `moves` can't be played, as a code."""
    if now.phase != "play":
        return {}
    playable = {move.card for move in moves}
    refused = [card for card in now.hand if card not in playable and card.is_known]
    return {card: _refusal(now, seat, card) for card in refused}


def _refusal(now: Situation, seat: int, card: Card) -> str:
    if card.deck == "tactic" and (barred := bar(now, seat, card)):
        return barred
    needs_room = card.joins_formation or card == TRAITOR
    return "no_room" if needs_room and not any(now.room(seat)) else "no_target"


def check(now: Situation, seat: int, move: Move) -> None:
    """Raises `IllegalMove` unless `move` is among the legal ones.

    A card that the edition lacks is a `NotationError`, like any other text that is no card.
    """
    kind, card, number = move.kind, move.card, move.stone
    if kind not in _ASKED[now.phase][0]:
        raise IllegalMove(_why_not_now(now, move))
    if card is not None:
        if card not in now.hand:
            now.rules.edition.check_has(card)
            raise IllegalMove(_why_not_held(now, card))
        if card.deck == "tactic" and kind != "return":
            check_tactic(now, seat, card, move)
    if number is not None and (kind == "claim" or not now.room(seat)[number - 1]):
        _check_stone(now, seat, move, number)
    if kind == "pass" and any(card.colour for card in now.hand) and any(now.room(seat)):
        raise IllegalMove(Message("totten-cannot-pass"))


def _check_stone(now: Situation, seat: int, move: Move, number: int) -> None:
    """For a claim, or a card played where this seat has no room."""
    stone = now.stones[number - 1]
    if stone.owner is not None:
        raise IllegalMove(Message("totten-claimed-already", seat=stone.owner, stone=number))
    if move.kind == "claim":
        available = available_cards(now.stones, now.discard)
        if not can_claim(stone, seat, available):
            reason = why_it_fails(stone, seat, available)
            raise IllegalMove(together(Message("totten-cannot-claim", stone=number), reason))
    elif move.card not in MODES:
        raise IllegalMove(Message("totten-side-full", stone=number))


def _why_not_held(now: Situation, card: Card) -> Message:
    if not card.is_known:
        return Message("notation-return-form")
    if card.deck == "tactic" and not now.rules.tactics:
        return Message("totten-no-tactics", card=card)
    return Message("totten-not-held", card=card)


def _why_not_now(now: Situation, move: Move) -> Message:
    asked = _ASKED[now.phase][1]
    return asked if now.phase == "over" else together(_out_of_step(now, move), asked)


def _out_of_step(now: Situation, move: Move) -> Message:
    if move.kind in ("claim", "done"):
        if now.rules.claims == "auto":
            return Message("totten-claims-are-automatic")
        return Message("totten-claims-come", when="before" if now.rules.expert else "after")
    if move.kind == "draw" and not all(now.deck_sizes):
        return Message("totten-draws-are-automatic")
    return Message("totten-no-return-now") if move.kind == "return" else Message("totten-not-now")
