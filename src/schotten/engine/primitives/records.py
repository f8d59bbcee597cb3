"""NumPy records on the machine's stack, so that a search allocates nothing.

Compiled code passes a record by address, as C passes a struct. One that is made here lives until
the function that made it returns, so it must never be returned.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from schotten.engine.primitives import primitive

Record = Any

CACHE_LINE = 64


def new_records(layout: np.dtype[np.void], length: int) -> NDArray[np.void]:
    """Zeroed records for Python to hand to kernels, aligned for vector loads."""
    size = length * layout.itemsize
    memory = np.zeros(size + CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % CACHE_LINE
    return memory[start : start + size].view(layout)


def new_record(layout: np.dtype[np.void]) -> Record:
    return new_records(layout, 1)[0]


@primitive
def local(layout: np.dtype[np.void]) -> Record:
    """An uninitialised record."""


@primitive
def copy_of(record: Record) -> Record: ...


@primitive
def overwrite(target: Record, source: Record) -> None: ...
