"""A Numba pipeline for functions that exist only to be linked into kernels.

Numba optimises every function and emits machine code for it, then does both again in each caller,
so a deep engine is compiled many times over. Leaving that work to the kernel alone makes the cold
start several times quicker. This reaches into Numba, which is why its version is pinned.
"""

from typing import Any

from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler


class _LinkOnlyLibrary(JITCodeLibrary):  # type: ignore[misc]
    def _optimize_final_module(self) -> None:
        """Left to the kernel."""

    def _finalize_final_module(self) -> None:
        self._finalized = True


class LinkOnlyCompiler(Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Any) -> Any:
        context = self.state.targetctx = self.state.targetctx.subtarget()
        self.state.library = _LinkOnlyLibrary(context.codegen(), function.__qualname__)
        # There is no machine code to point at; Numba only needs a key to file the function under.
        context.get_executable = lambda *_: object()
        return super().compile_extra(function)


def refuse_python_calls(routine: Any) -> None:
    """Calling a function that has no machine code would crash the interpreter."""

    def refuse(*_arguments: Any) -> None:
        raise TypeError(f"Only compiled code can call {routine.py_func.__name__}.")

    routine._insert = lambda *_: None
    routine._compile_for_args = refuse
