"""What one side of a stone can still become, for a player with a given hand.

Each kind of formation has a prospect. Better prospects are larger numbers.

    bits    11..10     9..6    5..0
           nearness    outs    total

`outs` counts the unseen cards that would bring the formation nearer, and `total` is the highest sum
among the nearest ways to make it.
"""

import numpy as np

from schotten.engine.decorators import inlined, routine
from schotten.engine.primitives.bits import count, lowest
from schotten.engine.primitives.records import Record, copy_of
from schotten.engine.totten.rules.cards import (
    CLAN_CARDS,
    COLUMN,
    JOKER,
    ROW,
    ROW_BITS,
    SHIELD,
    TOP_TOTAL,
    colours_for,
    has,
    row_start,
    strengths,
    top_total,
)
from schotten.engine.totten.rules.edition import Edition, total
from schotten.engine.totten.rules.formations import (
    COLOUR,
    COLOUR_RUN,
    KIND_STEP,
    RUN,
    SAME_STRENGTH,
    SUM,
    best_rank,
    possible_runs,
    run_strengths,
    run_total,
    shared_strengths,
    windows_with,
)

KINDS, WILD_CARDS = 5, 3
IMPOSSIBLE, FAR, ONE_DRAW_AWAY, IN_HAND = range(4)

Outlook = Record
OUTLOOK = np.dtype(
    [
        ("wanted", "i8"),  # cards that fit its nearest colour runs, or its strength
        ("prospects", "i2", (KINDS,)),
        ("floor", "i2"),  # the rank that the hand alone can make
        ("ceiling", "i2"),  # the rank that the best draws can
        ("wild_ranks", "i2", (WILD_CARDS,)),  # with Joker, Spy or Shield-Bearer; 0 if ruled out
        ("total", "i1"),
        ("needed", "i1"),
    ],
    align=True,
)


@inlined
def _prospect(missing: int, outs: int, best_total: int) -> int:
    return IN_HAND - min(missing, 2) << 10 | min(outs, 15) * (missing > 0) << 6 | best_total


@inlined
def unpack(prospect: int) -> tuple[int, int, int]:
    """The nearness, the outs and the total."""
    return prospect >> 10, prospect >> 6 & 15, prospect & 63


@inlined
def _nearest_runs(
    edition: Edition, side: int, hand: int, starts: int, size: int
) -> tuple[int, int, int]:
    """Of these runs, those that lack the fewest draws: how few, their starts, and their gaps."""
    fixed = run_strengths(edition, side) * COLUMN
    one, two, three = windows_with(~(hand | fixed), size)
    for _ in range(has(side, JOKER) + has(side, SHIELD)):
        one, two, three = two, three, 0
    ready, near = starts & ~one, starts & ~two
    starts = ready if ready else near if near else starts
    cards = starts | starts << 1 | starts << 2 | starts << size - 1
    return (ready == 0) + (near == 0), starts, cards & ~fixed


@inlined
def _colour_run(
    edition: Edition, outlook: Outlook, side: int, hand: int, unseen: int, size: int
) -> int:
    starts = possible_runs(edition, side, hand | unseen, size) & colours_for(side & CLAN_CARDS)
    if not starts:
        return 0
    missing, starts, gaps = _nearest_runs(edition, side, hand, starts, size)
    outlook.wanted |= gaps
    return _prospect(missing, count(gaps & unseen), run_total(starts, size))


@inlined
def _run(edition: Edition, side: int, hand: int, unseen: int, size: int) -> int:
    starts = possible_runs(edition, side, strengths(hand | unseen), size) & ROW
    if not starts:
        return 0
    missing, starts, gaps = _nearest_runs(edition, side, strengths(hand), starts, size)
    outs = count((gaps & ~strengths(hand)) * COLUMN & unseen)
    return _prospect(missing, outs >> (missing > 1), run_total(starts, size))


