"""NumPy records on the machine's stack, so that a search allocates nothing.

Compiled code passes a record by address, as C passes a struct. One that is made here lives until
the function that made it returns, so it must never be returned.
"""

from collections.abc import Callable
from typing import Any, cast

import numpy as np
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray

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


def _allocate(context: Any, builder: Any, record: Any) -> Any:
    with builder.goto_entry_block():
        address = builder.alloca(context.get_data_type(record))
    address.align = CACHE_LINE
    return address


def _copy(builder: Any, record: Any, target: Any, source: Any) -> None:
    cgutils.raw_memcpy(builder, target, source, cgutils.intp_t(record.size), 1)


def _local(_typing: Any, layout: Any) -> Any:
    return layout.dtype(layout), lambda context, builder, *_: _allocate(
        context, builder, layout.dtype
    )


def _copy_of(_typing: Any, record: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        address = _allocate(context, builder, record)
        _copy(builder, record, address, arguments[0])
        return address

    return record(record), generate


def _overwrite(_typing: Any, target: Any, source: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        _copy(builder, target, *arguments)

    return (types.none(target, source), generate) if target == source else None


# local(LAYOUT) is an uninitialised record; copy_of(record) and overwrite(target, source) copy one.
local = cast(Callable[[np.dtype[np.void]], Record], intrinsic(_local))
copy_of = cast(Callable[[Record], Record], intrinsic(_copy_of))
overwrite = cast(Callable[[Record, Record], None], intrinsic(_overwrite))
