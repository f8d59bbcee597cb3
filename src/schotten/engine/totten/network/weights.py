"""What training learns, as a file: a NumPy archive of half-precision arrays, with no pickle.

Its entry `about` is JSON, with the `format`, each table's `features`, the `calibration` and the
`handicap`. A file of format 3 is small because it holds only differences from the `tactics.npz`
beside it, as whole numbers: `base` is that file's hash, and `steps` has each array's unit.
"""

import functools
import hashlib
import io
import json
import math
import os
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from schotten.core.errors import quote
from schotten.engine.primitives.records import Record, new_record
from schotten.engine.totten.network.hand_model import HAND_MODEL, HandModel
from schotten.engine.totten.network.layout import LAYOUTS, Layout, blocks, used_rows
from schotten.engine.totten.network.model import NETWORK, POLICY, Network
from schotten.engine.totten.rules.state import State, edition_of
from schotten.totten.editions import SCHOTTEN_TOTTEN, Edition

FORMAT, DIFFERENCES_FORMAT = 2, 3
CLAN_FILE, TACTICS_FILE = "clan.npz", "tactics.npz"
SHIPPED = Path(__file__).with_name("shipped")
# A file of format 1 has no `about`. This says what held for all of them.
ABOUT_FORMAT_1 = SHIPPED / "format-1.json"


class Calibration(NamedTuple):
    """What makes the network's chances come true. No choice of a move depends on it."""

    # The network learned against an opponent who sometimes strayed, so both players expect too
    # much: these log-odds, and more for each card in the clan deck.
    optimism: float = 0.0
    optimism_a_card: float = 0.0
    # Playouts end on the mover's own estimate, so this share of the optimism creeps back in.
    regained: float = 0.4
    # Where a lead holds more often than the search expects, its log-odds grow by this factor.
    boldness: float = 1.0


class Unusable(ValueError):
    """Weights that are whole, but not for this release."""


@dataclass(frozen=True, eq=False)
class Weights:
    network: Network
    hand_model: HandModel
    calibration: Calibration = Calibration()  # noqa: RUF009 (a tuple)
    # Keeps the lower levels at their strength with a better network: a spread in log-odds.
    handicap: float = 0.0

    @classmethod
    def zeros(cls) -> "Weights":
        return cls(new_record(NETWORK), new_record(HAND_MODEL))

    def arrays(self) -> dict[str, NDArray[np.float32]]:
        parts = self.network, self.hand_model
        return {name: part[name] for part in parts for name in part.dtype.names}

    def to_bytes(self) -> bytes:
        archive = io.BytesIO()
        halves = {
            name: rows[: used_rows(name)].astype("f2") for name, rows in self.arrays().items()
        }
        about = {"format": FORMAT, "features": LAYOUTS, "calibration": self.calibration._asdict()}
        about["handicap"] = self.handicap
        np.savez_compressed(archive, allow_pickle=False, **halves, about=json.dumps(about))
        return archive.getvalue()


def flat(record: Record) -> NDArray[np.float32]:
    """All of a record's numbers as one array, which shares its memory."""
    return np.frombuffer(record.base, np.float32)


def file_name(*, tactics: bool, edition: Edition = SCHOTTEN_TOTTEN) -> str:
    if edition is not SCHOTTEN_TOTTEN:
        return f"{edition.name}.npz"
    return TACTICS_FILE if tactics else CLAN_FILE


def path_in(folder: Path, *, tactics: bool, edition: Edition = SCHOTTEN_TOTTEN) -> Path:
    """Where an edition has no network of its own, the one that it would be trained from plays."""
    own = folder / file_name(tactics=tactics, edition=edition)
    return own if own.exists() else folder / file_name(tactics=tactics)


