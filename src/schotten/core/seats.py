"""Seats are numbers in code and letters in text."""

from numbers import Integral
from typing import NamedTuple

from schotten.core.errors import NotationError, quote

SEAT_LETTERS = "ABCD"
CONCESSIONS = ("resign", "time", "forfeit")


def seat_letter(seat: int) -> str:
    return SEAT_LETTERS[seat]


def parse_seat(text: str, players: int) -> int:
    letters = list(SEAT_LETTERS[:players])
    letter = text.strip().upper()
    if letter not in letters:
        raise NotationError(f"{quote(text)} is no player: the players are {', '.join(letters)}.")
    return letters.index(letter)


def check_seat(seat: int, players: int) -> None:
    if isinstance(seat, bool) or not isinstance(seat, Integral) or seat not in range(players):
        raise ValueError(f"There is no seat {seat!r}: the seats are 0 to {players - 1}.")


class Concession(NamedTuple):
    """The arguments of `concede`."""

    seat: int
    reason: str
    whole: bool = False

    def __str__(self) -> str:
        return f"{self.reason}{' match' if self.whole else ''} {seat_letter(self.seat)}"


def parse_concession(line: str, players: int = len(SEAT_LETTERS)) -> Concession | None:
    """None for a record's line that is no concession."""
    reason, _, rest = line.partition(" ")
    if reason not in CONCESSIONS:
        return None
    if not (letter := rest.removeprefix("match").strip()):
        raise NotationError(f"Say who concedes, as in '{line} B'.")
    return Concession(parse_seat(letter, players), reason, rest.startswith("match"))


def check_concession(reason: str) -> None:
    if reason not in CONCESSIONS:
        raise ValueError(f"A game is conceded by {', '.join(CONCESSIONS)}, not by {reason!r}.")
