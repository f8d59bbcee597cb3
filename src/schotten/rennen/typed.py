"""The short ways to type a move, at a prompt or in a record. The text is tidied already."""

import re
from collections.abc import Iterable

from schotten.core.errors import NotationError
from schotten.core.messages import Message
from schotten.core.records import Line
from schotten.rennen.dice import Pair
from schotten.rennen.moves import ACTIONS, Move, parse_move

# `secure` and `withdraw` are rare and can't be taken lightly, so they have no single letter.
LETTERS = {"y": "roll yellow", "yellow": "roll yellow", "roll y": "roll yellow", "red": "roll"}
LETTERS |= {"s": "stop", "f": "fail"}
FACES = {"g": "green", "r": "red"}
DUEL = re.compile(r"(?:roll |duel )?(?:vs )?([a-d])")
DECISION_AND_DICE = re.compile(r"([^=:(+0-9]*)[=:]?(.*)")
PAIR = re.compile(r"([1-6])[ ,+]*([1-6])")
PIPS = re.compile(r"[1-6 ,+/()-]+")
# The end of a line that still lacks a pair of dice, or the risk die.
WANTS_PAIR = re.compile(r"\b(roll|r|y|yellow|roll red|[a-d]|[a-d][ =:]+[1-6][ ,+]*[1-6])$|^red$")
WANTS_FACE = re.compile(r"\b(risk|r)$")
FACE = re.compile(r"\+?[1-4]|g|green|red")


def interpret(typed: str, is_short: bool = False) -> Move:
    """The move that is meant, legal or not. `r` is `risk` after a short roll, and else `roll`."""
    typed = re.sub(r"^r\b", "risk" if is_short else "roll", typed)
    parts = DECISION_AND_DICE.fullmatch(re.sub(r"^risk (?=[a-z])", "risk = ", typed))
    assert parts
    decision, given = parts[1].strip(), parts[2].strip()
    if duel := DUEL.fullmatch(decision):
        decision = f"roll vs {duel[1]}"
    decision = LETTERS.get(decision, decision)
    if not given:
        return parse_move(typed if "=" in typed else decision)
    if decision == "risk":
        return read_face(given)
    if PIPS.fullmatch(given):  # the dice alone are a roll
        return parse_move(f"{decision or 'roll'} = {' '.join(re.findall('[1-6]', given))}")
    return parse_move(f"{decision} = {given}" if decision.partition(" ")[0] in ACTIONS else typed)


def parse_spelled(typed: str) -> Move:
    """A move that starts with its action in full, and so can be told from its neighbours."""
    if not typed.startswith(ACTIONS):
        raise NotationError(Message("notation-race-moves-are", actions=", ".join(ACTIONS)))
    return interpret(typed)


def read_pair(typed: str) -> Pair:
    if not (pips := PAIR.fullmatch(typed)):
        raise NotationError("Type both dice, each from 1 to 6, as in 3 4.")
    return int(pips[1]), int(pips[2])


def read_face(typed: str) -> Move:
    return parse_move(f"risk = {FACES.get(typed, typed.removeprefix('+'))}")


def with_their_dice(lines: Iterable[Line]) -> list[Line]:
    """Joins a move and dice that follow on lines of their own, as a prompt asks for them."""
    joined: list[Line] = []
    for line in lines:
        wants = (
            WANTS_PAIR if PAIR.fullmatch(line.text) else FACE.fullmatch(line.text) and WANTS_FACE
        )
        if joined and wants and wants.search(joined[-1].text) and not _is_settled(joined[-1].text):
            joined[-1] = Line(joined[-1].number, f"{joined[-1].text} {line.text}")
        else:
            joined.append(line)
    return joined


def _is_settled(text: str) -> bool:
    """Whether a last letter is the risk die's, a label's or a concession's, and no move."""
    return bool(
        re.search(r"(risk[ =:]+r|(resign|time|forfeit|match) .|(^|[.;] )[a-d]: ?[1-6].*)$", text)
    )
