"""The network's shortcuts and its gradient, against the same sums done plainly in NumPy."""

import itertools

import numpy as np
import pytest

from schotten.engine.rng import new_rng
from schotten.engine.totten import weights
from schotten.engine.totten.features import HAND_ROWS, MOST_FEATURES, STONE_ROWS
from schotten.engine.totten.learning import OWNER_WEIGHT, add_batch
from schotten.engine.totten.network import NETWORK
from schotten.engine.totten.stack import new_record
from schotten.lab.training import games, recipe


@pytest.fixture(scope="module")
def network():
    return weights.in_use(tactics=True).network


def lessons_of(network, trace, monkeypatch):
    monkeypatch.setattr(games, "TRACE", trace)
    return games.as_lessons(games.play(games.Job(recipe.STAGES[1], weights.flat(network), 1)))


def sigmoid(logit):
    return 1 / (1 + np.exp(-logit))


def forward(layers, lesson, mirrored=False):
    """The win chance, and each stone's chance."""

    def rows(table, features):
        return layers[table][features["rows"][: features["length"]]].sum(axis=0)

    hidden = np.array([rows("stone_table", stone) for stone in lesson["stones"]]).clip(0)
    raw = hidden @ layers["stone_to_summary"]
    summaries = (raw / (1 + abs(raw)))[:: -1 if mirrored else 1]
    board = rows("hand_table", lesson["hand"]) + summaries.ravel() @ layers["summary_to_board"]
    top = (board.clip(0) @ layers["board_to_top"] + layers["top_bias"]).clip(0)
    output = layers["top_to_value"] + lesson["deck"] * layers["top_to_tactic_gain"]
    return sigmoid(top @ output), sigmoid(hidden @ layers["stone_to_owner"])


def loss(layers, lesson, mirrored):
    def cross_entropy(chance, target):
        return -np.sum(target * np.log(chance) + (1 - target) * np.log(1 - chance))

    chance, owners = forward(layers, lesson, mirrored)
    side_loss = OWNER_WEIGHT * cross_entropy(owners, lesson["owners"])
    return cross_entropy(chance, lesson["chance"]) + side_loss


def in_doubles(network):
    return {name: network[name].astype(float) for name in NETWORK.names}


def test_every_feature_has_a_row(network, monkeypatch):
    lessons = lessons_of(network, 0.5, monkeypatch)
    for features, size in ((lessons["stones"], STONE_ROWS), (lessons["hand"], HAND_ROWS)):
        assert features["length"].max() <= MOST_FEATURES
        used = features["rows"][np.arange(MOST_FEATURES) < features["length"][..., None]]
        assert 0 <= used.min() < used.max() < size


def test_incremental_scores_equal_a_plain_forward_pass(network, monkeypatch):
    # With no trace, a lesson's target is the score that the seat's next move was given.
    lessons, layers, agreed = lessons_of(network, 0.0, monkeypatch), in_doubles(network), []
    for seat in (0, 1):
        own = lessons[lessons["seat"] == seat][:300]
        for lesson, following in itertools.pairwise(own):
            if lesson["chance"] not in (0, 0.5, 1):  # not a game's last
                expected = forward(layers, following)[0] + following["regret"]
                agreed.append(lesson["chance"] == pytest.approx(expected, abs=1e-4))
    assert len(agreed) > 500
    assert all(agreed)


@pytest.mark.parametrize("index", [3, 25, 40, 77])
def test_the_gradient_matches_finite_differences(network, monkeypatch, index):
    lessons, gradient = lessons_of(network, 0.5, monkeypatch), new_record(NETWORK)
    add_batch(network, lessons[index : index + 1], 1, gradient, new_rng(index))
    layers, generator = in_doubles(network), np.random.default_rng(index)
    steps = {name: 1e-7 * generator.standard_normal(layers[name].shape) for name in layers}

    def changes(mirrored):
        before = loss(layers, lessons[index], mirrored)
        moved = ({**layers, name: layers[name] + steps[name]} for name in layers)
        return [loss(each, lessons[index], mirrored) - before for each in moved]

    predicted = [np.sum(gradient[name] * steps[name]) for name in layers]
    assert any(
        predicted == pytest.approx(changes(mirrored), rel=0.02, abs=1e-12)
        for mirrored in (False, True)
    )


def test_the_shipped_weights_are_small_and_hold_no_pickle():
    files = sorted(weights.SHIPPED.iterdir())
    assert [file.name for file in files] == ["clan.npz", "tactics.npz"]
    assert sum(file.stat().st_size for file in files) < 5_000_000
    for file in files:
        with np.load(file, allow_pickle=False) as archive:
            assert all(np.isfinite(array).all() for array in archive.values())


@pytest.mark.parametrize("content", [b"", b"not weights", b"PK\x03\x04cut off"])
def test_a_file_that_holds_no_weights_is_refused(tmp_path, content):
    (tmp_path / "clan.npz").write_bytes(content)
    with pytest.raises(ValueError, match="holds no weights"):
        weights.read(tmp_path / "clan.npz")
