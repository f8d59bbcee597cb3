"""The network's shortcuts and its gradient, against the same sums done plainly in NumPy."""

import itertools

import numpy as np
import pytest

from schotten.engine.primitives.records import new_record
from schotten.engine.rng import new_rng
from schotten.engine.totten.network import weights
from schotten.engine.totten.network.features import HAND_ROWS, MOST_FEATURES, STONE_ROWS
from schotten.engine.totten.network.layout import LAYOUTS, blocks
from schotten.engine.totten.network.learning import OWNER_WEIGHT, add_batch
from schotten.engine.totten.network.model import NETWORK
from schotten.lab.training import games, recipe


@pytest.fixture(scope="module")
def network():
    return weights.in_use(tactics=True).network


def samples_of(network, trace, monkeypatch, stage=1):
    monkeypatch.setattr(games, "TRACE", trace)
    return games.as_samples(games.play(games.Job(recipe.STAGES[stage], weights.flat(network), 1)))


def sigmoid(logit):
    return 1 / (1 + np.exp(-logit))


def forward(layers, sample, mirrored=False):
    """The win chance, and each stone's chance."""

    def rows(table, features):
        return layers[table][features["rows"][: features["length"]]].sum(axis=0)

    hidden = np.array([rows("stone_table", stone) for stone in sample["stones"]]).clip(0)
    raw = hidden @ layers["stone_to_summary"]
    summaries = (raw / (1 + abs(raw)))[:: -1 if mirrored else 1]
    board = rows("hand_table", sample["hand"]) + summaries.ravel() @ layers["summary_to_board"]
    top = (board.clip(0) @ layers["board_to_top"] + layers["top_bias"]).clip(0)
    output = layers["top_to_value"] + sample["deck"] * layers["top_to_tactic_gain"]
    return sigmoid(top @ output), sigmoid(hidden @ layers["stone_to_owner"])


def loss(layers, sample, mirrored):
    def cross_entropy(chance, target):
        return -np.sum(target * np.log(chance) + (1 - target) * np.log(1 - chance))

    chance, owners = forward(layers, sample, mirrored)
    side_loss = OWNER_WEIGHT * cross_entropy(owners, sample["owners"])
    return cross_entropy(chance, sample["chance"]) + side_loss


def in_doubles(network):
    return {name: network[name].astype(float) for name in NETWORK.names}


@pytest.mark.parametrize("stage", [1, 2])
def test_every_feature_has_a_row(network, monkeypatch, stage):
    samples = samples_of(network, 0.5, monkeypatch, stage)
    for features, size in ((samples["stones"], STONE_ROWS), (samples["hand"], HAND_ROWS)):
        assert features["length"].max() <= MOST_FEATURES
        used = features["rows"][np.arange(MOST_FEATURES) < features["length"][..., None]]
        assert 0 <= used.min() < used.max() < size


def test_the_layouts_name_the_rows_that_the_features_use(network, monkeypatch):
    samples = samples_of(network, 0.5, monkeypatch)

    def names(table, features):
        rows = blocks(LAYOUTS[table])
        by_row = [name for name, block in rows.items() for _ in range(block.start, block.stop)]
        return [by_row[row] for row in features["rows"][: features["length"]]]

    for sample in samples[::7]:
        for stone in sample["stones"]:
            assert names("stone_table", stone) in (["owner"], list(LAYOUTS["stone_table"]))
        found = list(dict.fromkeys(names("hand_table", sample["hand"])))
        optional = {"card_future", "card_strength", "tactic_card"} - set(found)
        assert found == [name for name in LAYOUTS["hand_table"] if name not in optional]


@pytest.mark.parametrize("stage", [1, 2])
def test_incremental_scores_equal_a_plain_forward_pass(network, monkeypatch, stage):
    # With no trace, a sample's target is the score that the seat's next move was given.
    samples, layers, agreed = samples_of(network, 0.0, monkeypatch, stage), in_doubles(network), []
    for seat in (0, 1):
        own = samples[samples["seat"] == seat][:300]
        for sample, following in itertools.pairwise(own):
            if sample["chance"] not in (0, 0.5, 1):  # not a game's last
                expected = forward(layers, following)[0] + following["regret"]
                agreed.append(sample["chance"] == pytest.approx(expected, abs=1e-4))
    assert len(agreed) > 500
    assert all(agreed)


@pytest.mark.parametrize("index", [3, 25, 40, 77])
def test_the_gradient_matches_finite_differences(network, monkeypatch, index):
    samples, gradient = samples_of(network, 0.5, monkeypatch), new_record(NETWORK)
    add_batch(network, samples[index : index + 1], 1, gradient, new_rng(index))
    layers, generator = in_doubles(network), np.random.default_rng(index)
    steps = {name: 1e-7 * generator.standard_normal(layers[name].shape) for name in layers}

    def changes(mirrored):
        before = loss(layers, samples[index], mirrored)
        moved = ({**layers, name: layers[name] + steps[name]} for name in layers)
        return [loss(each, samples[index], mirrored) - before for each in moved]

    predicted = [np.sum(gradient[name] * steps[name]) for name in layers]
    assert any(
        predicted == pytest.approx(changes(mirrored), rel=0.02, abs=1e-12)
        for mirrored in (False, True)
    )


def test_a_rival_takes_each_seat_in_turn_and_leaves_no_samples(network):
    def samples_against(rival):
        job = games.Job(recipe.STAGES[0], weights.flat(network), 1, weights.flat(rival))
        return games.as_samples(games.play(job))

    strong, clueless = samples_against(network), samples_against(new_record(NETWORK))
    assert len(list(itertools.groupby(strong["seat"]))) == recipe.GAMES_A_JOB
    assert clueless["chance"].mean() > strong["chance"].mean() + 0.2


def test_the_shipped_weights_are_small_and_hold_no_pickle():
    files = sorted(weights.SHIPPED.glob("*.npz"))
    assert [file.name for file in files] == ["battle_line.npz", "clan.npz", "tactics.npz"]
    assert (
        sum(file.stat().st_size for file in files) < 2_100_000
    )  # the browser edition fetches them
    for file in files:
        with np.load(file, allow_pickle=False) as archive:
            assert all(np.isfinite(archive[name]).all() for name in archive if name != "about")
            assert archive["about"].dtype.kind == "U"


@pytest.mark.parametrize("content", [b"", b"not weights", b"PK\x03\x04cut off"])
def test_a_file_that_holds_no_weights_is_refused(tmp_path, content):
    (tmp_path / "clan.npz").write_bytes(content)
    with pytest.raises(ValueError, match="holds no weights"):
        weights.read(tmp_path / "clan.npz")