def read(path: Path) -> Weights:
    """Raises `ValueError` or `OSError`."""
    try:
        with np.load(path, allow_pickle=False) as archive:
            if "about" in archive:
                about = json.loads(str(archive["about"]))
                weights = _unpack(archive, about)
                if about["format"] == DIFFERENCES_FORMAT:
                    _add_base(weights, path.with_name(TACTICS_FILE), about)
                return weights
            about = json.loads(ABOUT_FORMAT_1.read_bytes())
            variant = "tactics" if path.stem == "tactics" else "clan"
            return _unpack(archive, about | {"calibration": about["calibration"][variant]})
    except Unusable as fault:
        raise ValueError(f"{path} {fault}.") from None
    except (
        *(ValueError, LookupError, EOFError, TypeError, AttributeError),
        *(zipfile.BadZipFile, zlib.error),
    ):
        raise ValueError(f"{path} holds no weights that this release can use.") from None


def _unpack(archive: Any, about: dict[str, Any]) -> Weights:
    if about["format"] > DIFFERENCES_FORMAT:
        raise Unusable(f"is from a later release of schotten (format {about['format']})")
    calibration = Calibration(**about["calibration"])
    handicap = about.get("handicap", 0.0)
    if not all(map(math.isfinite, (*calibration, handicap))) or calibration.boldness <= 0:
        raise Unusable("has a calibration or a handicap that makes no sense")
    weights = Weights(new_record(NETWORK), new_record(HAND_MODEL), calibration, handicap)
    for name, array in weights.arrays().items():
        if name in (POLICY.names or ()) and "move_table" not in about["features"]:
            continue  # with no policy, the search prunes nothing
        stored = np.asarray_chkfinite(archive[name])  # a run that diverged leaves NaN
        if name in LAYOUTS:
            _fill_table(array, LAYOUTS[name], stored, about["features"][name])
        else:
            array[...] = stored.reshape(array.shape)
    return weights


def _add_base(differences: Weights, path: Path, about: dict[str, Any]) -> None:
    if not path.is_file() or hashlib.sha256(path.read_bytes()).hexdigest() != about["base"]:
        raise Unusable(f"needs the {path.name} that came with it, which has changed or gone")
    base = read(path).arrays()
    for name, array in differences.arrays().items():
        array[...] = np.asarray_chkfinite(base[name] + array * about["steps"][name])


def _fill_table(table: NDArray[Any], ours: Layout, stored: NDArray[Any], theirs: Layout) -> None:
    """A feature that the file lacks keeps its zeros, and so changes nothing."""
    places = blocks(ours)
    for name, rows in blocks(theirs).items():
        if tuple(theirs[name]) != ours.get(name):
            raise Unusable(f"was trained on a feature {quote(name)} that this release lacks")
        table[places[name]] = stored[rows].reshape(table[places[name]].shape)


def weights_for(game: State, folder: Path | None = None) -> Weights:
    tactics, edition = bool(game["tactics"]), edition_of(game)
    if folder is None:
        return in_use(tactics=tactics, edition=edition)
    return in_folder(folder, tactics=tactics, edition=edition)


def in_folder(folder: Path, *, tactics: bool, edition: Edition = SCHOTTEN_TOTTEN) -> Weights:
    """Read again only if the file has changed. Raises `ValueError`."""
    path = path_in(folder, tactics=tactics, edition=edition)
    if not path.is_file():
        raise ValueError(f"There is no {path}: name the folder of a finished training run.")
    return _read_once(path, path.stat().st_mtime_ns)


@functools.lru_cache(maxsize=16)
def _read_once(path: Path, changed: int) -> Weights:
    return read(path)


@functools.cache
def in_use(*, tactics: bool, edition: Edition = SCHOTTEN_TOTTEN) -> Weights:
    """The package's own weights, unless SCHOTTEN_WEIGHTS names a folder of others."""
    folder = os.environ.get("SCHOTTEN_WEIGHTS")
    path = path_in(Path(folder or SHIPPED), tactics=tactics, edition=edition)
    if not folder:
        return read(path)
    try:
        return read(path)
    except (OSError, ValueError) as fault:
        raise OSError(
            f"SCHOTTEN_WEIGHTS names {folder}, which has no usable {path.name}: "
            "unset it, or name the folder of a finished training run"
        ) from fault
