"""The bots beside this file as the command line names them, and waiting for what they do."""

import shlex
import sys
import time
from pathlib import Path

import psutil

HERE = Path(__file__).parent
PATIENCE = 120


def python(name):
    return f"{HERE / 'classes.py'}:{name}"


def program(how):
    return "exec:" + shlex.join([sys.executable, "-S", str(HERE / "program.py"), how])


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def marked(kind):
    """The processes for which a bot has left a file."""
    return [int(path.name.partition("-")[2]) for path in Path().glob(f"{kind}-*")]


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