@inlined
def _same_strength(
    edition: Edition, outlook: Outlook, side: int, hand: int, unseen: int, size: int
) -> int:
    best, shared = 0, shared_strengths(edition, side)
    while shared:
        strength = lowest(shared)
        shared &= shared - 1
        missing = max(0, size - count(side) - count(hand & COLUMN << strength))
        outs = count(unseen & COLUMN << strength)
        if outs >= missing:
            best = max(best, _prospect(missing, outs, size * (strength + 1)))
            outlook.wanted |= COLUMN << strength
    return best


@inlined
def _colour(edition: Edition, side: int, hand: int, unseen: int, size: int) -> int:
    best, colours = 0, colours_for(side & CLAN_CARDS)
    needed = size - count(side)
    while colours:
        start = row_start(lowest(colours))
        colours &= -1 << start + ROW_BITS
        held, drawable = hand >> start & ROW, unseen >> start & ROW
        missing = max(0, needed - count(held))
        if count(drawable) >= missing:
            reach = total(edition, side) + TOP_TOTAL[needed, held] + TOP_TOTAL[missing, drawable]
            best = max(best, _prospect(missing, count(drawable), reach))
    return best


@inlined
def _sum(edition: Edition, side: int, hand: int, unseen: int, size: int) -> int:
    needed = size - count(side)
    if count(hand | unseen) < needed:
        return 0
    missing = max(0, needed - count(hand))
    pool = hand | unseen if missing else hand
    return _prospect(missing, 0, total(edition, side) + top_total(pool, needed))


@routine
def assess(
    edition: Edition, outlook: Outlook, side: int, hand: int, unseen: int, size: int, blind: int
) -> None:
    edition = copy_of(edition)  # which no write can change, so the steps below share their work
    outlook.needed, outlook.total, outlook.wanted = size - count(side), total(edition, side), 0
    outlook.ceiling = best_rank(edition, side, hand | unseen, size, blind)
    prospects = outlook.prospects
    for kind in range(KINDS):
        prospects[kind] = 0
    if not outlook.needed:
        prospects[outlook.ceiling // KIND_STEP] = _prospect(0, 0, total(edition, side))
        outlook.floor = outlook.ceiling
        return
    prospects[SUM] = _sum(edition, side, hand, unseen, size)
    if not blind:
        prospects[RUN] = _run(edition, side, hand, unseen, size)
        prospects[COLOUR] = _colour(edition, side, hand, unseen, size)
        prospects[SAME_STRENGTH] = _same_strength(edition, outlook, side, hand, unseen, size)
        prospects[COLOUR_RUN] = _colour_run(edition, outlook, side, hand, unseen, size)
    outlook.wanted &= hand | unseen if side & CLAN_CARDS else 0
    floor = 0
    for kind in range(KINDS):
        nearness, _, best_total = unpack(prospects[kind])
        floor = kind * KIND_STEP + best_total if nearness == IN_HAND else floor
    outlook.floor = floor


@routine
def assess_wilds(
    edition: Edition, outlook: Outlook, side: int, pool: int, size: int, blind: int, wilds: int
) -> None:
    """Adds to `assess`: the best rank with each of these wild cards, and more from `pool`."""
    for wild in range(WILD_CARDS):
        outlook.wild_ranks[wild] = 0
        if outlook.needed and has(wilds, wild) and not has(side, JOKER + wild):
            outlook.wild_ranks[wild] = best_rank(
                edition, side | 1 << JOKER + wild, pool, size, blind
            )


@inlined
def differs(outlook: Outlook, other: Outlook, tactics: int) -> bool:
    """For two outlooks of the same side. The floor follows from the prospects."""
    bits = outlook.wanted ^ other.wanted | outlook.ceiling ^ other.ceiling
    for kind in range(KINDS):
        bits |= outlook.prospects[kind] ^ other.prospects[kind]
    for wild in range(WILD_CARDS * tactics):
        bits |= outlook.wild_ranks[wild] ^ other.wild_ranks[wild]
    return bool(bits)
