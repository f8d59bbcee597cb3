"""Single-instruction operations on 64-bit sets, which Numba doesn't offer itself."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic


def _unary(emit: Callable[[Any, Any, Any], Any]) -> Callable[[int], int]:
    def typed(_typing: Any, bits: Any) -> Any:
        def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
            return emit(builder, arguments[0], context.get_constant(types.boolean, False))

        return types.int64(types.int64), generate

    return cast(Callable[[int], int], intrinsic(typed))


# The number of members of a set.
count = _unary(lambda builder, bits, _: builder.ctpop(bits))
# The lowest and the highest member; 64 and -1 for the empty set.
lowest = _unary(lambda builder, bits, defined: builder.cttz(bits, defined))
highest = _unary(
    lambda builder, bits, defined: builder.sub(bits.type(63), builder.ctlz(bits, defined))
)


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


# nth_member(members, index) counts from the lowest member, which has index 0.
nth_member = cast(Callable[[int, int], int], intrinsic(_nth_member))
