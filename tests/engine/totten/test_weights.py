import hashlib
import json
import math
import shutil
from pathlib import Path

import numpy as np
import pytest

from schotten import bots, totten
from schotten.engine.totten.network import layout, weights
from schotten.engine.totten.network.model import POLICY
from schotten.totten.editions import BATTLE_LINE
from scripts.pack_weights import packed

FORMAT_1 = Path(__file__).with_name("stored") / "weights-1.npz"


def diverged():
    learned = weights.Weights.zeros()
    learned.network["top_bias"] = np.nan
    return learned.to_bytes()


@pytest.mark.parametrize("content", [None, lambda: b"not weights", diverged])
def test_a_users_weights_that_cannot_be_used_are_refused(cli, tmp_path, monkeypatch, content):
    if content:
        (tmp_path / "clan.npz").write_bytes(content())
    monkeypatch.setenv("SCHOTTEN_WEIGHTS", str(tmp_path))
    weights.in_use.cache_clear()
    run = cli("play", "totten", "club", "me")
    assert run.status == 2
    assert "SCHOTTEN_WEIGHTS names" in run.err
    assert "no usable clan.npz" in run.err


def rewritten(path, change):
    """The shipped weights with a change to what they say of themselves."""
    with np.load(weights.SHIPPED / path.name) as archive:
        entries = dict(archive)
    about = json.loads(str(entries.pop("about")))
    change(about)
    np.savez(path, **entries, about=json.dumps(about))
    return path


def moves_of(bot, tactics):
    game = totten.Game(seed=1, tactics=tactics)
    while not game.is_over:
        game.play(bot.choose(game.view(game.player)))
    return game.record()


@pytest.mark.parametrize(("name", "optimism"), [("clan.npz", 0), ("tactics.npz", 0.12)])
def test_a_stored_file_of_format_1_opens_with_the_calibration_that_it_had(tmp_path, name, optimism):
    read = weights.read(shutil.copy(FORMAT_1, tmp_path / name))
    assert (read.calibration.optimism, read.handicap) == (optimism, 0)
    used = {"stone_table": 4390, "hand_table": 1395, "log_odds": 2016}
    used |= dict.fromkeys(POLICY.names, 0)
    for table, array in read.arrays().items():
        rows = used.get(table, len(array))
        assert ((np.arange(rows) % 251 + 1) / 256 == array[:rows].T).all(), table
        assert not array[rows:].any()


def write_random_weights(path):
    """In format 1, with numbers that no processor or NumPy rounds differently."""
    with np.load(FORMAT_1) as archive:
        shapes = {name: archive[name].shape for name in archive}
    arrays = {}
    for name, shape in shapes.items():
        noise = hashlib.shake_128(name.encode()).digest(math.prod(shape))
        arrays[name] = (np.frombuffer(noise, "i1") / 512).astype("f2").reshape(shape)
    np.savez(path, **arrays)


@pytest.mark.parametrize(("tactics", "played"), [(False, "66e7473ad5"), (True, "f9842b9672")])
def test_weights_of_format_1_make_the_moves_that_they_made_when_released(tmp_path, tactics, played):
    write_random_weights(tmp_path / weights.file_name(tactics=tactics))
    bot, game = (
        bots.load("champion", effort=1, weights=tmp_path),
        totten.Game(seed=1, tactics=tactics),
    )
    moves = []
    while len(moves) < 40:
        moves.append(str(bot.choose(game.view(game.player))))
        game.play(moves[-1])
    assert hashlib.sha256(" ".join(moves).encode()).hexdigest()[:10] == played


@pytest.mark.parametrize(("name", "is_changed"), [("expert", True), ("champion", False)])
def test_a_handicap_is_for_the_lower_levels_alone(tmp_path, name, is_changed):
    rewritten(tmp_path / "clan.npz", lambda about: about.update(handicap=1.0))
    ours, shipped = (bots.load(name, seed=1, effort=8, weights=it) for it in (tmp_path, None))
    assert (moves_of(ours, False) != moves_of(shipped, False)) == is_changed


