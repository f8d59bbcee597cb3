"""Solved tables on disk and in memory."""

import os
import threading

import numpy as np
import pytest

from schotten import rennen
from schotten.engine.rennen import cache, library
from schotten.engine.rennen.library import Library
from schotten.engine.rennen.solver import Solver, solve_pair
from schotten.engine.rennen.tables import Estimate, Puzzle, Solution


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "cache_folder", lambda: tmp_path)
    return tmp_path / "rennen"


def puzzle(seed=0, players=3):
    return Puzzle.of(rennen.Game(seed=seed, players=players).view(0))


def pair(seed=0):
    return solve_pair(puzzle(seed, 2))


def stored(seed=0):
    """A table for three that is told from a real one by its gain."""
    solution = Solution(puzzle(seed), np.zeros((puzzle(seed).rows, 4), np.int32), 0.5)
    cache.write(solution)
    return solution


def test_a_table_comes_back_as_it_was_written(folder):
    assert cache.read(pair().puzzle) is None
    cache.write(pair())
    found = cache.read(pair().puzzle)
    assert np.array_equal(found.table, pair().table)
    assert found.gain == pair().gain
    assert [path.suffix for path in folder.iterdir()] == [".table"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data[:-1],
        lambda data: data + b"\0",
        lambda data: data[:5000] + bytes([data[5000] ^ 1]) + data[5001:],
        lambda data: data.replace(cache.solver_version().encode(), b"0" * 16),
        lambda data: data.replace(b"2 racing", b"3 racing"),
    ],
)
def test_a_damaged_or_older_table_is_not_found(damage):
    cache.write(pair())
    path = cache.path_for(pair().puzzle)
    path.write_bytes(damage(path.read_bytes()))
    assert cache.read(pair().puzzle) is None


def test_the_library_reads_a_good_table_and_rebuilds_a_damaged_one():
    stored()
    assert Library().solve(puzzle()).gain == 0.5
    cache.path_for(puzzle()).write_bytes(b"rubbish")
    assert Library().solve(puzzle()).gain < 0.001
    assert cache.read(puzzle()).gain < 0.001


def test_a_failed_write_leaves_the_old_table_and_no_draft(folder, monkeypatch):
    def full_disk(*_):
        raise OSError("No space left on device")

    cache.write(pair())
    with monkeypatch.context() as patch:
        patch.setattr(cache, "_checksum", full_disk)
        cache.write(Solution(pair().puzzle, pair(1).table, 0.0))
    assert np.array_equal(cache.read(pair().puzzle).table, pair().table)
    assert len(list(folder.iterdir())) == 1


def test_a_cache_that_cannot_be_written_is_done_without(folder):
    folder.write_text("a file in the way")
    cache.write(pair())
    assert cache.read(pair().puzzle) is None


def test_the_least_recently_used_table_and_abandoned_drafts_go(folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 2.5 * pair().nbytes)
    for seed in (0, 1):
        cache.write(pair(seed))
        os.utime(cache.path_for(pair(seed).puzzle), (seed, seed))
    for name in ("old.draft", "new.draft"):
        (folder / name).touch()
    os.utime(folder / "old.draft", (0, 0))
    cache.read(pair(0).puzzle)
    cache.write(pair(2))
    assert [bool(cache.read(pair(seed).puzzle)) for seed in range(3)] == [True, False, True]
    assert [path.name for path in folder.glob("*.draft")] == ["new.draft"]


def test_memory_stays_within_its_budget():
    shelf = Library(most_bytes=5 << 20)
    for seed in range(5):
        size = stored(seed).nbytes
        shelf.solve(puzzle(seed))
        assert size <= shelf.nbytes <= 5 << 20


def test_a_table_that_would_break_the_budget_is_left_alone():
    shelf = Library(most_bytes=stored().nbytes - 1)
    assert isinstance(shelf.within(puzzle(), 60), Estimate)
    assert shelf.nbytes == 0


@pytest.mark.parametrize("players", [3, 4])
def test_with_no_time_there_is_an_estimate_and_no_work(players):
    shelf = Library()
    assert isinstance(shelf.within(puzzle(players=players), 0), Estimate)
    assert shelf.nbytes == 0


def test_four_players_get_the_better_estimate_before_any_solving():
    stored()
    known = Library().within(puzzle(players=4), library.SECONDS_TO_SOLVE[4] / 2)
    assert [solution.puzzle.players for solution in known.smaller] == [2, 3]


def test_short_calls_add_up_to_a_solution():
    shelf = Library()
    answers = (shelf.within(puzzle(), 0.1) for _ in range(1000))
    assert isinstance(next(answers), Estimate)
    assert any(isinstance(known, Solution) for known in answers)


def test_only_one_caller_solves_and_the_others_do_not_wait():
    shelf, answers = Library(), []

    def meanwhile(*_):
        other = threading.Thread(target=lambda: answers.append(shelf.within(puzzle(1), 60)))
        other.start()
        other.join()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        shelf.solve(puzzle(), progress=meanwhile)
    assert isinstance(answers[0], Estimate)
    assert shelf.nbytes == 0  # the interrupted solver is dropped


def test_a_solve_for_four_fits_the_budget():
    assert Solver.bytes_for(puzzle(players=4)) < library.MOST_BYTES < 1 << 30
