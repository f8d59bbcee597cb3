"""Calls the kernels that `engine/export` made ahead of time, from Python on Pyodide.

They share Python's memory, so nothing is copied. Each takes the address of a row of 64-bit words:
room for its result, and then its arguments, laid flat as Numba passes them.
"""

import ctypes
import functools
import os
import struct
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import numpy as np

from schotten.engine.primitives import Compiled

FILE_NAME = "kernels.wasm"
NUMBERS = {int: "q", bool: "q", float: "d"}
MOST_WORDS = 128

# An array's item type and number of axes. A record has none.
Layout = tuple[np.dtype[Any], int]


def export_name(kernel: Compiled, layouts: Iterable[Layout]) -> str:
    """It spells out the arrays and records, so that a call with others finds nothing to run."""
    kinds = (f"{dtype.kind}{dtype.itemsize}x{axes}" for dtype, axes in layouts)
    return ".".join([kernel.source.__module__, kernel.source.__name__, *kinds])


def caller(kernel: Compiled) -> Callable[..., Any]:
    *parameters, result = (NUMBERS.get(kind) for kind in kernel.source.__annotations__.values())
    memory = (ctypes.c_int64 * MOST_WORDS)()  # there is only one thread

    def call(*arguments: Any) -> Any:
        form, words, layouts = "<8x", [], []
        for number, argument in zip(parameters, arguments, strict=True):
            if number:
                form += number
                words.append(argument)
            else:
                words += (flat := _flatten(argument))
                form += "q" * len(flat)
                layouts.append((argument.dtype, argument.ndim))
        struct.pack_into(form, memory, 0, *words)
        if _export(kernel, tuple(layouts))(memory):
            raise RuntimeError(f"The engine's {kernel.source.__name__} failed.")
        return struct.unpack_from(result, memory)[0] if result else None

    return call


def _flatten(value: Any) -> tuple[int, ...]:
    # Going by way of a buffer finds a record's own memory, and refuses an array with gaps.
    address = np.frombuffer(value, np.uint8).__array_interface__["data"][0]
    if not value.ndim:
        return (address,)
    return 0, 0, value.size, value.itemsize, address, *value.shape, *value.strides


@functools.cache
def _export(kernel: Compiled, layouts: tuple[Layout, ...]) -> Callable[[Any], int]:
    name = export_name(kernel, layouts)
    try:
        return _library()[name]
    except AttributeError:
        raise TypeError(f"{name} is not among the kernels in {FILE_NAME}.") from None


@functools.cache
def _library() -> ctypes.CDLL:
    shipped = Path(__file__).parents[1] / FILE_NAME
    return ctypes.CDLL(os.environ.get("SCHOTTEN_KERNELS", str(shipped)))
