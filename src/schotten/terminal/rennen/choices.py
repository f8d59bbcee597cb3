"""What a player can do now, with the odds, and the short ways to type it."""

import re
from typing import Any

from schotten.coach.words import percent
from schotten.core.errors import NotationError
from schotten.core.seats import seat_letter
from schotten.rennen import Move, View
from schotten.rennen.moves import RISK, parse_move
from schotten.terminal.rennen.story import place

# `secure` and `withdraw` are rare and can't be taken lightly, so they have no single letter.
LETTERS = {"r": "roll", "y": "roll yellow", "yellow": "roll yellow", "red": "roll"}
LETTERS |= {"s": "stop", "f": "fail"}
PAIR = re.compile(r"([1-6])[ ,+]*([1-6])")


def describe(view: View) -> list[tuple[str, str]]:
    """Each move open to the player to act, and what it would do."""
    data, seat = view.to_dict(), view.player
    if seat is None:
        return []
    marker, scotsman = place(view.markers[seat]), place(view.scotsmen[seat])
    if short := data["pending"]:
        gap = f"from {short['total']} to {short['needed']}"
        return [
            ("risk", f"spend a risk marker to get {gap}: {percent(short['chance'])}"),
            ("fail", "keep your risk markers, fall back and end the turn"),
        ]
    others = {
        "stop": f"end the turn, and move your marker from {marker} to {scotsman}",
        "secure": f"move your marker to {scotsman} and roll on",
        "withdraw": "go back to the start for three risk markers",
    }
    rolls = [(roll["move"], _odds(roll)) for roll in data["rolls"]]
    return rolls + [(move, others[move]) for move in data["legal_moves"] if move in others]


def _odds(roll: dict[str, Any]) -> str:
    if roll["needed"] is None:
        needs = f"more than {seat_letter(roll['opponent'])} rolls"
    else:
        needs = f"{roll['needed']}{' or a doublet' if roll['doublets'] else ''}"
    odds = f"{place(roll['card'])} needs {needs}: {percent(roll['chance'])}"
    if roll["chance_with_risk"] > roll["chance"]:
        odds += f", or {percent(roll['chance_with_risk'])} with the risk die"
    return odds


def interpret(typed: str, view: View) -> Move:
    """`r` is whichever of roll and risk applies, and a seat's letter is a duel against it."""
    if typed == "r" and view.pending:
        return RISK
    if pips := PAIR.fullmatch(typed):  # with real dice, the dice alone are a roll
        return parse_move(f"roll = {pips[1]} {pips[2]}")
    if duel := re.fullmatch(r"(?:(?:roll |r |duel )?(?:vs )?)([a-d])", typed):
        return parse_move(f"roll vs {duel[1]}")
    return parse_move(LETTERS.get(typed, typed))


def read_pair(typed: str) -> tuple[int, int]:
    if not (pips := PAIR.fullmatch(typed)):
        raise NotationError("Type both dice, each from 1 to 6, as in 3 4.")
    return int(pips[1]), int(pips[2])


def read_face(typed: str) -> Move:
    face = {"g": "green", "r": "red"}.get(typed, typed.removeprefix("+"))
    return parse_move(f"risk = {face}")
