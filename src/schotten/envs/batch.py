"""Thousands of games a call, on the compiled engine."""

import copy
import functools
import numbers
import os
from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from schotten.core.chance import Chance
from schotten.core.errors import IllegalMove
from schotten.core.protocols import View
from schotten.core.seats import check_seat
from schotten.envs.encoding import Encoding

if TYPE_CHECKING:
    from schotten.envs.opponents import Opponent

MOST_GAMES, MOST_THREADS = 2**20, 256


class Step(NamedTuple):
    """A row for each game. The arrays are the caller's: no later step changes them."""

    observations: NDArray[np.int8]  # of the player to act, as are the masks
    masks: NDArray[np.int8]
    players: NDArray[np.int64]  # the seat to act
    rewards: NDArray[np.float32]  # for each seat; zeros unless `done`
    done: NDArray[np.bool_]  # this step ended the game, and the first three are of the next one


class _Kernels(Protocol):
    """A game's module in `engine.batch`. An opening is the last arguments of `restart`."""

    def new_games(self, size: int) -> Any: ...
    def to_act(self, games: Any) -> Any: ...
    def opening_at(self, view: Any) -> tuple[Any, ...]: ...
    def restart(self, *arguments: Any, **_: Any) -> None: ...
    def first_illegal(self, games: Any, chosen: Any) -> int: ...
    def play(
        self, games: Any, rngs: Any, chosen: Any, prizes: Any, rewards: Any, done: Any
    ) -> None: ...
    def observe(self, games: Any, observations: Any, masks: Any, players: Any) -> None: ...
    def random_actions(self, games: Any, rng: Any, actions: Any) -> None: ...


@functools.cache
def _helpers(process: int) -> ThreadPoolExecutor:
    """Kept, as starting a thread costs as much as a step. A forked process needs its own."""
    return ThreadPoolExecutor(MOST_THREADS, "schotten-batch")


