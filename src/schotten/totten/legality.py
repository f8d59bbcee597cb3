"""Which moves are legal, and why the others aren't."""

from functools import cache
from itertools import compress

from schotten.core.errors import IllegalMove
from schotten.core.seats import seat_letter
from schotten.totten.cards import MODES, TRAITOR, Card
from schotten.totten.moves import CLAIMS, DONE, DRAWS, PASS, PLAYS, RETURNS, Move
from schotten.totten.proof import available_cards, can_claim, claimable
from schotten.totten.referee import why_it_fails
from schotten.totten.situation import Phase, Situation
from schotten.totten.stones import STONE_NUMBERS
from schotten.totten.tactics import bar, check_tactic, may_play_tactic, tactic_moves

GAME_OVER = "The game is over."

_CARD_PLAYS = ("play", "recruiter", "strategist", "banshee", "traitor")
_ASKED: dict[Phase, tuple[tuple[str, ...], str]] = {
    "play": ((*_CARD_PLAYS, "pass"), "Play a card now, or pass if you can place no clan card."),
    "recruit": (("draw",), "Recruiter draws now: say 'draw clan' or 'draw tactic'."),
    "return": (("return",), "Put a card of your hand back now: say 'return' and the card."),
    "claim": (("claim", "done"), "Claim stones now: say 'claim' and a stone's number, or 'done'."),
    "draw": (("draw",), "Draw a card now: say 'draw clan' or 'draw tactic'."),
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
    return {card: _refusal(now, seat, card) for card in now.hand if card not in playable}


def _refusal(now: Situation, seat: int, card: Card) -> str:
    if card.deck == "tactic" and (barred := bar(now, seat, card)):
        return barred
    needs_room = card.strengths or card == TRAITOR
    return "no_room" if needs_room and not any(now.room(seat)) else "no_target"


def check(now: Situation, seat: int, move: Move) -> None:
    """Raises `IllegalMove` unless `move` is among the legal ones."""
    kind, card, number = move.kind, move.card, move.stone
    if kind not in _ASKED[now.phase][0]:
        raise IllegalMove(_why_not_now(now, move))
    if card is not None:
        if card not in now.hand:
            raise IllegalMove(_why_not_held(now, card))
        if card.deck == "tactic" and kind != "return":
            check_tactic(now, seat, card, move)
    if number is not None and (kind == "claim" or not now.room(seat)[number - 1]):
        _check_stone(now, seat, move, number)
    if kind == "pass" and any(card.colour for card in now.hand) and any(now.room(seat)):
        raise IllegalMove("You can't pass while you can place a clan card.")


def _check_stone(now: Situation, seat: int, move: Move, number: int) -> None:
    """For a claim, or a card played where this seat has no room."""
    stone = now.stones[number - 1]
    if stone.owner is not None:
        raise IllegalMove(f"{seat_letter(stone.owner)} has claimed stone {number} already.")
    if move.kind == "claim":
        available = available_cards(now.stones, now.discard)
        if not can_claim(stone, seat, available):
            reason = why_it_fails(stone, seat, available)
            raise IllegalMove(f"You can't claim stone {number}. {reason}")
    elif move.card not in MODES:
        raise IllegalMove(f"Your side of stone {number} is full.")


def _why_not_held(now: Situation, card: Card) -> str:
    if card.deck == "tactic" and not now.rules.tactics:
        return f"{card.name} is a tactic card, and this game is played without them."
    return f"You don't hold {card}."


def _why_not_now(now: Situation, move: Move) -> str:
    asked = _ASKED[now.phase][1]
    if now.phase == "over":
        return asked
    if move.kind in ("claim", "done"):
        if now.rules.claims == "auto":
            return f"Stones are claimed automatically in this game. {asked}"
        when = "before" if now.rules.expert else "after"
        return f"Stones are claimed right {when} you play. {asked}"
    if move.kind == "draw" and not all(now.deck_sizes):
        return f"Draws are automatic unless both decks have cards. {asked}"
    if move.kind == "return":
        return f"Cards go back only after Recruiter's draws. {asked}"
    return f"You can't do that at this step of your turn. {asked}"
