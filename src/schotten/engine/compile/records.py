"""Defines `primitives.records`."""

from typing import Any

from numba import types
from numba.core import cgutils

from schotten.engine.compile.definitions import defines
from schotten.engine.primitives.records import CACHE_LINE, copy_of, local, overwrite


def _allocate(context: Any, builder: Any, record: Any) -> Any:
    with builder.goto_entry_block():
        address = builder.alloca(context.get_data_type(record))
    address.align = CACHE_LINE
    return address


def _copy(builder: Any, record: Any, target: Any, source: Any) -> None:
    cgutils.raw_memcpy(builder, target, source, cgutils.intp_t(record.size), 1)


@defines(local)
def _local(_typing: Any, layout: Any) -> Any:
    return layout.dtype(layout), lambda context, builder, *_: _allocate(
        context, builder, layout.dtype
    )


@defines(copy_of)
def _copy_of(_typing: Any, record: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        address = _allocate(context, builder, record)
        _copy(builder, record, address, arguments[0])
        return address

    return record(record), generate


@defines(overwrite)
def _overwrite(_typing: Any, target: Any, source: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        _copy(builder, target, *arguments)

    return (types.none(target, source), generate) if target == source else None
