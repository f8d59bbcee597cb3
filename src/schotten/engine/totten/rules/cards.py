"""Cards as numbers, and sets of cards as bits.

    bit    62     61    60     59 ... 50    ...    19 ... 10     9 ...  0
         shield  spy  joker   r10 ... r1          b10 ... b1   y10 ... y1

A colour is a row of ten bits, and an edition with fewer strengths leaves the last ones empty. Rows
touch, so whatever shifts a set must mask what crosses into the next colour. Only a side of a stone
uses the wild bits. Tactic cards elsewhere are a set of their own, in which card `c` is bit
`c - TACTIC`.
"""

import numpy as np

from schotten.engine.decorators import inlined
from schotten.engine.primitives.bits import count, highest, lowest

COLOURS, ROW_BITS = 6, 10
ROW = (1 << ROW_BITS) - 1
COLUMN = sum(1 << colour * ROW_BITS for colour in range(COLOURS))
CLAN_CARDS = ROW * COLUMN
# The cards at which a run of three can start.
RUN_STARTS = (ROW >> 2) * COLUMN

TACTIC = 60
JOKER, SPY, SHIELD, BLIND, MUD, RECRUITER, STRATEGIST, BANSHEE, TRAITOR, SECOND_JOKER = range(
    TACTIC, TACTIC + 10
)
TACTIC_CARDS = (1 << 10) - 1
JOKERS = 1 << JOKER - TACTIC | 1 << SECOND_JOKER - TACTIC

# As bits of a row.
SHIELD_STRENGTHS = 0b111

# TOP_TOTAL[n, row] is the sum of the row's n highest strengths.
_ROWS = [[n for n in range(ROW_BITS, 0, -1) if row >> n - 1 & 1] for row in range(ROW + 1)]
TOP_TOTAL = np.array([[sum(row[:n]) for row in _ROWS] for n in range(5)], np.int8)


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
def clan_total(side: int) -> int:
    """The sum of the strengths of a side's clan cards."""
    # Each term counts the cards whose strength has one binary digit set.
    return (
        count(side & 0b0101010101 * COLUMN)
        + 2 * count(side & 0b1001100110 * COLUMN)
        + 4 * count(side & 0b0001111000 * COLUMN)
        + 8 * count(side & 0b1110000000 * COLUMN)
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
