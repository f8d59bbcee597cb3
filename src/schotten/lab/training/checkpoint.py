"""Where a run stands, as one file that is replaced whole."""

import io
import json
import zipfile
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np

from schotten.core.files import replace_file
from schotten.lab.training.learner import Learner

FORMAT = 1
ARRAYS = ("weights", "mean", "square")


class Point(NamedTuple):
    stage: str
    games: int
    error: float  # the mean squared distance of estimates from their targets
    score: float  # the share of points against the shipped network, with no search


@dataclass(slots=True)
class Standing:
    seed: int
    scale: float
    stage: int = 0
    games: int = 0  # of this stage
    curve: list[Point] = field(default_factory=list)


def save(path: Path, standing: Standing, learner: Learner) -> None:
    archive = io.BytesIO()
    arrays = {name: getattr(learner, name) for name in ARRAYS}
    np.savez(archive, format=FORMAT, standing=json.dumps(asdict(standing)), **arrays)
    replace_file(path, archive.getvalue())


def restore(path: Path, learner: Learner) -> Standing:
    try:
        with np.load(path, allow_pickle=False) as archive:
            written = int(archive["format"])
            if written <= FORMAT:
                for name in ARRAYS:
                    getattr(learner, name)[...] = archive[name]
                standing = Standing(**json.loads(str(archive["standing"])))
                standing.curve = [Point(*point) for point in standing.curve]
                return standing
    except (ValueError, KeyError, EOFError, TypeError, zipfile.BadZipFile):
        raise ValueError(f"{path} is damaged, or is no checkpoint.") from None
    raise ValueError(f"{path} is from a later release of schotten (format {written}).")
