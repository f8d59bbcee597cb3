import csv
import itertools
import shutil
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

from schotten.engine.primitives.records import new_records
from schotten.engine.rng import new_rng
from schotten.engine.totten.network import weights
from schotten.engine.totten.network.duel import duel
from schotten.engine.totten.network.evaluation import EVALUATOR
from schotten.engine.totten.network.layout import used_rows
from schotten.engine.totten.network.model import NETWORK
from schotten.engine.totten.rules.state import blank_state
from schotten.lab.training import checkpoint
from schotten.lab.training.calibrating import calibrate
from schotten.lab.training.curve import COLOURS, as_svg
from schotten.lab.training.learner import Learner
from schotten.lab.training.run import CHECKPOINT, Run

TINY = "0.0002"


def test_a_run_writes_weights_and_a_curve_and_is_not_repeated(cli, tmp_path):
    folder = tmp_path / "new" / "run"
    run = cli("train", folder, "--scale", TINY, "--jobs", 2)
    assert run.status == 0, run.err
    assert "Done." in run.out
    for name in ("clan.npz", "tactics.npz", "battle_line.npz"):
        assert weights.read(folder / name).hand_model["log_odds"].any()
        assert weights.read(folder / name).calibration != weights.Calibration()
    points = list(csv.DictReader((folder / "curve.csv").read_text().splitlines()))
    assert {point["stage"] for point in points} == {"clan", "tactics", "battle_line"}
    lines = ElementTree.parse(folder / "curve.svg").findall("{*}polyline")
    assert [line.get("stroke") for line in lines if line.get("stroke") in COLOURS] == [*COLOURS]

    learned = (folder / "clan.npz").read_bytes()
    assert cli("train", folder).out == run.out
    assert (folder / "clan.npz").read_bytes() == learned
    assert "has --seed 0 --scale 0.0002" in cli("train", folder, "--seed", 5).refusal


def after_rounds(folder, rounds, seed=1):
    folder.mkdir(exist_ok=True)
    run = Run(folder, seed, 0.0002)
    list(itertools.islice(run.train(), rounds))
    return run


def test_the_seed_decides_the_run(tmp_path):
    a, b, c = (after_rounds(tmp_path / f"{n}", 2, seed) for n, seed in enumerate((1, 1, 2)))
    assert np.array_equal(a._learner.weights, b._learner.weights)
    assert not np.array_equal(a._learner.weights, c._learner.weights)


def test_a_run_goes_on_from_its_checkpoint(tmp_path):
    stopped = after_rounds(tmp_path, 2)
    resumed = Run(tmp_path, seed=99, scale=1)
    assert resumed.standing == stopped.standing
    for layer in NETWORK.names:
        ours, theirs = (
            run._learner.network[layer][: used_rows(layer)] for run in (resumed, stopped)
        )
        assert np.array_equal(ours, theirs)
    next(resumed.train())
    assert resumed.standing.games == 96


@pytest.mark.slow
def test_a_short_run_beats_the_weights_that_it_started_from(tmp_path):
    run = Run(tmp_path, 1, 1)
    list(itertools.islice(run.train(), 60))
    networks = run._learner.network, Learner(1).network
    assert duel(blank_state(), 100, *networks, new_records(EVALUATOR, 2), new_rng(1)) > 0.75


@pytest.mark.parametrize(
    ("name", "cause"), [("notes.txt", "holds other files"), (CHECKPOINT, "is damaged")]
)
def test_the_users_files_are_left_alone(cli, tmp_path, name, cause):
    (tmp_path / name).write_text("mine")
    assert cause in cli("train", tmp_path).refusal
    assert (tmp_path / name).read_text() == "mine"
    assert "is a file" in cli("train", tmp_path / name).refusal


def test_a_checkpoint_from_a_later_release_is_refused(cli, tmp_path):
    np.savez(tmp_path / CHECKPOINT, format=checkpoint.FORMAT + 1)
    assert "later release" in cli("train", tmp_path).refusal


@pytest.mark.parametrize("scale", ["0", "-1", "nan", "1e9"])
def test_a_bad_scale(cli, tmp_path, scale):
    assert "--scale is above 0" in cli("train", tmp_path / "run", f"--scale={scale}").refusal
    assert not (tmp_path / "run").exists()


