"""The best formation that a side has or can still reach.

A rank is `kind * KIND_STEP + total`, so stronger formations have higher ranks. Each function takes
a side, a pool of clan cards to complete it from, and gives 0 where that can't be done.
"""

import numpy as np

from schotten.engine.decorators import inlined
from schotten.engine.primitives.bits import count, highest, lowest
from schotten.engine.totten.rules.cards import (
    CLAN_CARDS,
    COLUMN,
    JOKER,
    ROW,
    ROW_BITS,
    SHIELD,
    SHIELD_STRENGTHS,
    SPY,
    TOP_TOTAL,
    clan_total,
    colours_for,
    has,
    row_start,
    strengths,
    top_total,
)
from schotten.engine.totten.rules.edition import Edition, all_strengths, spy_strength, total

SUM, RUN, COLOUR, SAME_STRENGTH, COLOUR_RUN = range(5)
KIND_STEP = 64

# RUN_LINKS[row] is the row of the strengths that would turn it into a run.
_RUNS = {(1 << size) - 1 << start for size in (3, 4) for start in range(ROW_BITS + 1 - size)}
_BITS = [1 << bit for bit in range(ROW_BITS)]
RUN_LINKS = np.array(
    [sum(bit for bit in _BITS if row ^ bit in _RUNS) & ~row for row in range(ROW + 1)], np.int16
)


@inlined
def windows_with(cards: int, size: int) -> tuple[int, int, int]:
    """The starts of the runs of `size` that hold at least one, two and three of these bits."""
    second, third, fourth = cards >> 1, cards >> 2, cards >> 3 if size == 4 else 0
    one = cards | second | third
    two = cards & second | (cards | second) & third
    three = cards & second & third
    return one | fourth, two | one & fourth, three | two & fourth


@inlined
def run_strengths(edition: Edition, side: int) -> int:
    """The strengths that a run with this side must contain; -1 if one of them is doubled."""
    fixed = strengths(side & CLAN_CARDS) | spy_strength(edition) * has(side, SPY)
    return fixed if count(fixed) == count(side & (CLAN_CARDS | 1 << SPY)) else -1


@inlined
def live_runs(edition: Edition, fixed: int, available: int, size: int, jokers: int) -> int:
    """The starts of the runs that contain the `fixed` strengths and can be filled."""
    starts = all_strengths(edition) >> size - 1
    if fixed:
        starts &= (2 << lowest(fixed)) - 1 & -1 << max(0, highest(fixed) - size + 1)
    one_gone, two_gone, _ = windows_with(~(available | fixed * COLUMN), size)
    return starts * COLUMN & ~(two_gone if jokers else one_gone)


@inlined
def run_total(starts: int, size: int) -> int:
    """The total of the highest of these runs."""
    return size * highest(strengths(starts)) + (6 if size == 3 else 10) if starts else 0


@inlined
def _runs_with_shield(edition: Edition, fixed: int, available: int, size: int, jokers: int) -> int:
    starts = 0
    for strength in range(3):
        if not has(fixed, strength):
            starts |= live_runs(edition, fixed | 1 << strength, available, size, jokers)
    return starts


@inlined
def possible_runs(edition: Edition, side: int, available: int, size: int) -> int:
    """The starts, in every row, of the runs that the side's strengths can grow into."""
    fixed = run_strengths(edition, side)
    if fixed < 0:
        return 0
    if has(side, SHIELD):
        return _runs_with_shield(edition, fixed, available, size, has(side, JOKER))
    return live_runs(edition, fixed, available, size, has(side, JOKER))


@inlined
def shared_strengths(edition: Edition, side: int) -> int:
    """The strengths that every card of the side has or can take."""
    present = strengths(side & CLAN_CARDS)
    shared = 0 if present & present - 1 else present or all_strengths(edition)
    shared &= spy_strength(edition) if has(side, SPY) else ROW
    return shared & (SHIELD_STRENGTHS if has(side, SHIELD) else ROW)


@inlined
def _same_strength_total(edition: Edition, side: int, pool: int, size: int) -> int:
    shared = shared_strengths(edition, side)
    while shared:
        strength = highest(shared)
        if count(side) + count(pool & COLUMN << strength) >= size:
            return size * (strength + 1)
        shared ^= 1 << strength
    return 0


@inlined
def _colour_total(edition: Edition, side: int, pool: int, size: int, colours: int) -> int:
    best, needed = -1, size - count(side)
    while colours:
        start = row_start(lowest(colours))
        row = pool >> start & ROW
        if count(row) >= needed:
            best = max(best, TOP_TOTAL[needed, row])
        colours &= -1 << start + ROW_BITS
    return total(edition, side) + best if best >= 0 else 0


@inlined
def can_be_colour(side: int, pool: int, size: int) -> bool:
    """A quick test, which may miss: it tries no wild card, and only red for an empty side."""
    colour = ROW << row_start(lowest(side | 1 << highest(CLAN_CARDS)))
    return (side & ~colour == 0) & (count((side | pool) & colour) >= size)


@inlined
def _best_completion(edition: Edition, side: int, pool: int, size: int, blind: int) -> int:
    needed = size - count(side)
    if count(pool) < needed:
        return 0
    if not blind:
        colours = colours_for(side & CLAN_CARDS)
        starts = possible_runs(edition, side, pool, size) & colours if colours else 0
        if starts:
            return COLOUR_RUN * KIND_STEP + run_total(starts, size)
        found = _same_strength_total(edition, side, pool, size)
        if found:
            return SAME_STRENGTH * KIND_STEP + found
        found = _colour_total(edition, side, pool, size, colours)
        if found:
            return COLOUR * KIND_STEP + found
        starts = possible_runs(edition, side, strengths(pool), size) & ROW
        if starts:
            return RUN * KIND_STEP + run_total(starts, size)
    return total(edition, side) + top_total(pool, needed)


@inlined
def _rank_with_last(kind: int, side: int, options: int) -> int:
    return (kind * KIND_STEP + clan_total(side) + highest(options) + 1) * (options != 0)


@inlined
def _best_last_card(side: int, pool: int) -> int:
    """`best_rank` for clan cards that lack one more, with no branch to mispredict."""
    present, available = strengths(side), strengths(pool)
    start = row_start(lowest(side))
    suited = (pool >> start & ROW) * (highest(side) < start + ROW_BITS)
    links = RUN_LINKS[present] * (count(present) == count(side))
    return max(
        _rank_with_last(COLOUR_RUN, side, suited & links),
        _rank_with_last(SAME_STRENGTH, side, available & present * (count(present) == 1)),
        _rank_with_last(COLOUR, side, suited),
        _rank_with_last(RUN, side, available & links),
        _rank_with_last(SUM, side, available),
    )


@inlined
def best_rank(edition: Edition, side: int, pool: int, size: int, blind: int) -> int:
    if count(side) == size - 1 and not blind and side <= CLAN_CARDS:
        return _best_last_card(side, pool)
    return _best_completion(edition, side, pool, size, blind)


@inlined
def complete_rank(edition: Edition, side: int, blind: int) -> int:
    """`best_rank` of a complete side, with no branch to mispredict where no wild card is in it."""
    if blind or side > CLAN_CARDS:
        return _best_completion(edition, side, 0, count(side), blind)
    present = strengths(side)
    is_run = present >> lowest(present) == (1 << count(side)) - 1
    is_colour = highest(side) < row_start(lowest(side)) + ROW_BITS
    kind = RUN * is_run + COLOUR * is_colour + (is_run & is_colour)
    return (kind + SAME_STRENGTH * (count(present) == 1)) * KIND_STEP + clan_total(side)
