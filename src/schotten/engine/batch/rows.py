"""A batch's output has a row for each game."""

import numpy as np
from numpy.typing import NDArray

from schotten.engine.decorators import inlined

Rows = NDArray[np.int8]


@inlined
def cleared(row: Rows) -> Rows:
    """Zeroing a row just before it is filled fetches it from memory only once."""
    for place in range(len(row)):
        row[place] = 0
    return row
