# mypy: disable-error-code="empty-body"
"""Four players' chances of winning, held in one vector register.

Stored, they are a row of four 32-bit whole numbers in which CERTAIN is a sure win. That is as
small as single precision, and still resolves a billionth.
"""

from typing import NewType

import numpy as np
from numpy.typing import NDArray

from schotten.engine.primitives import primitive

CERTAIN = 1 << 30
LANES = 4

Chances = NewType("Chances", object)
Table = NDArray[np.int32]
Scratch = NDArray[np.float64]


@primitive
def load(array: Table | Scratch, row: int) -> Chances:
    """From a contiguous array of four columns."""


@primitive
def store(scratch: Scratch, row: int, chances: Chances) -> None: ...


@primitive
def own(chances: Chances) -> float:
    """The first lane, which is the deciding player's own chance."""


@primitive
def shift(total: Chances, share: float, to: Chances, instead_of: Chances) -> Chances:
    """`total + share * (to - instead_of)`."""


@primitive
def better(first: Chances, second: Chances) -> Chances:
    """Whichever has the higher first lane; the first of the two in a tie."""
