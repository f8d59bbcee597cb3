"""What the back end's modules share: its mode, and what Numba compiles for each stand-in."""

import os
from collections.abc import Callable
from typing import Any

from numba.extending import intrinsic

# Numba as it comes, with every index checked and no fast-math: no cache, and no own pipeline.
IS_PLAIN = os.environ.get("SCHOTTEN_PLAIN_NUMBA", "") not in ("", "0")
# The parts of fast-math that let sums be vectorised; infinities and NaN keep their meaning.
FAST_MATH = [] if IS_PLAIN else ["arcp", "contract", "nsz", "reassoc"]

DEFINITIONS: dict[object, Any] = {}


def defines(primitive: object) -> Callable[[Callable[..., Any]], Any]:
    """Decorates a Numba intrinsic's typing function."""
    return lambda typing: DEFINITIONS.setdefault(primitive, intrinsic(typing))
