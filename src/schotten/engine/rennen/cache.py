"""Solved tables on disk. Whatever is missing, damaged or from another solver is simply not found.

A file is one line that says what it holds, the gain as a double, the table, and a checksum.
"""

import contextlib
import functools
import hashlib
import os
import secrets
import struct
import time
import zlib
from pathlib import Path

import numpy as np

from schotten.core.folders import cache_folder
from schotten.engine.primitives.chances import LANES
from schotten.engine.rennen.tables import Puzzle, Solution

MOST_BYTES = 512 << 20
# A draft this old was left by a process that was killed.
ABANDONED_SECONDS = 3600

GAIN, CHECKSUM = struct.Struct("<d"), struct.Struct("<I")
# A change to any of these can change a table.
SOLVER_SOURCES = ["state", "cards", "turn", "sweep", "tables", "solver"]
SOLVER_SOURCES += ["../primitives/chances", "../compile/chances"]


@functools.cache
def solver_version() -> str:
    sources = (Path(__file__).parent.joinpath(f"{name}.py").read_bytes() for name in SOLVER_SOURCES)
    return hashlib.sha256(b"".join(sources)).hexdigest()[:16]


def path_for(puzzle: Puzzle) -> Path:
    name = hashlib.sha256(str(puzzle).encode()).hexdigest()[:24]
    return cache_folder() / "rennen" / f"{name}.table"


def _title(puzzle: Puzzle) -> bytes:
    return f"schotten solver {solver_version()}: {puzzle}\n".encode()


def read(puzzle: Puzzle) -> Solution | None:
    path, title = path_for(puzzle), _title(puzzle)
    try:
        with path.open("rb") as file:
            if file.read(len(title)) != title:
                return None
            gain = file.read(GAIN.size)
            table = np.zeros((puzzle.rows, LANES), np.int32)
            file.readinto(table.data)
            if file.read(CHECKSUM.size + 1) != _checksum(gain, table.data):
                return None
    except OSError:
        return None
    with contextlib.suppress(OSError):
        os.utime(path)  # the least recently used go first
    return Solution(puzzle, table, GAIN.unpack(gain)[0])


def write(solution: Solution) -> None:
    """Readers see the whole file or none of it. A cache that can't be written is done without."""
    path = path_for(solution.puzzle)
    draft = path.with_name(f"{secrets.token_hex(8)}.draft")
    gain, table = GAIN.pack(solution.gain), solution.table.data
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.writelines([_title(solution.puzzle), gain, table, _checksum(gain, table)])
        draft.replace(path)
        _trim(path.parent)
    except OSError:
        pass
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def _checksum(gain: bytes, table: memoryview) -> bytes:
    return CHECKSUM.pack(zlib.crc32(table, zlib.crc32(gain)))


def _trim(folder: Path) -> None:
    files = []
    for path in folder.iterdir():
        with contextlib.suppress(OSError):  # another process may be trimming too
            found = path.stat()
            if path.suffix == ".table":
                files.append((found.st_mtime_ns, found.st_size, path))
            elif path.suffix == ".draft" and found.st_mtime < time.time() - ABANDONED_SECONDS:
                path.unlink()
    kept = 0
    for _, size, path in sorted(files, reverse=True):
        kept += size
        if kept > MOST_BYTES:
            path.unlink(missing_ok=True)
