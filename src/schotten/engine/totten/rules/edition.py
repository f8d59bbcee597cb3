"""What the editions of the game differ in, as a part of every state."""

import numpy as np

from schotten.engine.decorators import inlined
from schotten.engine.primitives.records import Record
from schotten.engine.totten.rules.cards import JOKER, SHIELD, SPY, clan_total, has

# Each field is the attribute of that name of a `totten.editions.Edition`.
Edition = Record
EDITION = np.dtype([("strongest", "i1"), ("spy", "i1"), ("returns_on_top", "i1")])


@inlined
def all_strengths(edition: Edition) -> int:
    """As bits of a row."""
    return int((1 << edition.strongest) - 1)


@inlined
def spy_strength(edition: Edition) -> int:
    """As a bit of a row."""
    return int(1 << edition.spy - 1)


@inlined
def total(edition: Edition, side: int) -> int:
    """The sum of a side's strengths, with wild cards at their highest."""
    wilds = edition.strongest * has(side, JOKER) + edition.spy * has(side, SPY)
    return int(clan_total(side) + wilds + 3 * has(side, SHIELD))
