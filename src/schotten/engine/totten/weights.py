"""Networks as files: one half-precision array per layer in a NumPy archive, with no pickle."""

import functools
import io
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from schotten.engine.totten.network import NETWORK, Network
from schotten.engine.totten.stack import new_record

SHIPPED = Path(__file__).with_name("networks")
LAYER_NAMES = NETWORK.names or ()


def flat(network: Network) -> NDArray[np.float32]:
    """Every weight in one array, which shares the network's memory."""
    return np.frombuffer(network.base, np.float32)


def to_bytes(network: Network) -> bytes:
    archive = io.BytesIO()
    np.savez_compressed(archive, **{name: network[name].astype("f2") for name in LAYER_NAMES})
    return archive.getvalue()


def read(path: Path) -> Network:
    network = new_record(NETWORK)
    with np.load(path, allow_pickle=False) as archive:
        for name in LAYER_NAMES:
            network[name] = archive[name]
    return network


@functools.cache
def shipped(*, tactics: bool) -> Network:
    return read(SHIPPED / ("tactics.npz" if tactics else "clan.npz"))
