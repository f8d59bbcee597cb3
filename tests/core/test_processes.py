import multiprocessing.synchronize  # noqa: F401 (as this system's, before a test names another)
import os
import subprocess
import sys
import time
from concurrent.futures import BrokenExecutor
from functools import partial

import pytest

from schotten.core.processes import WorkerPool
from tests.lab.outside.naming import is_gone, wait_for

PARENT = """
import os, time
from schotten.core.processes import WorkerPool
pool = WorkerPool(1)
print(pool.submit(os.getpid).result(), flush=True)
pool.submit(time.sleep, 1000).result()
"""


def test_stopping_ends_a_busy_worker(tmp_path):
    pool = WorkerPool(1, partial(os.chdir, tmp_path))
    assert tmp_path.samefile(pool.submit(os.getcwd).result())
    worker, endless = pool.submit(os.getpid).result(), pool.submit(time.sleep, 1000)
    pool.stop()
    assert isinstance(endless.exception(), BrokenExecutor)
    assert is_gone(worker)


def test_a_worker_ends_when_its_parent_is_killed():
    with subprocess.Popen([sys.executable, "-c", PARENT], stdout=subprocess.PIPE) as parent:
        worker = int(parent.stdout.readline())
        assert not is_gone(worker)
        parent.kill()
    wait_for(lambda: is_gone(worker))


@pytest.mark.parametrize(("system", "size"), [("win32", 61), ("darwin", 100)])
def test_a_pool_is_no_larger_than_the_system_allows(monkeypatch, system, size):
    monkeypatch.setattr(sys, "platform", system)  # Python's own pool refuses 62 by this
    pool = WorkerPool(100)
    pool.stop()
    assert pool.size == size
