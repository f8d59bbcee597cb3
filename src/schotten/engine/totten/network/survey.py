"""The outlook of all eighteen sides as the mover knows them, kept up to date cheaply.

This is where the network's knowledge is drawn: it reads the mover's hand and what is face up, and
of the other hand and the decks only what the mover put there.
"""

import numpy as np

from schotten.engine.decorators import inlined, routine
from schotten.engine.primitives.bits import count
from schotten.engine.primitives.records import Record, copy_of, overwrite
from schotten.engine.totten.network.features import usable_tactics
from schotten.engine.totten.network.outlook import OUTLOOK, assess, assess_wilds, differs
from schotten.engine.totten.rules.cards import CLAN_CARDS, JOKERS, TRAITOR, has, holds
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
        ("setting", "i8"),  # the deck's size, the mover's tactic cards and the stones' modes
        ("unclaimed", "i8"),
        ("loot", "i8"),  # the cards that the mover's Traitor could take
    ],
    align=True,
)


@inlined
def outlook_of(survey: Survey, whose: int, stone: int) -> Record:
    return survey.outlooks[whose * STONES + stone]


@inlined
def forget(survey: Survey) -> None:
    survey.setting = survey.unclaimed = UNSURVEYED


@inlined
def _cards_for(game: State, whose: int) -> tuple[int, int]:
    """The clan cards that a player is known to hold, and those that they may yet get."""
    seat = game.player
    hand, unseen = game.hands[seat, CLAN_DECK], unseen_by(game, seat, CLAN_DECK)
    if not game.deck_sizes[CLAN_DECK]:
        return (hand if whose == MINE else unseen), 0
    hidden = hidden_from(game, seat, CLAN_DECK)
    if game.edition.returns_on_top:
        # The opponent draws first, so the cards that the mover put back are as good as theirs.
        given = unseen & ~hidden
        if whose == THEIRS:
            return given, hidden
        return hand, unseen & ~(given & game.hands[1 - seat, CLAN_DECK])
    if game.deck_sizes[CLAN_DECK] > count(game.returned[CLAN_DECK]):
        unseen = hidden  # cards put under the deck are far away
    return (hand if whose == MINE else 0), unseen


@inlined
def _loot(game: State) -> int:
    cards = 0
    if holds(game.hands[game.player, TACTIC_DECK], TRAITOR):
        for stone in range(STONES):
            cards |= game.sides[1 - game.player, stone] * has(unclaimed(game), stone)
    return cards & CLAN_CARDS


@inlined
def _resurvey_sides(survey: Survey, game: State, whose: int, is_new: bool) -> int:
    held, drawable = _cards_for(game, whose)
    is_stale = is_new or held != survey.held[whose] or drawable != survey.drawable[whose]
    survey.held[whose], survey.drawable[whose] = held, drawable
    # With a wild card, we ask what the mover's hand would make, and the opponent's best draws.
    wilds, pool = usable_tactics(game), held
    if whose == THEIRS:
        wilds, pool = unseen_by(game, game.player, TACTIC_DECK) | JOKERS, held | drawable
    changed, empty = 0, -1  # a stone where this player's side is empty, already assessed
    for stone in range(STONES):
        side = game.sides[game.player ^ whose, stone]
        is_other = side != survey.sides[whose, stone]
        if not has(unclaimed(game), stone) or not (is_stale or is_other):
            continue
        survey.sides[whose, stone] = side
        outlook = outlook_of(survey, whose, stone)
        before = copy_of(outlook)
        is_empty = not side and not has(game.mud | game.blind, stone)
        if is_empty and empty >= 0:
            overwrite(outlook, outlook_of(survey, whose, empty))
        else:
            size, blind = side_size(game, stone), has(game.blind, stone)
            assess(game.edition, outlook, side, held, drawable, size, blind)
            if game.tactics:
                assess_wilds(game.edition, outlook, side, pool, size, blind, wilds)
            empty = stone if is_empty else empty
        # With the expert rule, any card that comes face up may bring a claim due.
        changed |= (is_other | game.expert | differs(outlook, before, game.tactics)) << stone
    return changed


@routine
def resurvey(survey: Survey, game: State) -> int:
    """Brings the survey up to date, and gives the stones that may look different now."""
    setting = game.deck_sizes[CLAN_DECK] << 10 | game.hands[game.player, TACTIC_DECK]
    setting = (setting << STONES | game.mud) << STONES | game.blind
    is_new, loot = setting != survey.setting, _loot(game)
    changed = ALL_STONES if is_new or loot != survey.loot else survey.unclaimed ^ unclaimed(game)
    for whose in range(2):
        changed |= _resurvey_sides(survey, game, whose, is_new)
    survey.setting, survey.unclaimed, survey.loot = setting, unclaimed(game), loot
    return int(changed & ALL_STONES)
