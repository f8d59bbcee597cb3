"""A reviewed contest, and the sum that explains its result:

    result = opening + luck + rivals' luck - errors + rivals' errors + conceded + remainder

Every figure is a share of one win, and every tuple has an entry per seat. None stands for what
can't be known: the result of an unfinished contest, and whatever depends on an unknown hand.
"""

from collections.abc import Generator, Iterable, Sequence
from dataclasses import asdict, dataclass, fields, replace
from typing import Any, NamedTuple

from schotten.coach.results import Basis
from schotten.core import records
from schotten.core.messages import Message, says
from schotten.core.protocols import AnyMove, Game, View

MISTAKE, BLUNDER = 0.04, 0.10
SUMMED = (
    *("opening", "luck", "rivals_luck", "errors", "rivals_errors"),
    *("conceded", "remainder", "result", "decisions"),
)

Shares = tuple[float, ...]


class Option(NamedTuple):
    """A move, the mover's chance after it, and what it does."""

    move: AnyMove
    win: float
    reason: Message

    def to_dict(self) -> dict[str, Any]:
        return {"move": str(self.move), "win": self.win, **says("reason", self.reason)}


class Explanation(NamedTuple):
    """What a move cost, against the best. The `theme` is one of `themes.THEMES`, or `OTHER`.

    `as_good` has the other moves that the search can't tell from the best. `focus` has the stones,
    or the cards of the track, that `why` speaks of. In Totten, `stones` is the mover's chance of
    each stone after the move that was played, and after the best.
    """

    theme: str
    why: Message
    as_good: tuple[AnyMove, ...] = ()
    stones: tuple[Shares, Shares] | None = None
    focus: tuple[int, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        stones = self.stones and {"played": list(self.stones[0]), "best": list(self.stones[1])}
        return {
            "theme": self.theme,
            **says("why", self.why),
            "as_good": [str(move) for move in self.as_good],
            "stones": stones,
            "focus": list(self.focus),
        }


UNEXPLAINED = dict.fromkeys(("theme", "why", "why_says", "as_good", "stones", "focus"))


class Decision(NamedTuple):
    """`shift` is what choosing `played` over `best` did to each seat's chance.

    A review explains each move that it marks, and `reviews.weigh` any that is worse than the best.
    """

    played: Option
    best: Option
    shift: Shares
    explanation: Explanation | None = None

    @property
    def loss(self) -> float:
        return self.best.win - self.played.win

    @property
    def mark(self) -> str | None:
        return "blunder" if self.loss >= BLUNDER else "mistake" if self.loss >= MISTAKE else None

    def to_dict(self) -> dict[str, Any]:
        return {
            "played": self.played.to_dict(),
            "best": self.best.to_dict(),
            "loss": self.loss,
            "mark": self.mark,
            **(self.explanation.to_dict() if self.explanation else UNEXPLAINED),
        }


class Fortune(NamedTuple):
    """A deal, draw or roll, and what it did to each seat's chance beyond its average."""

    event: Message
    shift: Shares


@dataclass(frozen=True, slots=True)
class Step:
    """One line of the record. `view` and `chances` are from just before it.

    `decision` is None where there was no choice. `conceded` is for a concession. A step that
    isn't `judged` was made from a hand with unknown cards, and has the view of the known seat.
    A mistake that misses the same move as an earlier one `repeats` the step with that index.
    """

    seat: int
    line: str
    view: View
    chances: Shares
    decision: Decision | None = None
    fortune: Fortune | None = None
    conceded: Shares | None = None
    judged: bool = True
    repeats: int | None = None

    @property
    def move(self) -> str:
        """The line, with its dice but without the cards that it drew."""
        return self.line.partition(" = ")[0] if self.view.game == "totten" else self.line

    @property
    def best(self) -> str | None:
        if self.decision:
            return str(self.decision.best.move)
        return self.move if self.judged else None

    @property
    def loss(self) -> float | None:
        return self.decision.loss if self.decision else 0.0 if self.judged else None

    @property
    def mark(self) -> str | None:
        return self.decision.mark if self.decision else None

    @property
    def explanation(self) -> Explanation | None:
        return self.decision.explanation if self.decision and self.mark else None

    @property
    def luck(self) -> float | None:
        return self.fortune.shift[self.seat] if self.fortune else 0.0 if self.judged else None

    def to_dict(self) -> dict[str, Any]:
        return {
            "seat": self.seat,
            "move": self.move,
            "best": self.best,
            "loss": self.loss,
            "mark": self.mark,
            "luck": self.luck,
            "win": list(self.chances),
            **(self.explanation.to_dict() if self.explanation else UNEXPLAINED),
            "repeats": self.repeats,
        }


@dataclass(frozen=True, slots=True)
class Account:
    """One seat's column of the sum. `decisions` counts those with more than one move."""

    opening: float
    luck: float | None
    rivals_luck: float | None
    errors: float | None
    rivals_errors: float | None
    conceded: float
    result: float | None
    decisions: int | None

    @property
    def remainder(self) -> float | None:
        gains = _total([self.opening, self.luck, self.rivals_luck, self.rivals_errors])
        if gains is None or self.errors is None or self.result is None:
            return None
        return self.result - (gains - self.errors + self.conceded)

    @property
    def error_rate(self) -> float | None:
        return None if self.errors is None else self.errors / max(1, self.decisions or 0)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"remainder": self.remainder, "error_rate": self.error_rate}


