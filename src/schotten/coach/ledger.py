"""A reviewed contest, and the sum that explains its result:

    result = opening + luck + rivals' luck - errors + rivals' errors + conceded + remainder

Every figure is a share of one win, and every tuple has an entry per seat.
"""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from schotten.coach.results import Basis
from schotten.core.messages import Message, says
from schotten.core.protocols import AnyMove, View

MISTAKE, BLUNDER = 0.04, 0.10

Shares = tuple[float, ...]


class Option(NamedTuple):
    """A move, the mover's chance after it, and what it does."""

    move: AnyMove
    win: float
    reason: Message

    def to_dict(self) -> dict[str, Any]:
        return {"move": str(self.move), "win": self.win, **says("reason", self.reason)}


class Decision(NamedTuple):
    """`shift` is what choosing `played` over `best` did to each seat's chance."""

    played: Option
    best: Option
    shift: Shares

    @property
    def loss(self) -> float:
        return self.best.win - self.played.win

    @property
    def mark(self) -> str | None:
        return "blunder" if self.loss >= BLUNDER else "mistake" if self.loss >= MISTAKE else None


class Fortune(NamedTuple):
    """A deal, draw or roll, and what it did to each seat's chance beyond its average."""

    event: Message
    shift: Shares


@dataclass(frozen=True, slots=True)
class Step:
    """One line of the record. `view` and `chances` are from just before it.

    `decision` is None where there was no choice. `conceded` is for a concession.
    """

    seat: int
    line: str
    view: View
    chances: Shares
    decision: Decision | None = None
    fortune: Fortune | None = None
    conceded: Shares | None = None

    def to_dict(self) -> dict[str, Any]:
        decision, fortune = self.decision, self.fortune
        return {
            "seat": self.seat,
            "move": self.line,
            "best": str(decision.best.move) if decision else self.line,
            "loss": decision.loss if decision else 0.0,
            "mark": decision.mark if decision else None,
            "luck": fortune.shift[self.seat] if fortune else 0.0,
            "win": list(self.chances),
        }


@dataclass(frozen=True, slots=True)
class Account:
    """One seat's column of the sum. `decisions` counts those with more than one move."""

    opening: float
    luck: float
    rivals_luck: float
    errors: float
    rivals_errors: float
    conceded: float
    result: float
    decisions: int

    @property
    def remainder(self) -> float:
        luck, skill = self.luck + self.rivals_luck, self.rivals_errors - self.errors
        return self.result - (self.opening + luck + skill + self.conceded)

    @property
    def error_rate(self) -> float:
        return self.errors / max(1, self.decisions)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"remainder": self.remainder, "error_rate": self.error_rate}


@dataclass(frozen=True, slots=True)
class Review:
    """`end` is the spectator's view after the last step. `unexplained` says what remains."""

    title: Message
    opening: Shares
    steps: tuple[Step, ...]
    result: Shares
    end: View
    basis: Basis
    unexplained: Message

    @property
    def accounts(self) -> list[Account]:
        return [self._account(seat) for seat in range(len(self.result))]

    def _account(self, seat: int) -> Account:
        own = [step for step in self.steps if step.seat == seat]
        rivals = [step for step in self.steps if step.seat != seat]

        def luck(steps: Iterable[Step]) -> float:
            return sum((step.fortune.shift[seat] for step in steps if step.fortune), 0.0)

        return Account(
            opening=self.opening[seat],
            luck=luck(own),
            rivals_luck=luck(rivals),
            errors=sum((step.decision.loss for step in own if step.decision), 0.0),
            rivals_errors=sum((s.decision.shift[seat] for s in rivals if s.decision), 0.0),
            conceded=sum((step.conceded[seat] for step in self.steps if step.conceded), 0.0),
            result=self.result[seat],
            decisions=sum(step.decision is not None for step in own),
        )


def difference(after: Shares, before: Shares) -> Shares:
    return tuple(new - old for new, old in zip(after, before, strict=True))
