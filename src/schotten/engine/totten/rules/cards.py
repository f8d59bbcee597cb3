"""Cards as numbers, and sets of cards as bits.

    bit    62     61    60     59  58 ... 50    ...    19  18 ... 10    9   8 ...  0
         shield  spy  joker     -  r9 ... r1            -  b9 ... b1    -  y9 ... y1

A colour is a row of ten bits, whose spare tenth keeps a shifted run inside its colour. Only a side
of a stone uses the wild bits. Tactic cards elsewhere are a set of their own, in which card `c` is
bit `c - TACTIC`.
"""

import numpy as np

from schotten.engine.decorators import inlined
from schotten.engine.primitives.bits import count, highest, lowest

COLOURS, STRENGTHS, ROW_BITS = 6, 9, 10
ROW = (1 << STRENGTHS) - 1
COLUMN = sum(1 << colour * ROW_BITS for colour in range(COLOURS))
CLAN_CARDS = ROW * COLUMN

TACTIC = 60
JOKER, SPY, SHIELD, BLIND, MUD, RECRUITER, STRATEGIST, BANSHEE, TRAITOR, SECOND_JOKER = range(
    TACTIC, TACTIC + 10
)
TACTIC_CARDS = (1 << 10) - 1
JOKERS = 1 << JOKER - TACTIC | 1 << SECOND_JOKER - TACTIC

# Strengths as bits of a row.
SPY_STRENGTH = 1 << 6
SHIELD_STRENGTHS = 0b111

# TOP_TOTAL[n, row] is the sum of the row's n highest strengths.
TOP_TOTAL = np.array(
    [
        [sum([bit + 1 for bit in range(8, -1, -1) if row >> bit & 1][:n]) for row in range(ROW + 1)]
        for n in range(5)
    ],
    np.int8,
)


@inlined
def has(members: int, member: int) -> int:
    return members >> member & 1


@inlined
def holds(tactics: int, card: int) -> int:
    return tactics >> card - TACTIC & 1


@inlined
def strengths(cards: int) -> int:
    """The row of the strengths that occur among clan cards."""
    cards |= cards >> 3 * ROW_BITS
    return (cards | cards >> ROW_BITS | cards >> 2 * ROW_BITS) & ROW


@inlined
def row_start(card: int) -> int:
    """The first bit of a clan card's colour."""
    return (card * 26 >> 8) * ROW_BITS  # a cheap card // 10


@inlined
def colours_for(cards: int) -> int:
    """The cards that match these clan cards in colour: all if there are none, none if mixed."""
    if not cards:
        return CLAN_CARDS
    colour = ROW << row_start(lowest(cards))
    return 0 if cards & ~colour else colour


@inlined
def total(side: int) -> int:
    """The sum of a side's strengths, with wild cards at their highest."""
    # Each term counts the cards whose strength has one binary digit set.
    return (
        count(side & (0b101010101 * COLUMN | 1 << JOKER | 1 << SPY | 1 << SHIELD))
        + 2 * count(side & (0b001100110 * COLUMN | 1 << SPY | 1 << SHIELD))
        + 4 * count(side & (0b001111000 * COLUMN | 1 << SPY))
        + 8 * count(side & (0b110000000 * COLUMN | 1 << JOKER))
    )


@inlined
def top_total(cards: int, wanted: int) -> int:
    """The sum of the `wanted` strongest of these clan cards, which must be enough."""
    result = 0
    while wanted:
        strength = highest(strengths(cards))
        taken = min(wanted, count(cards & COLUMN << strength))
        result += taken * (strength + 1)
        wanted -= taken
        cards &= ~(COLUMN << strength)
    return result