def test_a_file_may_have_no_policy(tmp_path):
    path = rewritten(tmp_path / "clan.npz", lambda about: about["features"].pop("move_table"))
    network = weights.read(path).network
    assert network["stone_table"].any()
    assert not any(network[layer].any() for layer in POLICY.names)


def test_a_file_keeps_its_calibration(tmp_path):
    zeros, fitted = weights.Weights.zeros(), weights.Calibration(0.1, 0.002, 0.3, 1.2)
    (path := tmp_path / "clan.npz").write_bytes(
        weights.Weights(zeros.network, zeros.hand_model, fitted).to_bytes()
    )
    assert weights.read(path).calibration == fitted


def test_features_are_found_by_name_and_a_new_one_is_zeros(monkeypatch):
    before = weights.read(FORMAT_1).network["hand_table"]
    monkeypatch.setitem(layout.LAYOUTS, "hand_table", {"new": (5,), **layout.LAYOUTS["hand_table"]})
    after = weights.read(FORMAT_1).network["hand_table"]
    assert not after[:5].any()
    assert (after[5:] == before[:-5]).all()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda about: about.update(format=4), "from a later release"),
        (lambda about: about["features"]["log_odds"].update(new=[3]), "feature .new. that"),
        (lambda about: about["features"]["hand_table"].update(deck=[44]), "feature .deck. that"),
        (lambda about: about["calibration"].update(boldness=0), "calibration"),
        (lambda about: about.update(handicap=math.nan), "handicap"),
        (lambda about: about.pop("features"), "holds no weights"),
    ],
)
def test_weights_for_another_network_are_refused_with_the_cause(tmp_path, change, cause):
    with pytest.raises(ValueError, match=cause):
        weights.read(rewritten(tmp_path / "clan.npz", change))


def test_a_bot_plays_with_the_weights_in_its_folder_as_they_are_now(tmp_path):
    bot, shipped = (bots.load("expert", seed=1, weights=it) for it in (tmp_path, None))
    with pytest.raises(ValueError, match=r"There is no .*clan\.npz"):
        moves_of(bot, False)
    (tmp_path / "clan.npz").write_bytes(weights.Weights.zeros().to_bytes())
    assert moves_of(bot, False) != moves_of(shipped, False)
    shutil.copy(weights.SHIPPED / "clan.npz", tmp_path)
    assert moves_of(bot, False) == moves_of(shipped, False)


def test_weights_with_no_network_for_battle_line_play_it_with_their_tactic_one(tmp_path):
    def chosen():
        return weights.in_folder(tmp_path, tactics=True, edition=BATTLE_LINE)

    with pytest.raises(ValueError, match=r"There is no .*tactics\.npz"):
        chosen()
    write_random_weights(tmp_path / "tactics.npz")
    assert chosen() is weights.in_folder(tmp_path, tactics=True)
    view = totten.Game(seed=1, battle_line=True).view(0)
    assert bots.load("champion", effort=4, weights=tmp_path).choose(view) in view.legal_moves()
    (tmp_path / "battle_line.npz").write_bytes(weights.Weights.zeros().to_bytes())
    assert not chosen().network["stone_table"].any()


def test_a_file_of_differences_gives_its_weights_to_half_a_step_and_needs_its_base(tmp_path):
    base = Path(shutil.copy(weights.SHIPPED / "tactics.npz", tmp_path))
    learned, path = weights.read(weights.SHIPPED / "clan.npz"), tmp_path / "battle_line.npz"
    path.write_bytes(packed(learned, base))
    read = weights.read(path)
    assert (read.calibration, read.handicap) == (learned.calibration, learned.handicap)
    with np.load(path) as archive:
        steps = json.loads(str(archive["about"]))["steps"]
    for name, rows in read.arrays().items():
        assert np.abs(rows - learned.arrays()[name]).max() < 0.501 * steps[name]
    for spoil in (lambda: shutil.copy(weights.SHIPPED / "clan.npz", base), base.unlink):
        spoil()
        with pytest.raises(ValueError, match=r"needs the tactics\.npz that came with it"):
            weights.read(path)
