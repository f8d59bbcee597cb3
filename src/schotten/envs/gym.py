"""Either game as a Gymnasium environment: one seat, against bots."""

import copy
from typing import Any, ClassVar, Self

import gymnasium
import numpy as np
from gymnasium import spaces

from schotten import bots
from schotten.bots.asking import ask
from schotten.core.errors import IllegalMove
from schotten.core.protocols import Bot, View
from schotten.core.seats import check_seat
from schotten.envs.encoding import DEFAULT_EFFORT, Encoding, Vector
from schotten.envs.episodes import RENDER_MODES, Episodes
from schotten.envs.rennen_encoding import RennenEncoding
from schotten.envs.totten_encoding import BattleLineEncoding, TottenEncoding

ILLEGAL_ACTION_REWARD = -1.0


class SeatEnv(gymnasium.Env[Vector, Any]):
    """`opponent`, a built-in bot's name or any bot, plays every other seat.

    Without a `seat`, each episode draws one. The other keywords are the game's.
    """

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 2}  # noqa: RUF012
    encoding: ClassVar[type[Encoding]]

    def __init__(
        self,
        *,
        opponent: str | Bot = "club",
        seat: int | None = None,
        effort: int | None = None,
        seconds: float | None = None,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        encoding = self.encoding(**options)
        if seat is not None:
            check_seat(seat, encoding.players)
        if isinstance(opponent, type):
            raise TypeError(f"The opponent is a bot, not its class: pass {opponent.__name__}().")
        if not isinstance(opponent, str | Bot):
            raise TypeError("The opponent is a built-in bot's name, or an object with `choose`.")
        self._episodes = Episodes(encoding, render_mode)
        self._opponent, self._fixed_seat, self._seat = opponent, seat, 0
        self._effort = DEFAULT_EFFORT if effort is None and seconds is None else effort
        self._seconds = seconds
        self._bot = self._load_opponent()
        self._has_ended = False
        self.render_mode = render_mode
        self.observation_space = spaces.Box(0, encoding.highs(), dtype=np.int8)
        self.action_space = spaces.Discrete(encoding.actions)

    def _load_opponent(self) -> Bot:
        if not isinstance(self._opponent, str):
            return self._opponent
        seed = self._episodes.seed_for("opponent")
        return bots.load(self._opponent, seed=seed, effort=self._effort, seconds=self._seconds)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Vector, dict[str, Any]]:
        super().reset(seed=seed)
        self._episodes.start(seed)
        drawn = int(self.np_random.integers(self._episodes.encoding.players))
        self._seat = drawn if self._fixed_seat is None else int(self._fixed_seat)
        self._bot = self._load_opponent()
        self._play_opponents()
        return self._report(self.view())

    def step(self, action: Any) -> tuple[Vector, float, bool, bool, dict[str, Any]]:
        game, encoding = self._episodes.game, self._episodes.encoding
        if self._has_ended:
            raise RuntimeError("The episode is over: call reset() for another.")
        try:
            encoding.play(game, action)
        except IllegalMove as fault:
            # Gymnasium's checker, like most of its learners, takes no notice of masks.
            game.concede(self._seat, "forfeit")
            self._has_ended = True
            observation, info = self._report(self.view())
            return observation, ILLEGAL_ACTION_REWARD, True, False, info | {"illegal": str(fault)}
        self._play_opponents()
        view = self.view()
        observation, info = self._report(view)
        reward = encoding.rewards(view)[self._seat] if game.is_over else 0.0
        return observation, reward, game.is_over, False, info

    def _play_opponents(self) -> None:
        game = self._episodes.game
        # If the bot raises, or is interrupted, the next action must not be played in its seat.
        self._has_ended = True
        while game.player not in (None, self._seat):
            game.play(ask(self._bot, game.view(game.player)))
        self._has_ended = game.is_over

    def _report(self, view: View) -> tuple[Vector, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        return self.encoding.observe(view), {"action_mask": self._mask(view), "seat": self._seat}

    def _mask(self, view: View) -> Vector:
        mask = self.encoding.mask(view)
        return np.zeros_like(mask) if self._has_ended else mask

    def action_masks(self) -> Vector:
        """1 for each legal action."""
        return self._mask(self.view())

    def view(self) -> View:
        """What the learner's seat may know, as a bot takes it."""
        return self._episodes.game.view(self._seat)

    def record(self) -> str:
        """The game as text, hidden cards included."""
        return self._episodes.game.record()

    def render(self) -> Any:
        """The board as the learner sees it."""
        return self._episodes.render(self.render_mode, self._seat)

    def __copy__(self) -> Self:
        return copy.deepcopy(self)


class TottenEnv(SeatEnv):
    encoding = TottenEncoding


class BattleLineEnv(SeatEnv):
    encoding = BattleLineEncoding


class RennenEnv(SeatEnv):
    encoding = RennenEncoding
