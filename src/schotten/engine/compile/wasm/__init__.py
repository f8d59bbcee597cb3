"""Compiles kernels into one WebAssembly object file.

Numba only lowers each function to LLVM's IR. Until it is optimised, that says nothing of the size
of a pointer or of a vector, so LLVM can take it from there to another machine.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import llvmlite.binding as llvm
import numba
from llvmlite import ir
from numba.core.compiler_lock import global_compiler_lock

from schotten.engine.compile.jit import definition
from schotten.engine.primitives import Compiled
from schotten.engine.wasm import Layout, export_name

TRIPLE = "wasm32-unknown-emscripten"
# Every browser that can run Pyodide has these.
FEATURES = "+simd128,+bulk-memory,+nontrapping-fptoint,+sign-ext,+mutable-globals"
NUMBERS = {int: numba.int64, float: numba.float64, bool: numba.boolean, None: numba.void}
WORD = ir.IntType(64)


def emit(kernels: Mapping[Compiled, list[Layout]]) -> bytes:
    """Numba must have been imported with the settings in `engine.export.PORTABLE`."""
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple(TRIPLE)
    machine = target.create_target_machine(features=FEATURES, opt=3, reloc="pic")
    whole, names = _retarget("", machine), set()
    for kernel, layouts in kernels.items():
        names.add(name := export_name(kernel, layouts))
        compiled = _lower(kernel, layouts)
        whole.link_in(_retarget(compiled.library.get_llvm_str(), machine))
        whole.link_in(_retarget(str(_entry(name, compiled)), machine))
    for value in (*whole.functions, *whole.global_variables):
        if not value.is_declaration and value.name not in names:
            value.linkage = "internal"
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(whole, passes)
    return bytes(machine.emit_object(whole))


def _lower(kernel: Compiled, layouts: list[Layout]) -> Any:
    """As a routine, for which no machine code is made."""
    *parameters, result = kernel.source.__annotations__.values()
    others = (
        numba.types.Array(numba.from_dtype(item), axes, "C") if axes else numba.from_dtype(item)
        for item, axes in layouts
    )
    kinds = tuple(NUMBERS.get(parameter) or next(others) for parameter in parameters)
    dispatcher = definition(replace(kernel, kind="routine"))
    dispatcher.compile(NUMBERS[result](*kinds))
    compiled = dispatcher.overloads[kinds]
    with global_compiler_lock:
        compiled.library.finalize()  # links in all that it calls
    return compiled


def _entry(name: str, compiled: Any) -> Any:
    """The function that `engine/wasm` calls: it spreads a row of words over the arguments."""
    module = ir.Module()
    inner = compiled.target_context.declare_function(module, compiled.fndesc)
    outer = ir.Function(module, ir.FunctionType(inner.return_value.type, [WORD.as_pointer()]), name)
    builder = ir.IRBuilder(outer.append_basic_block())

    def word(index: int, kind: Any) -> Any:
        return builder.bitcast(builder.gep(outer.args[0], [WORD(index)]), kind.as_pointer())

    # Numba's functions start with two addresses, for the result and for an exception.
    result, exception, *parameters = inner.function_type.args
    arguments = [builder.load(word(index, kind)) for index, kind in enumerate(parameters, 1)]
    addresses = word(0, result.pointee), builder.alloca(exception.pointee)
    builder.ret(builder.call(inner, [*addresses, *arguments]))
    return module


def _retarget(text: str, machine: Any) -> Any:
    module = llvm.parse_assembly(text)
    module.triple, module.data_layout = TRIPLE, str(machine.target_data)
    return module
