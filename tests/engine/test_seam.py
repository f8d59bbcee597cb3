"""What a second back end counts on: the engine is plain Python, with a narrow door to kernels."""

import importlib
import pkgutil
import re
import subprocess
import sys
import threading
import typing

import numpy as np
import pytest
from numpy.typing import NDArray

from schotten import bots, engine, rennen, totten
from schotten.coach import advice
from schotten.coach.reviews import review
from schotten.engine.decorators import Kernel, kernel
from schotten.engine.export.kernels import EXPORTS

# A name that is None in `sys.modules` can't be imported.
WITHOUT = """
import importlib, sys
sys.modules.update(dict.fromkeys(["numba", "llvmlite", "filelock", "platformdirs", "pydantic"]))
for name in sys.argv[1:]:
    importlib.import_module(name)
"""
COMPILERS = ["compile", "export"]
# Batches, training, `bench` and the lockstep tests have no place in a browser.
NATIVE_ONLY = (
    r"batch\.|network\.(selfplay|(policy_)?learning|duel)\.|rennen\.playout\.|\._random_games$"
)
USERS = ["bots.totten.ladder", "bots.rennen.ladder", "coach.totten.review", "coach.rennen.review"]


def engine_modules():
    found = pkgutil.walk_packages(engine.__path__, "schotten.engine.")
    return [module.name for module in found if module.name.split(".")[2] not in COMPILERS]


def all_kernels():
    members = (vars(importlib.import_module(name)).values() for name in engine_modules())
    return {each for values in members for each in values if isinstance(each, Kernel)}


def test_engine_bots_and_coach_import_without_the_compiler():
    names = engine_modules() + [f"schotten.{name}" for name in USERS]
    done = subprocess.run([sys.executable, "-c", WITHOUT, *names], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_kernels_take_numbers_arrays_and_records_and_give_a_number_at_most():
    kernels = all_kernels()
    assert len(kernels) > 20
    for each in kernels:
        *arguments, result = each.source.__annotations__.values()
        assert result in (int, float, None), each
        for kind in arguments:  # a record's annotation is `Any`
            origin = typing.get_origin(kind) or kind
            assert origin in (int, float, bool, typing.Any, np.ndarray, NDArray), each


def test_every_kernel_for_bots_and_coach_is_exported():
    names = {each: f"{each.source.__module__}.{each.source.__name__}" for each in all_kernels()}
    wanted = {name for name in names.values() if not re.search(NATIVE_ONLY, name)}
    assert {names[each] for each in EXPORTS} == wanted


def test_a_kernel_cannot_allocate():
    @kernel
    def wasteful(size):
        return np.zeros(size).sum()

    with pytest.raises(Exception, match="zeros"):
        wasteful(3)


@pytest.mark.parametrize("new_game", [totten.Game, lambda seed: rennen.Game(seed=seed, players=3)])
def test_bots_and_coach_start_no_thread_unless_asked(new_game, monkeypatch):
    game = new_game(seed=1)
    monkeypatch.setattr(threading.Thread, "start", lambda _: pytest.fail("A thread was started."))
    for name in bots.NAMES:
        game.play(bots.load(name, seed=1, seconds=0.06).choose(game.view(game.player)))
    assert advice.hint(game.view(game.player), seconds=0.06).moves
    while not game.is_over:
        game.concede(game.player)
    assert review(game, effort=4)
