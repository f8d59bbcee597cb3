"""The one way in which engine code is compiled and cached.

Numba's own cache misses a change to a function in another file. Ours lies in a folder named
after a hash of every source that a kernel can reach, so stale code is never run.
"""

import functools
import hashlib
import logging
import os
import shutil
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import event
from numba.core.caching import FunctionCache

from schotten.core.folders import cache_folder
from schotten.engine.linking import LinkOnlyCompiler, refuse_python_calls

Function = TypeVar("Function", bound=Callable[..., Any])

ENGINE = Path(__file__).parent
# These two never import each other, so a change to one keeps the other's cache.
SELF_CONTAINED = ("totten", "rennen")
NAME_DIGITS = 16
UNUSED_CACHE_SECONDS = 14 * 24 * 3600
# The parts of fast-math that let sums be vectorised; infinities and NaN keep their meaning.
VECTOR_MATH = {"reassoc", "contract", "nsz", "arcp"}


def kernel(function: Function) -> Function:
    """Compiles a function that Python calls. It releases the interpreter's lock."""
    compiled = _compile(function)
    part = function.__module__.removeprefix(f"{__package__}.").partition(".")[0]
    if folder := _cache_for(part if part in SELF_CONTAINED else ""):
        # Numba reads this setting here and only here, so the user's own functions keep theirs.
        users_setting, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        try:
            compiled._cache = _ForgivingCache(function)
        finally:
            numba.config.CACHE_DIR = users_setting
    return cast(Function, compiled)


def routine(function: Function) -> Function:
    """Compiles a function that only compiled code calls, and that allocates no arrays.

    It gets no Python wrapper and no reference counting, which makes it quicker both to compile
    and to call. It is never copied into a caller, and is cached as part of each kernel that uses
    it. Its array indices must not be negative.
    """
    return _compile_for_linking(function)


def inlined(function: Function) -> Function:
    """A `routine` that is always copied into its callers: for the few lines of a hot loop."""
    return _compile_for_linking(function, forceinline=True)


def _compile_for_linking(function: Function, **options: Any) -> Function:
    compiled = _compile(
        function, pipeline_class=LinkOnlyCompiler, no_cpython_wrapper=True, _nrt=False, **options
    )
    refuse_python_calls(compiled)
    return cast(Function, compiled)


def _compile(function: Callable[..., Any], **options: Any) -> Any:
    compiled = numba.njit(
        nogil=True, error_model="numpy", fastmath=VECTOR_MATH, no_cfunc_wrapper=True, **options
    )(function)
    _widen_arguments(compiled)
    return compiled


def _widen_arguments(compiled: Any) -> None:
    """Stops Numba from compiling a function anew for each constant or narrow integer passed."""
    resolve = compiled.get_call_template

    def widen(kind: Any) -> Any:
        is_signed_integer = isinstance(kind, numba.types.Integer) and kind.signed
        return numba.int64 if is_signed_integer else numba.types.unliteral(kind)

    compiled.get_call_template = lambda kinds, named: resolve(tuple(map(widen, kinds)), named)


@functools.cache
def _cache_for(part: str) -> Path | None:
    """The cache folder for a part of the engine; None if there is nowhere to write."""
    digest = hashlib.sha256(numba.__version__.encode())
    for source in sorted({*ENGINE.glob("*.py"), *(ENGINE / part).rglob("*.py")}):
        digest.update(source.read_bytes())
    folder = cache_folder() / "engine" / digest.hexdigest()[:NAME_DIGITS]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        os.utime(folder)
        # SCHOTTEN_CACHE may name a folder in which the user keeps other things.
        for other in folder.parent.glob("[0-9a-f]" * NAME_DIGITS):
            if other.stat().st_mtime < time.time() - UNUSED_CACHE_SECONDS:
                shutil.rmtree(other, ignore_errors=True)
    except OSError:
        return None
    return folder


class _ForgivingCache(FunctionCache):  # type: ignore[misc]
    """A damaged file or a full disk costs a compile, and nothing more."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # unpickling can raise anything
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(Exception):  # this reads the index too
            super().save_overload(signature, compiled)


class _CompileNotice(event.Listener):  # type: ignore[misc]
    """Explains the wait, the first time that a process has to compile."""

    given = False

    def on_start(self, started: Any) -> None:
        # This hears of the user's functions too, and a generated one has no module.
        module = started.data["dispatcher"].py_func.__module__ or ""
        if not self.given and module.startswith(f"{__package__}."):
            self.given = True
            logging.getLogger("schotten").warning(
                "Compiling the engine for this machine. This is done once and can take about 30 s."
            )

    def on_end(self, ended: Any) -> None:
        """Numba requires both halves of a listener."""


event.register("numba:compile", _CompileNotice())
