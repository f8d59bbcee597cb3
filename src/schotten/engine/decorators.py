"""The three kinds of compiled function, and the one place that picks what runs them.

Decorating compiles and imports nothing: the back end is loaded when a kernel is first called.
"""

import functools
import hashlib
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

from schotten.engine.primitives import Compiled, Function

# On Pyodide nothing can be compiled, so the kernels come ready made.
IS_WASM = sys.platform == "emscripten"
ENGINE = Path(__file__).parent
# These two never import each other, so a change to one keeps the other's cache.
SELF_CONTAINED = ("totten", "rennen")


@dataclass(frozen=True, eq=False)
class Kernel(Compiled):
    def __call__(self, *arguments: Any) -> Any:
        return _back_end(self)(*arguments)


@functools.cache
def _back_end(kernel: Kernel) -> Callable[..., Any]:
    if IS_WASM:
        from schotten.engine.wasm import caller

        return caller(kernel)
    from schotten.engine.compile.jit import definition

    return cast(Callable[..., Any], definition(kernel))


def kernel(function: Function) -> Function:
    """A function that Python calls, by position. It releases the interpreter's lock.

    It takes numbers, arrays and records, gives a number or nothing, and allocates nothing.
    """
    part = function.__module__.removeprefix(f"{__package__}.").partition(".")[0]
    version = "" if IS_WASM else _hash_of_sources(part if part in SELF_CONTAINED else "")
    return cast(Function, Kernel(function, "kernel", version))


def routine(function: Function) -> Function:
    """A function that only compiled code calls, and that is never copied into a caller.

    It allocates nothing, and its array indices must not be negative.
    """
    return cast(Function, Compiled(function, "routine"))


def inlined(function: Function) -> Function:
    """A `routine` that is always copied into its callers: for the few lines of a hot loop."""
    return cast(Function, Compiled(function, "inlined"))


@functools.cache
def _hash_of_sources(part: str) -> str:
    """Taken at import, as the files may have been upgraded by the time of the first call."""
    patterns = "*.py", "primitives/*.py", "compile/*.py", f"./{part}/**/*.py"
    sources = sorted({path for pattern in patterns for path in ENGINE.glob(pattern)})
    return hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()
