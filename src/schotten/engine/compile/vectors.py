"""Defines `primitives.vectors`."""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import lower_builtin, models, register_model

from schotten.engine.compile.definitions import FAST_MATH, defines
from schotten.engine.primitives.vectors import lane_sum, row, set_row, where_positive


class VectorType(types.Type):  # type: ignore[misc]
    def __init__(self, width: int) -> None:
        self.width = width
        super().__init__(f"Vector{width}")


@register_model(VectorType)
class _VectorModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: VectorType) -> None:
        super().__init__(manager, kind, ir.VectorType(ir.FloatType(), kind.width))


def _spread(context: Any, builder: Any, value: Any, kind: Any, vector: VectorType) -> Any:
    """A vector as it is, or a number in every lane."""
    if kind == vector:
        return value
    blank = ir.Constant(context.get_value_type(vector), None)
    number = context.cast(builder, value, kind, types.float32)
    first = builder.insert_element(blank, number, cgutils.int32_t(0))
    lanes = ir.Constant(ir.VectorType(cgutils.int32_t, vector.width), None)
    return builder.shuffle_vector(first, blank, lanes)


def _define_operator(instruction: str, *symbols: Callable[[Any, Any], Any]) -> None:
    class Typing(AbstractTemplate):  # type: ignore[misc]
        def generic(self, kinds: Any, _named: Any) -> Any:
            left, right = kinds
            fits = left == right or isinstance(left, types.Number)
            return right(left, right) if isinstance(right, VectorType) and fits else None

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        left = _spread(context, builder, arguments[0], *signature.args)
        return getattr(builder, instruction)(left, arguments[1], flags=FAST_MATH)

    for symbol in symbols:
        infer_global(symbol)(type("Typing", (Typing,), {"key": symbol}))
        for left in (VectorType, types.Number):
            lower_builtin(symbol, left, VectorType)(generate)


_define_operator("fadd", operator.add, operator.iadd)
_define_operator("fsub", operator.sub)
_define_operator("fmul", operator.mul)
_define_operator("fdiv", operator.truediv)


def row_address(
    context: Any, builder: Any, kind: Any, value: Any, index: Any, *, width: int
) -> Any:
    array = context.make_array(kind)(context, builder, value)
    offset = builder.mul(index, index.type(width))
    if context.enable_boundscheck:
        cgutils.do_boundscheck(context, builder, offset, array.nitems)
    rows = ir.VectorType(context.get_data_type(kind.dtype), width).as_pointer()
    return builder.bitcast(builder.gep(array.data, [offset]), rows)


@defines(row)
def _row(_typing: Any, field: Any, index: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        address = row_address(context, builder, field, *arguments, width=field.shape[-1])
        return builder.load(address, align=4)

    return VectorType(field.shape[-1])(field, types.int64), generate


@defines(set_row)
def _set_row(_typing: Any, field: Any, index: Any, vector: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        address = row_address(context, builder, field, *arguments[:2], width=field.shape[-1])
        builder.store(arguments[2], address, align=4)

    return types.none(field, types.int64, VectorType(field.shape[-1])), generate


@defines(where_positive)
def _where_positive(_typing: Any, gate: Any, vector: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        zeros = ir.Constant(arguments[0].type, None)
        return builder.select(builder.fcmp_ordered(">", arguments[0], zeros), arguments[1], zeros)

    return gate(gate, gate), generate


@defines(lane_sum)
def _lane_sum(_typing: Any, vector: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        number = ir.FloatType()
        reduce = cgutils.get_or_insert_function(
            builder.module,
            ir.FunctionType(number, [number, arguments[0].type]),
            f"llvm.vector.reduce.fadd.v{vector.width}f32",
        )
        return builder.call(reduce, [number(0), arguments[0]], fastmath=FAST_MATH)

    return types.float32(vector), generate
