"""The kernels that bots and coach call, and the arrays and records that each is handed.

Their numbers need no listing, since the annotations say what those are.
"""

import logging
import sys
from pathlib import Path
from typing import Any

import numpy as np

from schotten.engine.compile.wasm import emit
from schotten.engine.rennen import search, sweep, values
from schotten.engine.totten import bridge
from schotten.engine.totten.network import owners
from schotten.engine.totten.network.hand_model import BELIEF, HAND_MODEL
from schotten.engine.totten.network.model import NETWORK
from schotten.engine.totten.rules import playout
from schotten.engine.totten.rules.moves import MOVE_LIST
from schotten.engine.totten.rules.state import STATE
from schotten.engine.totten.search import endgame, ismcts, lookahead
from schotten.engine.totten.search.endgame import SOLVER
from schotten.engine.totten.search.lookahead import WORKSPACE
from schotten.engine.wasm import Layout


def _array(item: Any, axes: int = 1) -> Layout:
    return np.dtype(item), axes


def _records(*dtypes: np.dtype[np.void]) -> list[Layout]:
    return [(dtype, 0) for dtype in dtypes]


RNG, RACE = _array("u8"), _array("i2")
TABLE, SCRATCH, COUNTS = _array("i4", 2), _array("f8", 2), _array("u4", 2)

EXPORTS: dict[Any, list[Layout]] = {
    bridge.rank_sides: _records(STATE),
    playout.step: _records(STATE, MOVE_LIST),
    lookahead.evaluate_moves: _records(STATE, NETWORK, WORKSPACE),
    lookahead.infer_belief: _records(STATE, HAND_MODEL, BELIEF),
    lookahead.play_worlds: [
        *_records(STATE),
        _array("i4"),
        *_records(BELIEF, NETWORK, WORKSPACE),
        _array("f8", 2),
    ],
    owners.guess_owners: [*_records(STATE, NETWORK), _array("f8")],
    endgame.start: _records(SOLVER, STATE),
    endgame.go_on: _records(SOLVER),
    ismcts._grow: [*_records(STATE), _array(ismcts.NODE), _array(bool), RNG],
    sweep.sweep: [RACE, _array("i1", 2), TABLE, TABLE, SCRATCH, SCRATCH],
    values._value_actions: [_array("i2", 2), TABLE, SCRATCH, _array("f8", 3)],
    search._grow: [RACE, _array("i8"), COUNTS, COUNTS, RNG, RACE, _array("i8", 2)],
}

if __name__ == "__main__":
    logging.disable(logging.WARNING)  # the notice about compiling for this machine would mislead
    Path(sys.argv[1]).write_bytes(emit(EXPORTS))