@dataclass(frozen=True, slots=True)
class Review:
    """`end` is the spectator's view after the last step.

    `unknown` has the seats whose hand is unknown. If another seat has moves that aren't judged,
    `unnamed` is the index of the first step that drew a card without naming it.
    """

    title: Message
    opening: Shares
    steps: tuple[Step, ...]
    result: Shares | None
    end: View
    basis: Basis
    unknown: tuple[int, ...] = ()
    unnamed: int | None = None

    @property
    def course(self) -> list[Shares | None]:
        """Each step's chances, but None while an unnamed draw keeps them from being known."""
        course, is_blind = [], False
        for step in self.steps:
            if step.seat not in self.unknown:
                is_blind = not step.judged
            course.append(None if is_blind else step.chances)
        return course

    @property
    def accounts(self) -> list[Account]:
        return [self._account(seat) for seat in range(len(self.opening))]

    def _account(self, seat: int) -> Account:
        own = [step for step in self.steps if step.seat == seat]
        rivals = [step for step in self.steps if step.seat != seat]

        def luck(steps: Iterable[Step]) -> float:
            return sum((step.fortune.shift[seat] for step in steps if step.fortune), 0.0)

        errors = sum((step.decision.loss for step in own if step.decision), 0.0)
        gifts = sum((step.decision.shift[seat] for step in rivals if step.decision), 0.0)
        unjudged = {*self.unknown, *(step.seat for step in self.steps if not step.judged)}
        is_known, knows_rivals = seat not in unjudged, unjudged <= {seat}
        return Account(
            opening=self.opening[seat],
            luck=luck(own) if is_known else None,
            rivals_luck=luck(rivals) if knows_rivals else None,
            errors=errors if is_known else None,
            rivals_errors=gifts if knows_rivals else None,
            conceded=sum((step.conceded[seat] for step in self.steps if step.conceded), 0.0),
            result=self.result[seat] if self.result else None,
            decisions=sum(step.decision is not None for step in own) if is_known else None,
        )


@dataclass(frozen=True, slots=True)
class GameReview:
    """A review for each round of a match or place of a race; for most games, just one."""

    contests: tuple[Review, ...]

    @property
    def moves(self) -> list[Step]:
        """Here `repeats` counts from the start of the game."""
        moves: list[Step] = []
        for contest in self.contests:
            moves += [
                step if step.repeats is None else replace(step, repeats=len(moves) + step.repeats)
                for step in contest.steps
            ]
        return moves

    @property
    def exact(self) -> bool:
        return all(contest.basis.exact for contest in self.contests)

    def to_dict(self) -> dict[str, Any]:
        """The figures for each seat are summed over the contests."""
        accounts = summed([contest.accounts for contest in self.contests])
        return {
            "moves": [step.to_dict() for step in self.moves],
            **{name: [getattr(account, name) for account in accounts] for name in SUMMED},
            "exact": self.exact,
        }


def summed(contests: Iterable[Sequence[Account]]) -> list[Account]:
    """By seat, from each contest's accounts."""

    def total(column: Sequence[Account], name: str) -> Any:
        return _total([getattr(account, name) for account in column])

    return [
        Account(*(total(column, field.name) for field in fields(Account)))
        for column in zip(*contests, strict=True)
    ]


def _total(terms: list[float | None]) -> float | None:
    known = [term for term in terms if term is not None]
    return sum(known) if len(known) == len(terms) else None


def difference(after: Shares, before: Shares) -> Shares:
    return tuple(new - old for new, old in zip(after, before, strict=True))


# It pauses with the share that is done, so that whoever drives it can show that, or give up.
Reviewing = Generator[float, None, Review]


class Contest(NamedTuple):
    """A part of a game with a winner of its own: a round of a match, or a place in a race.

    `start` is the game before the record's `lines`. With a seat as `only`, just its decisions
    are judged, and luck isn't worked out.
    """

    title: Message
    start: Any
    lines: Sequence[str]
    only: int | None = None


def play_line(game: Game, line: str) -> None:
    records.replay(game, [records.Line(1, line)])
