"""Schotten Rennen for learners. Action number `n` is the move `MOVES[n]`, in every variant."""

from typing import TYPE_CHECKING, Any, cast

import numpy as np
from numpy.typing import NDArray

from schotten.core.errors import IllegalMove
from schotten.core.extras import require
from schotten.engine.batch import rennen as kernels
from schotten.engine.rennen.state import ACTION_OF, MOVES
from schotten.envs.batch import Batch
from schotten.envs.encoding import prizes
from schotten.envs.rennen_encoding import RennenEncoding
from schotten.rennen import Move, View
from schotten.rennen.box import BOX
from schotten.rennen.moves import parse_move

if TYPE_CHECKING:
    from schotten.envs.aec import TurnEnv
    from schotten.envs.opponents import Opponent

__all__ = ["MOVES", "action_mask", "action_of", "batch", "env", "observe", "parts", "raw_env"]

observe = RennenEncoding.observe
action_mask = RennenEncoding.mask
parts = RennenEncoding.parts


def action_of(move: Move | str) -> int:
    """The number of a move, or of its text. Any dice that it gives are left out."""
    if (action := ACTION_OF.get(parse_move(str(move)).without_dice())) is None:
        raise IllegalMove(f"'{move}' is legal in no race, so it has no number.")
    return action


def env(*, render_mode: str | None = None, **options: Any) -> "TurnEnv":
    """A PettingZoo environment. The options are those of `rennen.Game`."""
    require("pettingzoo", "envs")
    from schotten.envs.aec import TurnEnv

    return TurnEnv(RennenEncoding(**options), render_mode)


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
    """`size` races that are stepped together. The options are those of `rennen.Game`.

    `opponent`, a built-in bot's name, plays all but one seat of each. The learner's seat goes round
    the table from row to row, unless `seat` fixes it.
    """
    return _RennenBatch(RennenEncoding(**options), size, seed, threads, opponent, effort, seat)


class _RennenBatch(Batch):
    _engine = kernels

    def _load_opponent(self, name: str, effort: int | None) -> "Opponent":
        from schotten.envs.opponents import RennenOpponent  # slow to import

        return RennenOpponent(name, effort)

    def _prizes_for(self, view: View) -> list[float]:
        return prizes(view.players, view.places)

    def _new_deals(self) -> Any:
        view, given = cast(View, self._encoding.deal(seed=0).view(None)), self._encoding.options.get
        draws_reds = given("pro") and given("reds") is None
        return kernels.opening_at(view, given("track") is None, BOX.red if draws_reds else ())

    def _engine_moves(self, actions: NDArray[np.int64]) -> NDArray[np.int64]:
        return actions
