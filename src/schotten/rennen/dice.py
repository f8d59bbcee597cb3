"""The two dice and the risk die: what they show, and how likely that is."""

import functools
import itertools

from schotten.core.chance import Chance

Pair = tuple[int, int]
Face = int | str

PIPS = (1, 2, 3, 4, 5, 6)
PAIRS: tuple[Pair, ...] = tuple(itertools.product(PIPS, PIPS))
RISK_FACES: tuple[Face, ...] = (1, 2, 3, 4, "green", "red")


def throw_pair(chance: Chance, number: int) -> Pair:
    """The game's throw of that number, counted from 0, if it is made with the two dice."""
    return PAIRS[_throw(chance, number) % len(PAIRS)]


def throw_risk(chance: Chance, number: int) -> Face:
    return RISK_FACES[_throw(chance, number) % len(RISK_FACES)]


def _throw(chance: Chance, number: int) -> int:
    return chance.words(f"throw {number}", 1)[0]


def passes(dice: Pair, needed: int, doublets: bool) -> bool:
    return dice[0] + dice[1] >= needed or (doublets and dice[0] == dice[1])


def rescues(face: Face, shortfall: int) -> bool:
    return face >= shortfall if isinstance(face, int) else face == "green"


def rescue_chance(shortfall: int) -> float:
    return sum(rescues(face, shortfall) for face in RISK_FACES) / len(RISK_FACES)


@functools.cache
def pass_chance(needed: int | None, doublets: bool = False, with_risk: bool = False) -> float:
    """The chance of making a roll, with or without the risk die. A duel needs None."""
    if needed is None:
        return sum(pass_chance(sum(theirs) + 1, False, with_risk) for theirs in PAIRS) / len(PAIRS)
    short = [needed - sum(dice) for dice in PAIRS if not passes(dice, needed, doublets)]
    rescued = sum(map(rescue_chance, short)) if with_risk else 0
    return (len(PAIRS) - len(short) + rescued) / len(PAIRS)
