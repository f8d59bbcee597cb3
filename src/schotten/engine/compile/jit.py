"""Compiles the engine's functions for this machine."""

import functools
import gc
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numba
from numba.core import event
from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import cpu_target
from numba.extending import typeof_impl

from schotten.engine.compile import bits, chances, records, vectors  # noqa: F401
from schotten.engine.compile.caching import keep_on_disk
from schotten.engine.compile.definitions import DEFINITIONS, FAST_MATH, IS_PLAIN
from schotten.engine.compile.linking import LinkOnlyCompiler
from schotten.engine.primitives import Compiled


def definition(function: Compiled) -> Any:
    """Numba's dispatcher or intrinsic for a stand-in."""
    with global_compiler_lock:
        if function not in DEFINITIONS:
            DEFINITIONS[function] = _dispatcher(function)
        return DEFINITIONS[function]


# Where compiled code names a stand-in, Numba sees its definition.
typeof_impl.register(
    Compiled, lambda function, _: cpu_target.typing_context.resolve_value_type(definition(function))
)


def _dispatcher(function: Compiled) -> Any:
    is_kernel = function.kind == "kernel"
    jit = functools.partial(
        numba.njit, function.source, nogil=True, error_model="numpy", no_cfunc_wrapper=True
    )
    # With no reference counting, code is quicker to compile and to call, and can't allocate.
    tuned = functools.partial(jit, _nrt=False, fastmath=set(FAST_MATH))
    if IS_PLAIN:
        dispatcher = jit(boundscheck=True, no_cpython_wrapper=not is_kernel)
    elif is_kernel:
        dispatcher = tuned()
        dispatcher.compile = _collector_paused()(dispatcher.compile)
        keep_on_disk(dispatcher, function.version)
    else:
        inline = function.kind == "inlined"
        dispatcher = tuned(
            pipeline_class=LinkOnlyCompiler, no_cpython_wrapper=True, forceinline=inline
        )
        dispatcher._insert = lambda *_: None  # there is no machine code for Python to call
    _widen_arguments(dispatcher)
    return dispatcher


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Numba keeps most of what it makes, so looking for garbage meanwhile only costs seconds."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _widen_arguments(compiled: Any) -> None:
    """Stops Numba from compiling a function anew for each constant or narrow integer passed."""
    resolve = compiled.get_call_template

    def widen(kind: Any) -> Any:
        is_signed_integer = isinstance(kind, numba.types.Integer) and kind.signed
        return numba.int64 if is_signed_integer else numba.types.unliteral(kind)

    compiled.get_call_template = lambda kinds, named: resolve(tuple(map(widen, kinds)), named)


class _CompileNotice(event.Listener):  # type: ignore[misc]
    """Explains the wait, the first time that a process has to compile."""

    given = False

    def on_start(self, started: Any) -> None:
        # This hears of the user's functions too, and a generated one has no module.
        module = started.data["dispatcher"].py_func.__module__ or ""
        if not self.given and module.startswith("schotten.engine."):
            self.given = True
            logging.getLogger("schotten").warning(
                "Compiling the engine for this machine. This is done once and can take about 30 s."
            )

    def on_end(self, ended: Any) -> None:
        """Numba requires both halves of a listener."""


event.register("numba:compile", _CompileNotice())
