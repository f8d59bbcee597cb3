"""Where a run stands, as one file that is replaced whole."""

import io
import json
import zipfile
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from schotten.core.files import replace_file
from schotten.engine.totten.network.layout import used_rows
from schotten.engine.totten.network.model import NETWORK
from schotten.lab.training.learner import Learner

FORMAT = 2
ARRAYS = ("weights", "mean", "square")
# Format 1 has each array whole. These are its layers, and the rows of its tables that were in use.
LAYERS_1 = np.dtype(
    [
        ("stone_table", "f4", (4800, 64)),
        ("stone_to_summary", "f4", (64, 16)),
        ("stone_to_owner", "f4", (64,)),
        ("hand_table", "f4", (1600, 64)),
        ("summary_to_board", "f4", (144, 64)),
        ("board_to_top", "f4", (64, 32)),
        ("top_bias", "f4", (32,)),
        ("top_to_value", "f4", (32,)),
        ("top_to_tactic_gain", "f4", (32,)),
    ]
)
ROWS_1 = {"stone_table": 4390, "hand_table": 1395}

Floats = NDArray[np.float32]


class Point(NamedTuple):
    stage: str
    games: int
    error: float  # the mean squared distance of estimates from their targets
    score: float  # the share of points against the run's rival, with no search


@dataclass(slots=True)
class Standing:
    seed: int
    scale: float
    stage: int = 0
    games: int = 0  # of this stage
    curve: list[Point] = field(default_factory=list)
    origin: str | None = None  # the folder of the weights that the run trains further

    @property
    def rival(self) -> str:
        """What the curve is measured against."""
        return "the network that it began from" if self.origin else "the shipped network"


def save(path: Path, standing: Standing, learner: Learner) -> None:
    archive = io.BytesIO()
    arrays = {
        f"{name}.{layer}": rows[: used_rows(layer)]
        for name in ARRAYS
        for layer, rows in _layers(getattr(learner, name), NETWORK).items()
    }
    about = json.dumps(asdict(standing))
    np.savez(archive, allow_pickle=False, format=FORMAT, standing=about, **arrays)
    replace_file(path, archive.getvalue())


def restore(path: Path, learner: Learner) -> Standing:
    try:
        with np.load(path, allow_pickle=False) as archive:
            written = int(archive["format"])
            if written <= FORMAT:
                for name in ARRAYS:
                    _fill(getattr(learner, name), _stored(archive, name, written))
                standing = Standing(**json.loads(str(archive["standing"])))
                standing.curve = [Point(*point) for point in standing.curve]
                return standing
    except (ValueError, KeyError, EOFError, TypeError, zipfile.BadZipFile):
        raise ValueError(f"{path} is damaged, or is no checkpoint.") from None
    raise ValueError(f"{path} is from a later release of schotten (format {written}).")


def _layers(numbers: Floats, layers: np.dtype[np.void]) -> dict[str, Floats]:
    (record,) = numbers.view(layers)
    return {layer: record[layer] for layer in record.dtype.names}


def _stored(archive: Any, name: str, written: int) -> dict[str, Floats]:
    if written == 1:
        found = _layers(archive[name], LAYERS_1)
        return {layer: rows[: ROWS_1.get(layer)] for layer, rows in found.items()}
    return {layer: archive[f"{name}.{layer}"] for layer in NETWORK.names or ()}


def _fill(numbers: Floats, stored: dict[str, Floats]) -> None:
    """A table's later features start at zero, and format 1's policy as in a new run."""
    layers = _layers(numbers, NETWORK)
    for layer, rows in stored.items():
        layers[layer][: len(rows)], layers[layer][len(rows) :] = rows, 0
