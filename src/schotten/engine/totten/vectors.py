"""Short float32 vectors that live in registers, for the network's layers.

LLVM maps them to whatever vector instructions the machine has. They are read from and written to
the array fields of records, whose widths are known at compile time, and support `+`, `-` and `*`.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import intrinsic, lower_builtin, models, register_model

from schotten.engine.jit import VECTOR_MATH, inlined

Vector = Any
Field = Any  # an array field of a record

FLAGS = sorted(VECTOR_MATH)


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
        return getattr(builder, instruction)(left, arguments[1], flags=FLAGS)

    for symbol in symbols:
        infer_global(symbol)(type("Typing", (Typing,), {"key": symbol}))
        for left in (VectorType, types.Number):
            lower_builtin(symbol, left, VectorType)(generate)


_define_operator("fadd", operator.add, operator.iadd)
_define_operator("fsub", operator.sub)
_define_operator("fmul", operator.mul)
_define_operator("fdiv", operator.truediv)


def _address(context: Any, builder: Any, field: Any, value: Any, index: Any) -> Any:
    start = context.make_array(field)(context, builder, value).data
    rows = context.get_value_type(VectorType(field.shape[-1])).as_pointer()
    offset = builder.mul(index, index.type(field.shape[-1]))
    return builder.bitcast(builder.gep(start, [offset]), rows)


def _row(_typing: Any, field: Any, index: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, field, *arguments), align=4)

    return VectorType(field.shape[-1])(field, types.int64), generate


def _set_row(_typing: Any, field: Any, index: Any, vector: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        builder.store(arguments[2], _address(context, builder, field, *arguments[:2]), align=4)

    return types.none(field, types.int64, VectorType(field.shape[-1])), generate


def _where_positive(_typing: Any, gate: Any, vector: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        zeros = ir.Constant(arguments[0].type, None)
        return builder.select(builder.fcmp_ordered(">", arguments[0], zeros), arguments[1], zeros)

    return gate(gate, gate), generate


def _lane_sum(_typing: Any, vector: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        number = ir.FloatType()
        reduce = cgutils.get_or_insert_function(
            builder.module,
            ir.FunctionType(number, [number, arguments[0].type]),
            f"llvm.vector.reduce.fadd.v{vector.width}f32",
        )
        return builder.call(reduce, [number(0), arguments[0]], fastmath=FLAGS)

    return types.float32(vector), generate


row = intrinsic(_row)
set_row = intrinsic(_set_row)
# where_positive(gate, vector) is the vector, but zero wherever the gate isn't above zero.
where_positive = intrinsic(_where_positive)
lane_sum = intrinsic(_lane_sum)


@inlined
def relu(vector: Vector) -> Vector:
    return where_positive(vector, vector)


@inlined
def magnitude(vector: Vector) -> Vector:
    return 2 * relu(vector) - vector


@inlined
def add_to_row(field: Field, index: int, vector: Vector) -> None:
    set_row(field, index, row(field, index) + vector)


@inlined
def times(inputs: Field, matrix: Field, first: int) -> Vector:
    """The rows of a matrix from `first` on, weighted by the inputs and summed."""
    # Four sums at once, so that no multiplication waits for the one before it.
    a, b = inputs[0] * row(matrix, first), inputs[1] * row(matrix, first + 1)
    c, d = inputs[2] * row(matrix, first + 2), inputs[3] * row(matrix, first + 3)
    for index in range(4, len(inputs), 4):
        a += inputs[index] * row(matrix, first + index)
        b += inputs[index + 1] * row(matrix, first + index + 1)
        c += inputs[index + 2] * row(matrix, first + index + 2)
        d += inputs[index + 3] * row(matrix, first + index + 3)
    return a + b + (c + d)
