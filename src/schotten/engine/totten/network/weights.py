"""What training learns, as a file: a NumPy archive of half-precision arrays, with no pickle."""

import functools
import io
import os
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from schotten.engine.primitives.records import Record, new_record
from schotten.engine.totten.network.hand_model import HAND_MODEL, HandModel
from schotten.engine.totten.network.model import NETWORK, Network
from schotten.engine.totten.rules.state import State

SHIPPED = Path(__file__).with_name("shipped")


@dataclass(frozen=True, eq=False)
class Weights:
    network: Network
    hand_model: HandModel

    @classmethod
    def zeros(cls) -> "Weights":
        return cls(new_record(NETWORK), new_record(HAND_MODEL))

    def arrays(self) -> dict[str, NDArray[np.float32]]:
        parts = self.network, self.hand_model
        return {name: part[name] for part in parts for name in part.dtype.names}

    def to_bytes(self) -> bytes:
        archive = io.BytesIO()
        halves = {name: array.astype("f2") for name, array in self.arrays().items()}
        np.savez_compressed(archive, allow_pickle=False, **halves)
        return archive.getvalue()


def flat(record: Record) -> NDArray[np.float32]:
    """All of a record's numbers as one array, which shares its memory."""
    return np.frombuffer(record.base, np.float32)


def file_name(*, tactics: bool) -> str:
    return "tactics.npz" if tactics else "clan.npz"


def read(path: Path) -> Weights:
    weights = Weights.zeros()
    try:
        with np.load(path, allow_pickle=False) as archive:
            for name, array in weights.arrays().items():
                array[...] = archive[name].reshape(array.shape)
                np.asarray_chkfinite(array)  # a run that diverged leaves NaN
    except (ValueError, KeyError, EOFError, TypeError, zipfile.BadZipFile, zlib.error):
        raise ValueError(f"{path} holds no weights that this release can use.") from None
    return weights


def weights_for(game: State) -> Weights:
    return in_use(tactics=bool(game["tactics"]))


@functools.cache
def in_use(*, tactics: bool) -> Weights:
    """The package's own weights, unless SCHOTTEN_WEIGHTS names a folder of others."""
    name, folder = file_name(tactics=tactics), os.environ.get("SCHOTTEN_WEIGHTS")
    if not folder:
        return read(SHIPPED / name)
    try:
        return read(Path(folder) / name)
    except (OSError, ValueError) as fault:
        raise OSError(
            f"SCHOTTEN_WEIGHTS names {folder}, which has no usable {name}: "
            "unset it, or name the folder of a finished training run"
        ) from fault
