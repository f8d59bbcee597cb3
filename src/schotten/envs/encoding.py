"""What every environment needs of a game: its moves and views as numbers, and its rewards."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from schotten.core.errors import IllegalMove
from schotten.core.protocols import AnyMove, Game
from schotten.engine.batch.layout import Layout

Vector = NDArray[np.int8]

# An opponent's. An effort, not a time, so that a seeded game is the same on any machine.
DEFAULT_EFFORT = 1000


class Encoding(ABC):
    """A game with its options. It holds no position, so it can be shared."""

    game: ClassVar[str]
    name: ClassVar[str]  # of the game or its edition
    layout: ClassVar[Layout]
    lengths: ClassVar[tuple[int, ...]]  # that an observation can have
    moves: ClassVar[Sequence[AnyMove]]
    numbers: ClassVar[dict[AnyMove, int]]

    def __init__(self, **options: Any) -> None:
        if "seed" in options:
            raise TypeError("An environment takes its seed in reset(seed=...).")
        self.options = options
        view = self.deal(seed=0).view(0)  # which checks the options
        self.players = view.players
        self.size, self.actions = self.sizes(view)

    @abstractmethod
    def deal(self, seed: int | None) -> Game: ...

    @classmethod
    @abstractmethod
    def sizes(cls, view: Any) -> tuple[int, int]:
        """The lengths of an observation and of a mask, under this view's rules."""

    @classmethod
    @abstractmethod
    def observe(cls, view: Any) -> Vector: ...

    @staticmethod
    @abstractmethod
    def rewards(view: Any) -> list[float]:
        """Each seat's, for a game that is over. They add up to 0."""

    @classmethod
    def mask(cls, view: Any) -> Vector:
        check_view(view, cls.game)
        mask, numbers = bytearray(cls.sizes(view)[1]), cls.numbers
        for move in view.legal_moves():
            mask[numbers[move]] = 1
        return np.frombuffer(mask, np.int8)

    @classmethod
    def parts(cls, observations: ArrayLike) -> dict[str, NDArray[Any]]:
        """The parts of one observation or of many, by name, each in its own shape."""
        if isinstance(observations, Mapping):
            raise TypeError('This takes an array: of PettingZoo\'s, pass the entry "observation".')
        flat = np.asarray(observations)
        if flat.ndim == 0 or flat.shape[-1] not in cls.lengths:
            lengths = " or ".join(f"{length:,}" for length in cls.lengths)
            raise ValueError(
                f"An observation of {cls.name} has {lengths} entries, not the shape {flat.shape}."
            )
        return cls.layout.split(flat)

    def highs(self) -> Vector:
        return self.layout.highs()[: self.size]

    def move(self, action: Any) -> AnyMove:
        try:
            number = operator.index(action)
        except TypeError:
            raise TypeError(f"An action is a whole number, not {type(action).__name__}.") from None
        if not 0 <= number < self.actions:
            raise IllegalMove(f"There is no action {number}: they are 0 to {self.actions - 1}.")
        return self.moves[number]

    def play(self, game: Game, action: Any) -> None:
        """Raises `IllegalMove`, and changes nothing, unless the action is in the mask."""
        move = self.move(action)
        try:
            self.check_listed(game, move)
            game.play(move)
        except IllegalMove as fault:
            raise IllegalMove(f"Action {action} ({move}) is illegal. {fault}") from None

    @staticmethod  # noqa: B027
    def check_listed(game: Any, move: AnyMove) -> None:
        """For a game whose `play` takes more than its `legal_moves` lists."""


def prizes(players: int, places: bool = False) -> list[float]:
    """The reward for each place, from the first."""
    if places:
        return [1 - 2 * place / (players - 1) for place in range(players)]
    return [1.0] + [-1 / (players - 1)] * (players - 1)


def check_view(view: Any, game: str) -> None:
    if getattr(view, "game", None) != game:
        raise TypeError(f"This takes a view of {game}, as game.view(seat) gives.")


def seat_of(view: Any, game: str) -> int:
    check_view(view, game)
    if view.seat is None:
        raise ValueError("An observation is made from a seat's view, not a spectator's.")
    return int(view.seat)
