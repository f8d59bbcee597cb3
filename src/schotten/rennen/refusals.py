"""Why a move is not allowed."""

from schotten.core.messages import Message
from schotten.rennen.moves import Move
from schotten.rennen.race import Race


def reason(race: Race, move: Move) -> Message:
    """For a move that is not among the race's legal ones."""
    if race.phase == "over":
        return Message("rennen-race-over")
    if race.pending:
        short = race.pending
        return Message("rennen-choose-first", total=short.total, needed=short.needed)
    if move.action in ("risk", "fail"):
        return Message("rennen-only-after-short", action=move.action)
    if move.action == "roll":
        return _against_roll(race, move)
    if race.phase == "secured":
        return Message("rennen-must-roll-on")
    if move.action == "withdraw":
        if race.phase == "start":
            return Message("rennen-withdraw-from-start")
        return Message("rennen-withdraw-too-late")
    if move.action == "stop":
        return Message("rennen-stop-too-soon")
    if not race.catch_up:
        return Message("rennen-secure-not-last")
    return Message("rennen-secure-wrong-card", passed=race.passed)


def _against_roll(race: Race, move: Move) -> Message:
    if all(legal.action != "roll" for legal in race.legal_moves()):
        return Message("rennen-finish-from-start")
    card = race.card_ahead()
    if move.yellow and not card.has_choice:
        return Message("rennen-no-yellow", card=card)
    if card.kind != "duel" or move.opponent is None:
        return Message("rennen-no-duel", card=card)
    if move.opponent == race.seat:
        return Message("rennen-duel-yourself")
    return Message("rennen-duel-absent", seat=move.opponent)
