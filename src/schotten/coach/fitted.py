"""The constants of the level estimate. benchmarks/level_fit.py fits them, and prints these."""

from typing import NamedTuple


class Curve(NamedTuple):
    """A pool's rating is `top - slope * rate**power`, where the rate is cost over weight.

    The cost of a game has a variance of `spread` times its mean.
    """

    top: float
    slope: float
    power: float
    spread: float


class Variant(NamedTuple):
    """`scale` turns its costs into the pool's.

    `misfit` is the standard deviation of players' true ratings about the curve, as a share of their
    distance from its top. Where plain errors must stand in for the cost, each decision has the
    `plain_weight`.
    """

    pool: str
    scale: float
    misfit: float
    plain_weight: float


# A Totten review with this share of the usual effort finds `share**-EFFORT_POWER` times the cost.
# What is left of its effect has a standard deviation of `EFFORT_MISFIT * log(share)` rating points.
EFFORT_POWER, EFFORT_MISFIT = 0.029, 7
CURVES = {
    "totten": Curve(1740, 53899, 1.38, 0.044),
    "battle_line": Curve(1949, 124397, 1.39, 0.044),
    "rennen": Curve(1635, 19366, 1.07, 0.119),
}
VARIANTS = {
    "base": Variant("totten", 1.000, 0.185, 0.964),
    "tactics": Variant("totten", 1.222, 0.185, 0.917),
    "battle_line": Variant("battle_line", 1.000, 0.186, 0.778),
    "rennen_2": Variant("rennen", 1.000, 0.156, 1.187),
    "rennen_3": Variant("rennen", 0.836, 0.278, 1.254),
    "rennen_4": Variant("rennen", 0.819, 0.216, 1.056),
}
