"""Odds and hints for either game, judged from a view and so from what its seat may know.

A game takes part through a module `coach/GAME/advice.py` that fits `Adviser`.
"""

import importlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Protocol, cast

from schotten.bots.budget import Budget
from schotten.core.protocols import AnyMove, Game, View

DEFAULT_SECONDS = 0.75
# A hint gives a reason for this many of the best moves.
EXPLAINED = 5

# Told the name of the present stage of a long piece of work, and the share of it that is done.
Progress = Callable[[str, float], None]


class NoAdvice(ValueError):
    """There is nothing to judge, or nothing to judge it from. The message is for the player."""


@dataclass(frozen=True, slots=True)
class Basis:
    """How far figures can be trusted: `text` says so in a sentence.

    `gain` is the most that a best response could add to a player's chance, where it was measured.
    """

    exact: bool
    text: str
    gain: float | None = None

    def to_dict(self) -> dict[str, Any]:
        return {"exact": self.exact, "basis": self.text, "gain": self.gain}


@dataclass(frozen=True, slots=True)
class Odds:
    """`win` is each seat's chance of winning.

    Where others play on after a win, `place` is the best place left, and `next_place` each seat's
    chance of it.
    """

    win: tuple[float, ...]
    basis: Basis
    place: int = field(default=1, kw_only=True)
    next_place: tuple[float, ...] = field(default=(), kw_only=True)

    def to_dict(self) -> dict[str, Any]:
        places = {"place": self.place, "next_place": list(self.next_place)}
        return {"win": list(self.win), **(places if self.next_place else {})} | self.basis.to_dict()


class RatedMove(NamedTuple):
    move: AnyMove
    win: float


@dataclass(frozen=True, slots=True)
class Hint:
    """Every legal move, best first, with the mover's chance of `place`: the best place left."""

    moves: tuple[RatedMove, ...]
    basis: Basis
    place: int = 1
    reasons: Mapping[AnyMove, str] = field(default_factory=dict)

    @classmethod
    def ranking(cls, chances: dict[AnyMove, float], basis: Basis, place: int = 1) -> "Hint":
        """Equal moves keep their order."""
        moves = sorted(map(RatedMove._make, chances.items()), key=lambda rated: -rated.win)
        return cls(tuple(moves), basis, place)

    def to_dict(self) -> dict[str, Any]:
        moves = [
            {"move": str(move), "win": win, "reason": self.reasons.get(move)}
            for move, win in self.moves
        ]
        return {"moves": moves, "place": self.place} | self.basis.to_dict()


class Adviser(Protocol):
    """`odds` and `hint` get a game that isn't over, and `hint` the view of the seat to act."""

    # The longest that the command line takes when it is given no limit.
    PATIENT_SECONDS: float

    def left_open(self, game: Any) -> str | None:
        """If the game's record leaves out what the player to act would know: what to add."""

    def odds(self, view: Any, budget: Budget, progress: Progress | None) -> Odds: ...

    def hint(self, view: Any, budget: Budget, progress: Progress | None) -> Hint: ...

    def reason(self, view: Any, move: AnyMove) -> str:
        """What a legal move does, in a sentence."""


def adviser(game: str) -> Adviser:
    return cast(Adviser, importlib.import_module(f"{__package__}.{game}.advice"))


def view_to_judge(game: Game) -> View:
    """The view of the player to act, unless the record that the game came from leaves it open."""
    view = game.view(game.player)
    if not game.is_over and (missing := adviser(view.game).left_open(game)):
        raise NoAdvice(missing)
    return view


def odds(
    view: View,
    *,
    seconds: float | None = None,
    effort: int | None = None,
    threads: int = 1,
    progress: Progress | None = None,
) -> Odds:
    """Each seat's chance of winning. The limits are a bot's: see `bots.load`."""
    if view.player is None:
        won = tuple(float(seat == view.winner) for seat in range(view.players))
        return Odds(won, Basis(True, "The game is over."))
    return adviser(view.game).odds(view, _budget(seconds, effort, threads), progress)


def hint(
    view: View,
    *,
    seconds: float | None = None,
    effort: int | None = None,
    threads: int = 1,
    progress: Progress | None = None,
) -> Hint:
    """The moves of the player to act, best first."""
    if view.player is None:
        raise NoAdvice("The game is over, so there is no move to suggest.")
    if view.seat != view.player:
        raise NoAdvice("A hint is for the player whose turn it is.")
    coach = adviser(view.game)
    ranked = coach.hint(view, _budget(seconds, effort, threads), progress)
    reasons = {move: coach.reason(view, move) for move, _ in ranked.moves[:EXPLAINED]}
    return replace(ranked, reasons=reasons)


def _budget(seconds: float | None, effort: int | None, threads: int) -> Budget:
    """Always the same seed, so that the same question gets the same answer."""
    return Budget(0, DEFAULT_SECONDS if seconds is None else seconds, effort, threads)
