"""Defines `primitives.bits`."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils

from schotten.engine.compile.definitions import defines
from schotten.engine.primitives.bits import count, highest, lowest, nth_member


def _define_unary(primitive: object, emit: Callable[[Any, Any], Any]) -> None:
    @defines(primitive)
    def typed(_typing: Any, members: Any) -> Any:
        return types.int64(types.int64), lambda _context, builder, _, given: emit(builder, *given)


_define_unary(count, lambda builder, bits: builder.ctpop(bits))
_define_unary(lowest, lambda builder, bits: builder.cttz(bits, cgutils.false_bit))
_define_unary(
    highest, lambda builder, bits: builder.sub(bits.type(63), builder.ctlz(bits, cgutils.false_bit))
)


@defines(nth_member)
def _nth_member(_typing: Any, members: Any, index: Any) -> Any:
    def step_by_step(members: int, index: int) -> int:
        for _ in range(index):
            members &= members - 1
        return lowest(members)

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        if "+bmi2" not in context.codegen().magic_tuple()[2]:
            return context.compile_internal(builder, step_by_step, signature, arguments)
        word = arguments[0].type
        deposit = cgutils.get_or_insert_function(
            builder.module, ir.FunctionType(word, [word, word]), "llvm.x86.bmi.pdep.64"
        )
        chosen = builder.call(deposit, [builder.shl(word(1), arguments[1]), arguments[0]])
        return builder.cttz(chosen, cgutils.false_bit)

    return types.int64(types.int64, types.int64), generate