class Batch(ABC):
    """Made by the `batch` of `totten_v0`, `battle_line_v0` or `rennen_v0`."""

    _engine: _Kernels

    def __init__(
        self,
        encoding: Encoding,
        size: int,
        seed: int | None,
        threads: int,
        opponent: str | None,
        effort: int | None,
        seat: int | None,
    ) -> None:
        for what, number, most in (("size", size, MOST_GAMES), ("threads", threads, MOST_THREADS)):
            if not isinstance(number, numbers.Integral) or not 1 <= number <= most:
                raise ValueError(f"{what} is a whole number from 1 to {most:,}, not {number!r}.")
        if opponent is None and (effort, seat) != (None, None):
            raise ValueError("effort and seat go with an opponent, such as opponent='club'.")
        if seat is not None:
            check_seat(seat, encoding.players)
        self.size, self._seat = int(size), seat
        self._opponent = None if opponent is None else self._load_opponent(opponent, effort)
        self._encoding = encoding
        ends = np.linspace(0, size, min(threads, size) + 1).astype(int)
        self._shares = [slice(start, stop) for start, stop in pairwise(ends)]
        self._games = self._engine.new_games(size)
        self._opening: Any = None
        self._seed(seed)

    @abstractmethod
    def _load_opponent(self, name: str, effort: int | None) -> "Opponent": ...

    @abstractmethod
    def _prizes_for(self, view: Any) -> list[float]: ...

    @abstractmethod
    def _new_deals(self) -> Any:
        """The engine's opening for games under this batch's options."""

    @abstractmethod
    def _engine_moves(self, actions: NDArray[np.int64]) -> NDArray[np.int64]: ...

    def _seed(self, seed: int | None) -> None:
        chance = Chance.from_seed(seed)
        self._rngs = np.array(chance.words("games", self.size), np.uint64).reshape(-1, 1)
        self._chooser = np.array(chance.words("random actions", 1), np.uint64)

    def reset(self, *, seed: int | None = None, view: View | None = None) -> Step:
        """Starts every game anew.

        With a `view`, these games and all that follow them go on from its position, under its
        rules, each with its own deal of the cards that the view doesn't know. Against an
        opponent, the learner then has the seat that is to act in the view.
        """
        encoding = self._encoding
        if view is not None and getattr(view, "game", None) != encoding.game:
            raise TypeError(f"This batch starts from a view of {encoding.name}.")
        if view is not None and view.player is None:
            raise ValueError("That view's game is over: there is nothing to play on from.")
        start = view or encoding.deal(seed=0).view(None)
        lengths = encoding.sizes(start)
        if seed is not None:
            self._seed(seed)
        self._opening = self._engine.opening_at(view) if view else self._new_deals()
        self._lengths = lengths
        self._prizes = np.array(self._prizes_for(start))
        seat = view.player if view else self._seat
        turns = np.arange(self.size) % start.players
        self._learners = turns if seat is None else np.full(self.size, seat)
        step = self._blank_step()
        self._in_shares(functools.partial(self._restart_and_observe, step, ~step.done))
        return step

    def step(self, actions: ArrayLike) -> Step:
        """Makes one move in every game. If any is illegal it raises, and no game changes.

        An opponent then plays until the learner is to act again.
        """
        moves, step = self._checked(np.asarray(actions)), self._blank_step()

        def play(share: slice) -> None:
            self._play(step, moves[share], share)
            self._play_opponent(step, step.done[share], share)
            self._restart_and_observe(step, step.done, share)

        self._in_shares(play)
        return step

    def random_actions(self) -> NDArray[np.int64]:
        """For each game, an action as the bot `random` would choose it."""
        self._check_started()
        actions = np.empty(self.size, np.int64)
        self._engine.random_actions(self._games, self._chooser, actions)
        return actions

    def _checked(self, actions: NDArray[Any]) -> NDArray[np.int64]:
        self._check_started()
        if actions.shape != (self.size,):
            raise ValueError(f"A step takes {self.size} actions, not an array of {actions.shape}.")
        if actions.dtype.kind not in "iu":
            raise TypeError(f"Actions are whole numbers, not {actions.dtype}.")
        count = self._lengths[1]
        unsigned = actions.astype(np.uint64)  # in which a negative number is a very large one
        if unsigned[unsigned.argmax()] >= count:
            game = int(np.argmax(unsigned >= count))
            raise IllegalMove(
                f"In game {game}, there is no action {actions[game]}: they are 0 to {count - 1}."
            )
        moves = self._engine_moves(unsigned.view(np.int64))
        if (game := self._engine.first_illegal(self._games, moves)) >= 0:
            move = self._encoding.moves[actions[game]]
            raise IllegalMove(f"In game {game}, action {actions[game]} ({move}) is illegal.")
        return moves

    def _check_started(self) -> None:
        if self._opening is None:
            raise RuntimeError("The batch has no games yet: call reset() first.")

    def _blank_step(self) -> Step:
        return Step(
            np.empty((self.size, self._lengths[0]), np.int8),
            np.empty((self.size, self._lengths[1]), np.int8),
            np.empty(self.size, np.int64),
            np.zeros((self.size, len(self._prizes)), np.float32),
            np.zeros(self.size, np.bool_),
        )

    def _play(self, step: Step, moves: NDArray[np.int64], share: slice) -> None:
        games, rngs = self._games[share], self._rngs[share]
        self._engine.play(games, rngs, moves, self._prizes, step.rewards[share], step.done[share])

    def _play_opponent(self, step: Step, resting: NDArray[np.bool_], share: slice) -> None:
        """Until the learner is to act in every game that isn't resting. Ending puts one to rest."""
        while self._opponent:
            is_theirs = self._engine.to_act(self._games[share]) != self._learners[share]
            rows = np.flatnonzero(is_theirs & ~resting)
            if not len(rows):
                return
            chosen, moves = np.empty(len(rows), np.int64), np.full(len(resting), -1, np.int64)
            self._opponent.choose(self._games, self._rngs, rows + share.start, chosen)
            moves[rows] = chosen
            self._play(step, moves, share)

    def _restart_and_observe(self, step: Step, chosen: NDArray[np.bool_], share: slice) -> None:
        engine, games = self._engine, self._games[share]
        if np.count_nonzero(chosen[share]):
            engine.restart(games, self._rngs[share], chosen[share], *self._opening)
            if self._opponent:
                # No new game can end before each seat has had a turn, so these have no results.
                unused = step._replace(done=np.zeros_like(step.done))
                self._play_opponent(unused, ~chosen[share], share)
        engine.observe(games, step.observations[share], step.masks[share], step.players[share])

    def _in_shares(self, work: Callable[[slice], None]) -> None:
        own, *others = self._shares
        if not others:
            work(own)
            return
        running = [_helpers(os.getpid()).submit(work, share) for share in others]
        try:
            work(own)
        finally:
            wait(running)
        for share in running:
            share.result()

    def __copy__(self) -> Self:
        return copy.deepcopy(self)
