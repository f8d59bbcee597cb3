"""Single-instruction operations on 64-bit sets, which Numba doesn't offer itself."""

from collections.abc import Callable
from typing import Any, cast

from numba import types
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
