"""What has happened in a round, and how much of it each seat saw."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple, cast

from schotten.core.messages import Message
from schotten.core.seats import CONCESSIONS, Concession
from schotten.totten.cards import UNKNOWN, Card, Deck
from schotten.totten.editions import Edition
from schotten.totten.moves import Move, MoveKind

_FACE_DOWN = ("draw", "return")


class Event(NamedTuple):
    """A move, a draw or claim that the rules made, or a concession."""

    seat: int
    kind: str  # a move's kind, or `resign`, `time` or `forfeit`
    card: Card | None = None  # None where another seat drew or returned it
    stone: int | None = None
    target: Card | None = None
    deck: Deck | None = None  # the deck drawn from or returned to
    automatic: bool = False  # nobody was asked, so a record has no line for it
    origin: int | None = None  # the stone that `target` was taken from
    reason: Message | None = None  # why a claim stands
    whole: bool = False  # a concession of the whole match

    @property
    def is_concession(self) -> bool:
        return self.kind in CONCESSIONS

    @property
    def move(self) -> Move:
        """Of an event that is no concession."""
        if self.kind == "draw":
            return Move("draw", deck=self.deck)
        card = self.card or (UNKNOWN[self.deck] if self.deck else None)
        return Move(cast(MoveKind, self.kind), card, self.stone, self.target)

    @property
    def says(self) -> str:
        """The name of its sentence in deeds.ftl; empty if it isn't worth one."""
        if self.whole:
            return "resign-match"
        if self.kind == "strategist" and not self.stone:
            return "strategist-discard"
        return "" if self.kind == "done" else self.kind

    def __str__(self) -> str:
        """Its line in a record; a return that this seat didn't see names the deck instead."""
        if self.is_concession:
            return str(Concession(self.seat, self.kind, self.whole))
        return str(self.move)


# Plays and draws recur from game to game, and looking one up is quicker than building it.
shared_event = cache(Event)


def seen_by(seat: int | None, history: Iterable[Event]) -> tuple[Event, ...]:
    return tuple(
        [
            _from_behind(event) if event.seat != seat and event.kind in _FACE_DOWN else event
            for event in history
        ]
    )


@cache
def _from_behind(event: Event) -> Event:
    return Event(event.seat, event.kind, deck=event.deck, automatic=event.automatic)


def as_dealt(history: Iterable[Event], deck: Deck, size: int, edition: Edition) -> range:
    """The places in a deck, dealt with `size` cards, that hold none that Recruiter put back."""
    is_dealt = [True] * size
    for kind in [event.kind for event in history if event.deck == deck]:
        if kind == "return":
            edition.put_back(is_dealt, False)
        else:
            del is_dealt[0]
    start = is_dealt.index(True) if any(is_dealt) else 0
    return range(start, start + sum(is_dealt))


def move_lines(history: Iterable[Event]) -> list[str]:
    return [_line(event) for event in history if not event.automatic]


# A server writes the whole record again after every move.
_line = lru_cache(maxsize=4096)(Event.__str__)
