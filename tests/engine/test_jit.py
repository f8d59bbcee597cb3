"""The compiler's cache, on a copy of the package whose sources a test may change."""

import gc
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numba
import pytest
from numba.experimental import jitclass

import schotten
from schotten.engine import rng
from schotten.engine.compile import caching, jit
from schotten.engine.decorators import kernel
from schotten.engine.primitives import bits

KERNEL = """
from schotten.engine.decorators import kernel
from schotten.engine.totten.trial_part import part

@kernel
def whole(number):
    return part(number) + 1
"""
PART = """
from schotten.engine.decorators import routine

@routine
def part(number):
    return {} * number
"""
NOTICE = "Compiling the engine"


@pytest.fixture
def engine(tmp_path):
    shutil.copytree(Path(schotten.__file__).parent, tmp_path / "schotten")
    folder = tmp_path / "schotten/engine/totten"
    (folder / "trial_kernel.py").write_text(KERNEL)

    def run(factor, cache=tmp_path / "cache"):
        (folder / "trial_part.py").write_text(PART.format(factor))
        code = "from schotten.engine.totten.trial_kernel import whole; print(whole(5))"
        settings = {**os.environ, "SCHOTTEN_CACHE": str(cache), "PYTHONPATH": str(tmp_path)}
        done = subprocess.run(
            [sys.executable, "-B", "-c", code], env=settings, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return int(done.stdout), NOTICE in done.stderr

    return run


def test_cold_then_warm_then_after_a_change_in_another_file(engine):
    assert [engine(2), engine(2), engine(30)] == [(11, True), (11, False), (151, True)]


def test_it_runs_with_nowhere_to_keep_a_cache(engine, tmp_path):
    (tmp_path / "file").touch()
    assert engine(2, cache=tmp_path / "file") == (11, True)


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
def test_a_damaged_cache_is_rebuilt(engine, tmp_path, suffix):
    engine(2)
    (damaged,) = (tmp_path / "cache").rglob(f"*.{suffix}")
    damaged.write_bytes(b"")
    assert [engine(2), engine(2)] == [(11, True), (11, False)]


def test_only_our_own_old_folders_are_cleared_away(tmp_path, monkeypatch):
    ours, theirs = (tmp_path / "engine" / name for name in ("0123456789abcdef", "notes"))
    for folder in (ours, theirs):
        folder.mkdir(parents=True)
        os.utime(folder, (0, 0))
    monkeypatch.setenv("SCHOTTEN_CACHE", str(tmp_path))
    assert caching._cache_for.__wrapped__("totten").is_dir()
    assert (ours.exists(), theirs.exists()) == (False, True)


def test_a_users_generated_function_still_compiles():
    @jitclass([("visits", numba.int64)])
    class Node:
        def __init__(self):
            self.visits = 1

    with numba.core.event.install_listener("numba:compile", notice := jit._CompileNotice()):
        assert Node().visits == 1
    assert not notice.given


def test_garbage_is_collected_again_after_a_compile_that_fails():
    @kernel
    def untyped(number):
        return number.no_such_part

    with pytest.raises(numba.TypingError):
        untyped(1)
    assert gc.isenabled()


def test_python_cannot_call_a_routine():
    with pytest.raises(TypeError, match="Only compiled code can call mix"):
        rng.mix(1)


def test_bit_operations():
    @numba.njit
    def describe(members):
        ordered = [bits.nth_member(members, index) for index in range(bits.count(members))]
        return bits.lowest(members), bits.highest(members), ordered

    assert describe(1 << 62 | 1 << 17 | 0b110) == (1, 62, [1, 2, 17, 62])
    assert describe(0) == (64, -1, [])
