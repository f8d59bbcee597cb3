"""The outlook of all eighteen sides as the mover knows them, kept up to date cheaply.

This is where the network's knowledge is drawn: it reads the mover's hand and what is face up, and
never the other hand or the order of a deck.
"""

import numpy as np

from schotten.engine.decorators import inlined, routine
from schotten.engine.primitives.bits import count
from schotten.engine.primitives.records import Record, overwrite
from schotten.engine.totten.network.outlook import OUTLOOK, assess
from schotten.engine.totten.rules.cards import has
from schotten.engine.totten.rules.state import (
    ALL_STONES,
    CLAN_DECK,
    STONES,
    TACTIC_DECK,
    State,
    hidden_from,
    side_size,
    unclaimed,
    unseen_by,
)

MINE, THEIRS = 0, 1
UNSURVEYED = -1

Survey = Record
SURVEY = np.dtype(
    [
        ("outlooks", OUTLOOK, (2 * STONES,)),  # the mover's nine sides, then the opponent's
        # What the outlooks were made from, for the mover and then for the opponent.
        ("sides", "i8", (2, STONES)),
        ("held", "i8", (2,)),
        ("drawable", "i8", (2,)),
        ("modes", "i8"),
        ("tactics", "i8"),
        ("unclaimed", "i8"),
    ],
    align=True,
)


@inlined
def outlook_of(survey: Survey, whose: int, stone: int) -> Record:
    return survey.outlooks[whose * STONES + stone]


@inlined
def forget(survey: Survey) -> None:
    survey.modes = survey.unclaimed = UNSURVEYED


@inlined
def _cards_for(game: State, whose: int) -> tuple[int, int]:
    """The clan cards that a player is known to hold, and those that they may yet get."""
    seat = game.player
    hand, unseen = game.hands[seat, CLAN_DECK], unseen_by(game, seat, CLAN_DECK)
    if not game.deck_sizes[CLAN_DECK]:
        return (hand if whose == MINE else unseen), 0
    if game.deck_sizes[CLAN_DECK] > count(game.returned[CLAN_DECK]):
        unseen = hidden_from(game, seat, CLAN_DECK)  # cards put under the deck are far away
    return (hand if whose == MINE else 0), unseen


@routine
def resurvey(survey: Survey, game: State) -> int:
    """Brings the survey up to date, and gives the stones that may look different now."""
    modes, tactics = game.mud << STONES | game.blind, game.hands[game.player, TACTIC_DECK]
    changed = survey.unclaimed ^ unclaimed(game)
    if modes != survey.modes or tactics != survey.tactics:
        changed = ALL_STONES
    for whose in range(2):
        held, drawable = _cards_for(game, whose)
        stale = modes != survey.modes
        stale |= held != survey.held[whose] or drawable != survey.drawable[whose]
        survey.held[whose], survey.drawable[whose] = held, drawable
        bare = -1  # a stone where this player's side is empty, already assessed
        for stone in range(STONES):
            side = game.sides[game.player ^ whose, stone]
            if not has(unclaimed(game), stone) or not (stale or side != survey.sides[whose, stone]):
                continue
            survey.sides[whose, stone] = side
            changed |= 1 << stone
            outlook = outlook_of(survey, whose, stone)
            is_bare = not side and not has(game.mud | game.blind, stone)
            if is_bare and bare >= 0:
                overwrite(outlook, outlook_of(survey, whose, bare))
            else:
                assess(
                    outlook, side, held, drawable, side_size(game, stone), has(game.blind, stone)
                )
                bare = stone if is_bare else bare
    survey.modes, survey.tactics, survey.unclaimed = modes, tactics, unclaimed(game)
    return int(changed & ALL_STONES)