def test_a_stored_checkpoint_of_format_1_opens(tmp_path):
    shutil.copy(Path(__file__).with_name("stored") / "checkpoint-1.npz", tmp_path / CHECKPOINT)
    run = Run(tmp_path, seed=5, scale=2)
    assert (run.standing.seed, run.standing.scale) == (0, 1)
    assert [run.games_of(stage) for stage in (0, 1)] == [800_000, 12_800]
    assert [point.stage for point in run.standing.curve] == ["clan", "tactics"]
    stored = {"stone_table": 4390, "hand_table": 1395}
    for layer in checkpoint.LAYERS_1.names:
        rows, end = run._learner.network[layer], stored.get(layer)
        assert (rows[:end] == 0.5).all()
        assert end is None or not rows[end:].any()
    assert not run._learner.network["move_to_rating"].any()
    next(run.train())
    assert np.isfinite(run._learner.weights).all()
    assert run._learner.network["move_to_rating"].any()


def test_a_stored_checkpoint_of_format_2_opens(tmp_path):
    shutil.copy(Path(__file__).with_name("stored") / "checkpoint-2.npz", tmp_path / CHECKPOINT)
    run = Run(tmp_path, seed=5, scale=2)
    assert (run.standing.seed, run.standing.scale, run.games_of(0)) == (3, 0.5, 640)
    for layer, rows in {"stone_table": 4951, "move_table": 3000, "move_to_rating": 32}.items():
        assert (run._learner.network[layer][:rows] == 0.5).all()


def test_finished_weights_are_trained_further(cli, tmp_path):
    origin, folder = shutil.copytree(weights.SHIPPED, tmp_path / "origin"), tmp_path / "run"
    run = cli("train", folder, "--from", origin, "--scale", "0.00002")
    assert "against the network that it began from" in run.out
    for name in ("clan.npz", "tactics.npz"):
        before, after = (weights.flat(weights.read(it / name).network) for it in (origin, folder))
        assert 0 < np.abs(after - before).max() < 0.1
        assert weights.read(folder / name).handicap == weights.read(origin / name).handicap
    assert f"began from {origin}" in cli("train", folder, "--from", tmp_path).refusal


def test_a_run_goes_on_when_the_weights_that_it_began_from_are_gone(cli, tmp_path):
    origin = shutil.copytree(weights.SHIPPED, tmp_path / "origin")
    next(Run(tmp_path, 1, 0.00002, origin).train())
    shutil.rmtree(origin)
    assert "Done." in cli("train", tmp_path).out


def test_a_run_that_ended_before_it_had_a_stage_for_battle_line_goes_on_to_it(cli, tmp_path):
    run = Run(tmp_path, 1, 0.00002, weights.SHIPPED)
    run.standing.stage, run.standing.origin = 2, str(tmp_path / "gone")
    run.save()
    for name in ("clan.npz", "tactics.npz"):
        shutil.copy(weights.SHIPPED / name, tmp_path / f"origin-{name}")
    assert "Done." in cli("train", tmp_path).out
    files = tmp_path / "origin-tactics.npz", tmp_path / "battle_line.npz"
    before, after = (weights.flat(weights.read(file).network) for file in files)
    assert 0 < np.abs(after - before).max() < 0.1


def test_the_curve_has_room_for_a_high_score():
    assert ">80%<" in as_svg([checkpoint.Point("clan", 32, 0.01, 0.77)], "a rival")


def test_a_folder_with_no_weights_to_train_further_is_refused(cli, tmp_path):
    assert "There is no" in cli("train", tmp_path / "run", "--from", tmp_path).refusal
    assert not (tmp_path / "run").exists()


def test_calibrating_the_shipped_weights_finds_the_optimism_that_they_carry():
    shipped = weights.in_use(tactics=True)
    found, carried = calibrate(shipped, 40, seed=1, tactics=True), shipped.calibration
    ours, theirs = (each.optimism + 30 * each.optimism_a_card for each in (found, carried))
    assert ours == pytest.approx(theirs, abs=0.1)
