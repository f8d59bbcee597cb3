"""Four players' chances of winning, held in one vector register.

Stored, they are a row of four 32-bit whole numbers in which CERTAIN is a sure win. That is as
small as single precision, and still resolves a billionth.
"""

from collections.abc import Callable
from typing import Any, NewType, cast

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, register_model
from numpy.typing import NDArray

CERTAIN = 1 << 30
LANES = 4

Chances = NewType("Chances", object)
Table = NDArray[np.int32]
Scratch = NDArray[np.float64]

INDEX = ir.IntType(32)
VECTOR = ir.VectorType(ir.DoubleType(), LANES)
FUSED = ("contract",)


class _ChancesType(types.Type):  # type: ignore[misc]
    pass


@register_model(_ChancesType)
class _ChancesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, VECTOR)


CHANCES = _ChancesType("Chances")


def _emitting(emit: Callable[..., Any]) -> Any:
    return lambda _context, builder, _signature, arguments: emit(builder, *arguments)


def _row_pointer(context: Any, builder: Any, array_type: Any, array: Any, row: Any) -> Any:
    data = context.make_array(array_type)(context, builder, array).data
    row_type = ir.VectorType(context.get_data_type(array_type.dtype), LANES)
    return builder.gep(builder.bitcast(data, row_type.as_pointer()), [row])


def _load(_typing: Any, array_type: Any, _row: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        row = builder.load(_row_pointer(context, builder, array_type, *arguments), align=4)
        return row if array_type.dtype == types.float64 else builder.sitofp(row, VECTOR)

    return CHANCES(array_type, types.int64), generate


def _store(_typing: Any, _array: Any, _row: Any, _chances: Any) -> Any:
    scratch = types.float64[:, ::1]

    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        array, row, chances = arguments
        builder.store(chances, _row_pointer(context, builder, scratch, array, row), align=8)

    return types.void(scratch, types.int64, CHANCES), generate


def _own(_typing: Any, _chances: Any) -> Any:
    def emit(builder: Any, chances: Any) -> Any:
        return builder.extract_element(chances, INDEX(0))

    return types.float64(CHANCES), _emitting(emit)


def _shift(_typing: Any, _total: Any, _share: Any, _to: Any, _from: Any) -> Any:
    def emit(builder: Any, total: Any, share: Any, to: Any, instead_of: Any) -> Any:
        single = builder.insert_element(VECTOR(ir.Undefined), share, INDEX(0))
        shares = builder.shuffle_vector(single, single, ir.VectorType(INDEX, LANES)([0] * LANES))
        change = builder.fmul(shares, builder.fsub(to, instead_of), flags=FUSED)
        return builder.fadd(total, change, flags=FUSED)

    return CHANCES(CHANCES, types.float64, CHANCES, CHANCES), _emitting(emit)


def _better(_typing: Any, _first: Any, _second: Any) -> Any:
    def emit(builder: Any, first: Any, second: Any) -> Any:
        owns = [builder.extract_element(chances, INDEX(0)) for chances in (second, first)]
        return builder.select(builder.fcmp_ordered(">", *owns), second, first)

    return CHANCES(CHANCES, CHANCES), _emitting(emit)


# load(array, row) and store(scratch, row, chances), for contiguous arrays of four columns.
load = cast(Callable[[Table | Scratch, int], Chances], intrinsic(_load))
store = cast(Callable[[Scratch, int, Chances], None], intrinsic(_store))
# The first lane, which is the deciding player's own chance.
own = cast(Callable[[Chances], float], intrinsic(_own))
# shift(total, share, to, instead_of) is total + share * (to - instead_of).
shift = cast(Callable[[Chances, float, Chances, Chances], Chances], intrinsic(_shift))
# Whichever has the higher first lane; the first of the two in a tie.
better = cast(Callable[[Chances, Chances], Chances], intrinsic(_better))
