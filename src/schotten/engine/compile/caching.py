"""Compiled kernels on disk.

Numba's own cache misses a change to a function in another file. Ours lies in a folder named
after a hash of every source that a kernel can reach, so stale code is never run.
"""

import functools
import hashlib
import os
import shutil
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import numba
from numba.core.caching import FunctionCache

from schotten.core.folders import cache_folder

NAME_DIGITS = 16
UNUSED_CACHE_SECONDS = 14 * 24 * 3600


def keep_on_disk(dispatcher: Any, version: str) -> None:
    if folder := _cache_for(version):
        # Numba reads this setting here and only here, so the user's own functions keep theirs.
        users_setting, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        try:
            dispatcher._cache = _ForgivingCache(dispatcher.py_func)
        finally:
            numba.config.CACHE_DIR = users_setting


@functools.cache
def _cache_for(version: str) -> Path | None:
    """None if there is nowhere to write."""
    digest = hashlib.sha256(f"{numba.__version__} {version}".encode())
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
