"""The door to the kernels. This needs no compiler, so it runs wherever a library does."""

import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from schotten import rennen, totten
from schotten.engine import rng
from schotten.engine.batch import rennen as races
from schotten.engine.batch import totten as rounds
from schotten.engine.batch.totten_layout import PLACES
from schotten.engine.compile.kernels import kernels_of
from schotten.engine.libraries.finding import PACKAGE
from schotten.engine.primitives.arguments import Buffer, Signature
from schotten.engine.primitives.records import new_record, new_records
from schotten.engine.rennen import state, sweep, values
from schotten.engine.rennen.playout import random_games
from schotten.engine.rng import new_rng
from schotten.engine.totten.network import learning, selfplay
from schotten.engine.totten.rules import playout
from schotten.engine.totten.rules.moves import MOVE_LIST
from schotten.engine.totten.rules.state import STATE, blank_state
from schotten.engine.totten.search import ismcts
from schotten.totten.editions import SCHOTTEN_TOTTEN

KERNELS = kernels_of(PACKAGE)


def name_of(kernel):
    return f"{kernel.source.__module__.removeprefix(PACKAGE)}.{kernel.source.__name__}"


def blanks(kernel, **lengths):
    """Zeros of every type and shape that the kernel takes, by name."""

    def blank(kind):
        if not isinstance(kind, Buffer):
            return kind()
        shape = [lengths.get(axis, 2) if isinstance(axis, str) else axis for axis in kind.axes]
        return np.zeros(shape, kind.dtype) if shape else new_record(kind.dtype)

    return {name: blank(kind) for name, kind in Signature.of(kernel.source).parameters.items()}


def misfits(value):
    """Things that are nearly this argument."""
    if isinstance(value, np.ndarray | np.void):
        yield from (None, 0, np.zeros(1, "c16")[0], np.zeros(value.shape, "c16"))
        yield np.frombuffer(value.tobytes(), value.dtype).reshape(value.shape)[()]  # read-only
    if isinstance(value, np.void):
        yield np.zeros(1, value.dtype)
        yield np.zeros(1, [("other", "u1", value.itemsize)])[0]
    elif isinstance(value, np.ndarray):
        yield from (value[np.newaxis], value[0])
        if value.itemsize > 1:
            yield value.view(value.dtype.newbyteorder())
        if value.size > 1:
            yield np.zeros((*value.shape, 2), value.dtype)[..., 0]  # with gaps
        if value.dtype.alignment > 1:
            yield np.zeros(value.nbytes + 1, "u1")[1:].view(value.dtype).reshape(value.shape)
    elif not isinstance(value, bool):
        yield from (None, "1")
        if isinstance(value, int):
            yield from (1.5, 2**63)


@pytest.mark.parametrize("kernel", KERNELS, ids=name_of)
def test_a_wrong_type_or_layout_is_refused(kernel):
    fitting = blanks(kernel)
    for name, value in fitting.items():
        for wrong in misfits(value):
            with pytest.raises((TypeError, ValueError), match=rf"{name} must|a number of the"):
                kernel(*(fitting | {name: wrong}).values())
    with pytest.raises(TypeError, match="arguments, not"):
        kernel(*fitting.values(), 0)


@pytest.mark.parametrize("kernel", KERNELS, ids=name_of)
def test_an_axis_of_the_wrong_length_is_refused(kernel):
    fitting, buffers = blanks(kernel), Signature.of(kernel.source).buffers
    axes = [axis for buffer in buffers.values() for axis in buffer.axes]
    for name, buffer in buffers.items():
        for place, axis in enumerate(buffer.axes):
            if isinstance(axis, int) or axes.count(axis) > 1:
                shorter = np.delete(fitting[name], 0, place).copy()
                with pytest.raises(ValueError, match="must have the shape"):
                    kernel(*(fitting | {name: shorter}).values())


def tactic_games():
    games = new_records(STATE, 2)
    games[:] = blank_state(tactics=True)
    return games


@pytest.mark.parametrize(
    ("kernel", "lengths", "given"),
    [
        (sweep.sweep, {"rows": 49}, {}),
        (sweep.sweep, {"rows": 49, "players": 1}, {}),
        (values._value_actions, {"steps": 0}, {}),
        (ismcts._grow, {}, {"used": 3}),
        (learning.add_batch, {"samples": 0}, {}),
        (selfplay.self_play, {"samples": selfplay.MOST_SAMPLES_A_GAME}, {"games": 2}),
        (rounds.random_moves, {}, {"rows": np.array([2, 0])}),
        (races.random_moves, {}, {"rows": np.array([-1, 0])}),
        (
            races.play,
            {"games": 1},
            {"games": state.encode(rennen.Game(players=3).view(0))[np.newaxis]},
        ),
        (
            rounds.observe,
            {
                "entries": PLACES[SCHOTTEN_TOTTEN].BASE_SIZE,
                "actions": PLACES[SCHOTTEN_TOTTEN].BASE_ACTIONS,
            },
            {"games": tactic_games()},
        ),
    ],
)
def test_arguments_that_do_not_fit_one_another_are_refused(kernel, lengths, given):
    with pytest.raises(ValueError, match="don't fit"):
        kernel(*(blanks(kernel, **lengths) | given).values())


def test_a_kernel_works_on_the_very_record_or_array_that_it_is_given():
    games, generators = tactic_games(), np.zeros((3, 1), np.uint64)
    opening = rounds.opening_like(totten.Game(seed=0).view(0))
    rounds.restart(games, generators[1:], np.array([False, True]), *opening)
    assert games["tactics"].tolist() == [True, False]
    assert (generators[:, 0] != 0).tolist() == [False, False, True]
    move, listed = np.zeros(1, np.int64), new_records(MOVE_LIST, 2)
    rounds.random_moves(games, generators[1:], np.array([1]), move)
    playout.step(games[1], move[0], listed[1])
    assert games["player"].tolist() == [0, 1]
    assert listed["length"].tolist() == [0, 54]


def test_python_runs_while_a_kernel_does():
    """Were the lock held, this thread would only see the generator before and after the call."""

    def states_seen():
        generator, seen = new_rng(1), set()
        playing = threading.Thread(target=playout.random_games, args=(20_000, generator))
        playing.start()
        while playing.is_alive():
            seen.add(int(generator[0]))
        return len(seen)

    assert any(states_seen() > 2 for _ in range(100))


def test_threads_that_call_one_kernel_at_once_get_their_own_results():
    def moves_made(seed):
        generator = new_rng(seed)
        return [random_games(20, generator) for _ in range(50)]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(moves_made, range(8))) == list(map(moves_made, range(8)))


def test_python_cannot_call_a_routine():
    with pytest.raises(TypeError, match="Only compiled code can call mix"):
        rng.mix(1)
