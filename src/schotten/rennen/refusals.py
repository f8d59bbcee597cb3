"""Why a move is not allowed, in a player's words."""

from schotten.core.seats import seat_letter
from schotten.rennen.moves import Move
from schotten.rennen.race import Race


def reason(race: Race, move: Move) -> str:
    """For a move that is not among the race's legal ones."""
    if race.phase == "over":
        return "The race is over."
    if race.pending:
        short = race.pending
        return f"You rolled {short.total} and need {short.needed}: choose risk or fail first."
    if move.action in ("risk", "fail"):
        return f"You can {move.action} only after a short roll, while you hold a risk marker."
    if move.action == "roll":
        return _against_roll(race, move)
    if race.phase == "secured":
        return "After securing you must roll on."
    if move.action == "withdraw":
        if race.phase == "start":
            return "You can't withdraw: your marker is already on the start card."
        return "You can withdraw only at the start of your turn, before you roll."
    if move.action == "stop":
        return "You can't stop yet: a turn begins with a roll."
    if not race.catch_up:
        return "You can secure only if you began the turn alone in last place."
    return f"You can secure only on the fifth or tenth card of a turn, not after {race.passed}."


def _against_roll(race: Race, move: Move) -> str:
    if all(legal.action != "roll" for legal in race.legal_moves()):
        return "You can't roll for the finish while your marker is on the start card."
    card = race.card_ahead()
    if move.yellow and not card.has_choice:
        return f"The card ahead, {card}, has no yellow number."
    if card.kind != "duel" or move.opponent is None:
        return f"The card ahead, {card}, is no duel."
    if move.opponent == race.seat:
        return "You can't duel yourself: name an opponent."
    return f"{seat_letter(move.opponent)} is not in the race, so can't be named in a duel."
