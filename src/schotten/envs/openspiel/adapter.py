"""OpenSpiel's game, state and observer, around a `Table` that knows one of our games."""

import copy
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar, NoReturn, Self

import numpy as np
import pyspiel

from schotten.core.errors import IllegalMove
from schotten.core.protocols import AnyMove, Game
from schotten.envs.encoding import Encoding

Sampler = Callable[[], float]


def _no_information_tensor(*arguments: Any, **named: Any) -> NoReturn:
    """As OpenSpiel's C++ games refuse it. For a Python game it would give an empty one."""
    raise pyspiel.SpielError(
        "This game has no information state tensor: "
        "use observation_tensor, or information_state_string for perfect recall."
    )


class Table(ABC):
    """A game whose chance is named from outside.

    A move that needs cards or dice waits as `pending` until chance has `named` them all. So does
    the deal, before there is a game.
    """

    outcome_names: Sequence[str]

    def __init__(self, encoding: Encoding) -> None:
        self.encoding = encoding
        self.game: Any = None
        self.pending: AnyMove = None
        self.named: tuple[int, ...] = ()

    def __deepcopy__(self, memo: object) -> Self:
        """OpenSpiel clones a state so. Only the game is ever changed in place."""
        twin = copy.copy(self)
        twin.game = self.game and self.game.copy()
        return twin

    @property
    def is_chance(self) -> bool:
        return self.game is None or self.pending is not None

    def legal_moves(self) -> Sequence[AnyMove]:
        game: Game = self.game
        return game.legal_moves()

    @abstractmethod
    def outcomes(self) -> Iterable[int]:
        """What chance may name next, each as often as it is likely."""

    @abstractmethod
    def decide(self, move: AnyMove) -> None:
        """Makes a legal move, or leaves it pending."""

    @abstractmethod
    def name(self, outcome: int) -> None: ...

    @abstractmethod
    def describe(self, seat: int | None, with_history: bool) -> str:
        """What a seat knows, or with None what everybody does."""


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    title: ClassVar[str]
    encoding: ClassVar[type[Encoding]]
    information: ClassVar[Any]
    most_players: ClassVar[int]
    defaults: ClassVar[dict[str, Any]]

    information_state_tensor_shape = information_state_tensor_size = _no_information_tensor

    def __init__(self, params: dict[str, Any], blank: Table, moves: int, chances: int) -> None:
        """`moves` and `chances` are the most that a game can have of each."""
        info = pyspiel.GameInfo(
            num_distinct_actions=blank.encoding.actions,
            max_chance_outcomes=len(blank.outcome_names),
            num_players=blank.encoding.players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=moves,
        )
        self.blank, self._chances = blank, chances
        super().__init__(self.game_type(), info, params)

    @classmethod
    def game_type(cls) -> Any:
        return pyspiel.GameType(
            short_name=f"schotten_{cls.encoding.name}",
            long_name=cls.title,
            dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
            chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
            information=cls.information,
            utility=pyspiel.GameType.Utility.ZERO_SUM,
            reward_model=pyspiel.GameType.RewardModel.TERMINAL,
            max_num_players=cls.most_players,
            min_num_players=2,
            provides_information_state_string=True,
            provides_information_state_tensor=False,
            provides_observation_string=True,
            provides_observation_tensor=True,
            parameter_specification=cls.defaults,
        )

    @classmethod
    def register(cls) -> None:
        pyspiel.register_game(cls.game_type(), cls)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.get_parameters(),)

    def max_chance_nodes_in_history(self) -> int:
        return self._chances

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "Observer":
        if isinstance(kind, dict):  # OpenSpiel leaves out the kind where it means the default
            kind, params = None, kind
        if params:
            raise ValueError(f"This game's observers take no parameters, unlike {params}.")
        return Observer(
            self.blank.encoding, kind or pyspiel.IIGObservationType(perfect_recall=False)
        )


class SpielState(pyspiel.State):  # type: ignore[misc]
    information_state_tensor = _no_information_tensor

    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.table = copy.deepcopy(game.blank)

    def current_player(self) -> int:
        if self.table.is_chance:
            return int(pyspiel.PlayerId.CHANCE)
        player = self.table.game.player
        return int(pyspiel.PlayerId.TERMINAL if player is None else player)

    def is_terminal(self) -> bool:
        return not self.table.is_chance and self.table.game.is_over

    def _legal_actions(self, player: int) -> list[int]:
        numbers = self.table.encoding.numbers
        return sorted([numbers[move] for move in self.table.legal_moves()])

    def chance_outcomes(self) -> list[tuple[int, float]]:
        counts = Counter(self.table.outcomes() if self.table.is_chance else ())
        total = counts.total()
        return [(outcome, counts[outcome] / total) for outcome in sorted(counts)]

    def _apply_action(self, action: int) -> None:
        table = self.table
        if table.is_chance:
            if action not in table.outcomes():
                raise IllegalMove(f"Chance has no outcome {action} here.")
            table.name(action)
        elif (move := table.encoding.move(action)) in table.legal_moves():
            table.decide(move)
        else:
            raise IllegalMove(f"Action {action} ({move}) is illegal here.")

    def _action_to_string(self, player: int, action: int) -> str:
        if player != pyspiel.PlayerId.CHANCE:
            return str(self.table.encoding.move(action))
        if action not in range(len(self.table.outcome_names)):
            raise IllegalMove(f"Chance has no outcome {action}.")
        return self.table.outcome_names[action]

    def returns(self) -> list[float]:
        encoding = self.table.encoding
        if not self.is_terminal():
            return [0.0] * encoding.players
        return encoding.rewards(self.table.game.view(None))

    def resample_from_infostate(self, player: int, sampler: Sampler) -> "SpielState":
        """Where nothing is hidden, the state itself."""
        twin: SpielState = self.clone()
        return twin

    def __str__(self) -> str:
        """The game's record, which `schotten.loads` reads; what is still pending is a comment."""
        table = self.table
        record = table.game.record() if table.game else ""
        if not table.is_chance:
            return record
        named = [table.outcome_names[outcome] for outcome in table.named]
        return f"{record}# {table.pending or 'deal'}: {' '.join(named)}\n"


class Observer:
    """Only a seat's plain observation has a tensor; every kind has a string."""

    def __init__(self, encoding: Encoding, kind: Any) -> None:
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise ValueError("An observer sees what is public, with or without one seat's cards.")
        self._is_seats = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self._with_history = kind.perfect_recall
        has_tensor = self._is_seats and not self._with_history
        self.tensor = np.zeros(encoding.size, np.float32) if has_tensor else None
        self.dict = {} if self.tensor is None else encoding.layout.split(self.tensor)

    def set_from(self, state: SpielState, player: int) -> None:
        """All zeros during the deal, and the position before a move that is pending."""
        if self.tensor is not None:
            game = state.table.game
            self.tensor[:] = state.table.encoding.observe(game.view(player)) if game else 0

    def string_from(self, state: SpielState, player: int) -> str:
        return state.table.describe(player if self._is_seats else None, self._with_history)
