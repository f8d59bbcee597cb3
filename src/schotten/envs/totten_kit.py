"""What `totten_v0` and `battle_line_v0` offer, for either edition."""

import functools
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, cast

import numpy as np
from numpy.typing import NDArray

from schotten.core.errors import IllegalMove
from schotten.core.extras import require
from schotten.engine.batch import totten as kernels
from schotten.engine.totten.bridge import MOVE_NUMBERS
from schotten.envs.batch import Batch
from schotten.envs.encoding import Encoding, prizes
from schotten.envs.totten_encoding import EditionEncoding
from schotten.totten import Move, View
from schotten.totten.moves import as_move

if TYPE_CHECKING:
    from schotten.envs.aec import TurnEnv
    from schotten.envs.opponents import Opponent


@dataclass(frozen=True, slots=True)
class Kit:
    encoding: type[EditionEncoding]

    def action_of(self, move: Move | str) -> int:
        """The number of a move, or of its text."""
        move = as_move(move)
        for card in filter(None, (move.card, move.target)):
            self.encoding.edition.check_has(card)
        if (action := self.encoding.numbers.get(move)) is None:
            raise IllegalMove(f"'{move}' is legal in no game, so it has no number.")
        return action

    def env(self, *, render_mode: str | None = None, **options: Any) -> "TurnEnv":
        """A PettingZoo environment. The options are those of `totten.Game`, and `rounds`."""
        require("pettingzoo", "envs")
        from schotten.envs.aec import TurnEnv

        return TurnEnv(self.encoding(**options), render_mode)

    def batch(
        self,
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

        `opponent`, a built-in bot's name, plays all but one seat of each. The learner's seat goes
        round the table from row to row, unless `seat` fixes it.
        """
        if options.get("rounds") is not None:
            raise ValueError("A batch plays single rounds, not matches.")
        return _TottenBatch(self.encoding(**options), size, seed, threads, opponent, effort, seat)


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
        return _engine_numbers(type(self._encoding))[actions]


@functools.cache
def _engine_numbers(encoding: type[Encoding]) -> NDArray[np.int64]:
    return np.array([MOVE_NUMBERS[move] for move in encoding.moves], np.int64)
