"""Moves and their text."""

import functools
import re
from dataclasses import dataclass, field

from schotten.core.errors import NotationError
from schotten.core.messages import Message, with_suggestion
from schotten.core.seats import SEAT_LETTERS, parse_seat, seat_letter
from schotten.core.text import parse_number, tidy
from schotten.rennen.dice import PAIRS, RISK_FACES, Face, Pair

ACTIONS = ("roll", "risk", "fail", "stop", "secure", "withdraw")
LONGEST_MOVE = 60


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """One decision. `yellow` and `opponent`, a duel's, belong to a roll.

    `dice`, `opponent_dice` and the risk die's `face` are None unless the dice are given.
    """

    action: str
    yellow: bool = False
    opponent: int | None = None
    dice: Pair | None = None
    opponent_dice: Pair | None = None
    face: Face | None = None
    _text: str = field(init=False, compare=False)

    def __post_init__(self) -> None:
        plain = (self.yellow, self.opponent, self.dice) == (False, None, None)
        if not (
            self.action in ACTIONS
            and (plain or self.action == "roll")
            and (self.opponent is None or _is_among(self.opponent, (0, 1, 2, 3)))
            and (self.dice is None or _is_among(self.dice, PAIRS))
            and (self.opponent_dice is None or (self.dice and _is_among(self.opponent_dice, PAIRS)))
            and (self.face is None or (self.action == "risk" and _is_among(self.face, RISK_FACES)))
        ):
            raise NotationError("These parts make no move of Schotten Rennen.")
        object.__setattr__(self, "_text", self._write())

    def __str__(self) -> str:
        return self._text

    def __hash__(self) -> int:
        return hash(self._text)

    def _write(self) -> str:
        text = f"{self.action} yellow" if self.yellow else self.action
        if self.opponent is not None:
            text += f" vs {seat_letter(self.opponent)}"
        if self.face is not None:
            return f"{text} = {self.face}"
        pairs = [f"{pair[0]} {pair[1]}" for pair in (self.opponent_dice, self.dice) if pair]
        return f"{text} = {', '.join(pairs)}" if pairs else text

    def __repr__(self) -> str:
        return f"<Move {self}>"

    @property
    def has_dice(self) -> bool:
        """Whether the dice are given, which no bot and no remote player may do."""
        return self.dice is not None or self.face is not None

    def without_dice(self) -> "Move":
        """The decision alone, as `legal_moves()` lists it."""
        return shared_move(self.action, self.yellow, self.opponent) if self.has_dice else self


def _is_among(part: object, allowed: tuple[object, ...]) -> bool:
    """By text too, because True and 1.0 equal 1 but would be written differently."""
    return part in allowed and str(part) == str(allowed[allowed.index(part)])


# There are few moves and checking one is slow, so the rules make each only once.
shared_move = functools.cache(Move)

ROLL, RISK, FAIL, STOP, SECURE, WITHDRAW = map(Move, ACTIONS)
ROLL_YELLOW = Move("roll", yellow=True)
DUELS = tuple(Move("roll", opponent=seat) for seat in range(len(SEAT_LETTERS)))


def outcomes(move: Move) -> list[Move]:
    """The equally likely ways in which a legal move can go, each with its dice given."""
    if move.action == "risk":
        return [shared_move("risk", face=face) for face in RISK_FACES]
    if move.action != "roll":
        return [move]
    return [
        shared_move("roll", move.yellow, move.opponent, dice, theirs)
        for theirs in ((None,) if move.opponent is None else PAIRS)
        for dice in PAIRS
    ]


def parse_move(text: str) -> Move:
    plain = tidy(text)
    if len(plain) > LONGEST_MOVE:
        raise NotationError(Message("notation-move-too-long", text=text))
    return _parse(plain)


@functools.lru_cache(maxsize=4096)
def _parse(text: str) -> Move:
    decision, equals, given = text.partition("=")
    action, _, detail = decision.strip().partition(" ")
    if action not in ACTIONS:
        fault = Message("notation-no-race-move", text=text)
        known = Message("notation-race-moves-are", actions=", ".join(ACTIONS))
        raise NotationError(with_suggestion(fault, action, ACTIONS, known))
    if action == "roll":
        yellow, opponent = _parse_roll(detail)
        return Move(action, yellow, opponent, *(_parse_dice(given) if equals else ()))
    if action == "risk" and equals and not detail:
        return Move(action, face=_parse_face(given.strip()))
    if detail or equals:
        if action == "risk":
            raise NotationError(Message("notation-risk-form", text=text))
        raise NotationError(Message("notation-action-form", text=text, action=action))
    return Move(action)


def _parse_roll(detail: str) -> tuple[bool, int | None]:
    if detail in ("", "red", "yellow"):
        return detail == "yellow", None
    if duel := re.fullmatch(r"(?:vs\.?|versus|against) (.+)", detail):
        return False, parse_seat(duel[1], len(SEAT_LETTERS))
    raise NotationError(Message("notation-roll-form", text="roll " + detail))


def _parse_dice(text: str) -> tuple[Pair, Pair | None]:
    """The player's dice, and the opponent's if there are four."""
    pips = [parse_number(word, "die", 1, 6) for word in re.sub("[,+]", " ", text).split()]
    if len(pips) not in (2, 4):
        raise NotationError(Message("notation-dice-form"))
    return (pips[-2], pips[-1]), (pips[0], pips[1]) if len(pips) == 4 else None


def _parse_face(text: str) -> Face:
    for face in RISK_FACES:
        if text == str(face):
            return face
    raise NotationError(Message("notation-no-such-face", text=text))
