"""Records that hold megabytes of tables, and so are kept for the next move."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from schotten.engine.primitives.records import Record, new_record


@contextmanager
def borrowed(free: list[Record], layout: np.dtype[np.void]) -> Iterator[Record]:
    """One of `free`, or a new one, which no other thread gets meanwhile."""
    try:
        record = free.pop()
    except IndexError:
        record = new_record(layout)
    try:
        yield record
    finally:
        free.append(record)
