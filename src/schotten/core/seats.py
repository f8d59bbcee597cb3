"""Seats are numbers in code and letters in text."""

import re
from numbers import Integral
from typing import NamedTuple

from schotten.core.errors import NotationError
from schotten.core.messages import Message
from schotten.core.text import words

SEAT_LETTERS = "ABCD"
CONCESSIONS = ("resign", "time", "forfeit")


def seat_letter(seat: int) -> str:
    return SEAT_LETTERS[seat]


def parse_seat(text: str, players: int) -> int:
    letters = list(SEAT_LETTERS[:players])
    letter = text.strip().upper().removeprefix("PLAYER ")
    if letter not in letters:
        raise NotationError(Message("notation-no-player", text=text, letters=", ".join(letters)))
    return letters.index(letter)


def by_seat(text: str) -> list[str]:
    """A number for each seat, A's first, from `3 5` or from `A 3, B 5` in any order."""
    items = words(re.sub(r"\b([a-d])(?: ?[:=]|(?=[0-9]))", r"\1 ", text))
    if not (items and items[0].upper() in list(SEAT_LETTERS)):
        return items
    letters = [letter.upper() for letter in items[::2]]
    if len(items) % 2 or sorted(letters) != list(SEAT_LETTERS[: len(letters)]):
        raise NotationError(Message("notation-each-player-once"))
    return [number for _, number in sorted(zip(letters, items[1::2], strict=True))]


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
        raise NotationError(Message("notation-who-concedes", line=line))
    return Concession(parse_seat(letter, players), reason, rest.startswith("match"))


def check_concession(reason: str) -> None:
    if reason not in CONCESSIONS:
        raise ValueError(f"A game is conceded by {', '.join(CONCESSIONS)}, not by {reason!r}.")
