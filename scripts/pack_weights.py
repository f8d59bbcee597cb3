"""Ships a run's Battle Line weights as rounded differences from the shipped tactic network.

    python -m scripts.pack_weights run/battle_line.npz

A whole file would add a megabyte to the browser edition. Run this again after any change to the
shipped `tactics.npz`.
"""

import hashlib
import io
import json
import sys
from pathlib import Path

import numpy as np

from schotten.engine.totten.network import weights
from schotten.engine.totten.network.layout import used_rows

# An array's differences are rounded to this share of its spread. The tables are nearly all of the
# file, and an error in one of their rows is lost among the dozens that are summed.
TABLE_STEP, OTHER_STEP = 1 / 6, 1 / 64


def packed(learned: weights.Weights, base: Path) -> bytes:
    with np.load(io.BytesIO(learned.to_bytes())) as whole:
        about = json.loads(str(whole["about"]))
    before, steps, differences = weights.read(base).arrays(), {}, {}
    for name, rows in learned.arrays().items():
        share = TABLE_STEP if name.endswith("_table") else OTHER_STEP
        steps[name] = share * float(before[name].std())
        units = np.rint((rows - before[name])[: used_rows(name)] / steps[name])
        differences[name] = units.astype("i1" if np.abs(units).max() < 128 else "i2")
    about |= {"format": weights.DIFFERENCES_FORMAT, "steps": steps}
    about["base"] = hashlib.sha256(base.read_bytes()).hexdigest()
    archive = io.BytesIO()
    np.savez_compressed(archive, allow_pickle=False, **differences, about=json.dumps(about))
    return archive.getvalue()


if __name__ == "__main__":
    (source,) = map(Path, sys.argv[1:])
    content = packed(weights.read(source), weights.SHIPPED / weights.TACTICS_FILE)
    print(f"{(weights.SHIPPED / source.name).write_bytes(content):,} bytes")
