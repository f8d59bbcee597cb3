import numpy as np
import pytest

from schotten.engine.totten.network import weights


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
