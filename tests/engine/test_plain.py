"""The engine on plain Numba, which checks every index and shares none of our compile pipeline."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

# Unoptimised code compiles soonest. With a generic processor there is no wide or fused arithmetic
# either, so this also shows that the signature doesn't hang on how one machine rounds.
PLAIN = {"SCHOTTEN_PLAIN_NUMBA": "1", "NUMBA_OPT": "0", "NUMBA_CPU_NAME": "generic"}

OUT_OF_BOUNDS = """
import numpy as np
from schotten.engine.decorators import kernel, routine
from schotten.engine.primitives.records import new_record
from schotten.engine.primitives.vectors import lane_sum, row

@routine
def read(record, number, line):
    return record.numbers[number] + lane_sum(row(record.table, line))

@kernel
def outer(record, number, line):
    return read(record, number, line)

record = new_record(np.dtype([("numbers", "f4", (4,)), ("table", "f4", (2, 4)), ("rest", "f4", 8)]))
for indices in ((3, 1), (4, 1), (3, 2)):
    try:
        print(outer(record, *indices))
    except IndexError:
        print("refused")
"""


@pytest.fixture
def plainly(tmp_path):
    def run(*arguments):
        done = subprocess.run(
            [sys.executable, *arguments],
            env={**os.environ, **PLAIN, "SCHOTTEN_CACHE": str(tmp_path)},
            cwd=Path(__file__).parents[2],
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def test_an_index_out_of_bounds_is_refused(plainly):
    assert plainly("-c", OUT_OF_BOUNDS).split() == ["0.0", "refused", "refused"]


@pytest.mark.timeout(600)
def test_the_bots_keep_their_signature(plainly):
    plainly("-m", "pytest", "-q", "-p", "no:cacheprovider", "tests/bots/test_signature.py")
