"""Compiles the engine ahead of time to WebAssembly, as a library that Pyodide can load."""

import hashlib
import os
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import filelock

from schotten.core.folders import cache_folder
from schotten.engine.decorators import ENGINE
from schotten.engine.wasm import FILE_NAME

# Numba reads these as it is imported. They keep it from shaping any code for this machine.
PORTABLE = {
    "NUMBA_CPU_NAME": "generic",
    "NUMBA_CPU_FEATURES": "",
    "NUMBA_OPT": "0",
    "NUMBA_BOUNDSCHECK": "0",
    "SCHOTTEN_PLAIN_NUMBA": "0",
}
# A side module, in Emscripten's terms: it takes its memory, its stack and `exp` from Python.
LINKER_FLAGS = (
    "--experimental-pic -shared --export-dynamic --unresolved-symbols=import-dynamic --strip-all"
)


def build(folder: Path) -> Path:
    """Writes the library into the folder. It is compiled once for each version of the engine."""
    cached = cache_folder() / "engine" / _fingerprint() / FILE_NAME
    cached.parent.mkdir(parents=True, exist_ok=True)
    with filelock.FileLock(cached.with_suffix(".lock")):
        if not cached.exists():
            code, draft = cached.with_suffix(".o"), cached.with_suffix(".draft")
            _run(f"{__name__}.kernels", code)
            _run("ziglang", "wasm-ld", *LINKER_FLAGS.split(), code, "-o", draft)
            draft.replace(cached)
    folder.mkdir(parents=True, exist_ok=True)
    return shutil.copyfile(cached, folder / FILE_NAME)


def _fingerprint() -> str:
    digest = hashlib.sha256(" ".join(map(version, ("numba", "llvmlite", "ziglang"))).encode())
    for source in sorted(ENGINE.rglob("*.py")):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


def _run(module: str, *arguments: str | Path) -> None:
    subprocess.run(
        [sys.executable, "-m", module, *arguments], env=os.environ | PORTABLE, check=True
    )
