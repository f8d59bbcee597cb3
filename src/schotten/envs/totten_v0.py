"""Schotten Totten for learners. Action number `n` is the move `MOVES[n]`, in every variant."""

import functools
from typing import TYPE_CHECKING, Any, cast

import numpy as np
from numpy.typing import NDArray

from schotten.core.errors import IllegalMove
from schotten.core.extras import require
from schotten.engine.batch import totten as kernels
from schotten.engine.totten.bridge import MOVE_NUMBERS
from schotten.envs.batch import Batch
from schotten.envs.encoding import prizes
from schotten.envs.totten_encoding import MOVES, TottenEncoding
from schotten.totten import Move, View
from schotten.totten.moves import as_move

if TYPE_CHECKING:
    from schotten.envs.aec import TurnEnv
    from schotten.envs.opponents import Opponent

__all__ = ["MOVES", "action_mask", "action_of", "batch", "env", "observe", "parts", "raw_env"]

observe = TottenEncoding.observe
action_mask = TottenEncoding.mask
parts = TottenEncoding.parts


def action_of(move: Move | str) -> int:
    """The number of a move, or of its text."""
    if (action := TottenEncoding.numbers.get(as_move(move))) is None:
        raise IllegalMove(f"'{move}' is legal in no game, so it has no number.")
    return action


def env(*, render_mode: str | None = None, **options: Any) -> "TurnEnv":
    """A PettingZoo environment. The options are those of `totten.Game`, and `rounds`."""
    require("pettingzoo", "envs")
    from schotten.envs.aec import TurnEnv

    return TurnEnv(TottenEncoding(**options), render_mode)


raw_env = env  # PettingZoo's name for an environment with no wrappers


def batch(
    size: int,
    *,
    seed: int | None = None,
    threads: int = 1,
    opponent: str | None = None,
    effort: int | None = None,
    seat: int | None = None,
    **options: Any,
) -> Batch:
    """`size` games that are stepped together. The options are those of `totten.Game`.

    `opponent`, a built-in bot's name, plays all but one seat of each. The learner's seat goes round
    the table from row to row, unless `seat` fixes it.
    """
    if options.get("rounds") is not None:
        raise ValueError("A batch plays single rounds, not matches.")
    return _TottenBatch(TottenEncoding(**options), size, seed, threads, opponent, effort, seat)


class _TottenBatch(Batch):
    _engine = kernels

    def _load_opponent(self, name: str, effort: int | None) -> "Opponent":
        from schotten.envs.opponents import TottenOpponent  # slow to import

        return TottenOpponent(name, effort)

    def _prizes_for(self, view: View) -> list[float]:
        return prizes(view.players)

    def _new_deals(self) -> Any:
        return kernels.opening_like(cast(View, self._encoding.deal(seed=0).view(None)))

    def _engine_moves(self, actions: NDArray[np.int64]) -> NDArray[np.int64]:
        return _engine_numbers()[actions]


@functools.cache
def _engine_numbers() -> NDArray[np.int64]:
    return np.array([MOVE_NUMBERS[move] for move in MOVES], np.int64)
