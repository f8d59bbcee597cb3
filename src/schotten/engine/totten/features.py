"""The network's inputs. Every feature is a small number that picks one row of a weight table.

Features take consecutive blocks of rows in the order in which they are added, so any change here
needs the networks trained anew.
"""

import numpy as np

from schotten.engine.bits import count, lowest
from schotten.engine.jit import inlined, routine
from schotten.engine.totten.cards import (
    BLIND,
    CLAN_CARDS,
    COLUMN,
    JOKERS,
    SHIELD,
    SHIELD_STRENGTHS,
    SPY,
    SPY_STRENGTH,
    TACTIC,
    has,
    holds,
    row_start,
    strengths,
)
from schotten.engine.totten.claims import is_proven
from schotten.engine.totten.formations import KIND_STEP, RUN, SAME_STRENGTH, windows_with
from schotten.engine.totten.outlook import KINDS, Outlook, unpack
from schotten.engine.totten.stack import Record
from schotten.engine.totten.state import (
    CLAN_DECK,
    RECRUIT,
    RETURN,
    STONES,
    TACTIC_DECK,
    State,
    unclaimed,
    unseen_by,
)
from schotten.engine.totten.survey import MINE, THEIRS, Survey, outlook_of

STONE_ROWS, HAND_ROWS = 4800, 1600
MOST_FEATURES = 46
TOTALS = 37

Features = Record
FEATURES = np.dtype([("rows", "i2", (MOST_FEATURES,)), ("length", "i2"), ("block", "i2")])

# Deck sizes in twelve steps, finer towards the end.
DECK_STEP = np.searchsorted([1, 2, 3, 5, 7, 10, 14, 19, 24, 30, 36], np.arange(64), "right")


@inlined
def _add(features: Features, value: int, size: int) -> None:
    """Adds a feature that has `size` values, and moves on to the next block of rows."""
    _add_another(features, value)
    features.block += size


@inlined
def _add_another(features: Features, value: int) -> None:
    """Adds one of several features that share the coming block."""
    features.rows[features.length] = features.block + value
    features.length += 1


@inlined
def cross(features: Features, a: int, a_size: int, b: int, b_size: int, c: int, size: int) -> None:
    """Adds one feature for three numbers together, each cut off at its size."""
    value = (min(a, a_size - 1) * b_size + min(b, b_size - 1)) * size + min(c, size - 1)
    _add(features, value, a_size * b_size * size)


@inlined
def _lead(mine: int, theirs: int, most: int) -> int:
    """A difference as a number from 0 to twice `most`."""
    return max(0, min(mine - theirs + most, 2 * most))


@inlined
def kind_of(rank: int) -> int:
    """0 for no formation at all, then the kinds in order."""
    return rank // KIND_STEP + (rank > 0)


@inlined
def _describe_side(features: Features, side: Outlook) -> None:
    cross(features, 0, 1, side.needed, 4, side.total, TOTALS)
    for kind in range(RUN, KINDS):
        nearness, outs, _ = unpack(side.prospects[kind])
        cross(features, side.needed, 4, nearness, 4, outs, 13 if kind == RUN else 8)


@inlined
def _compare_ranks(features: Features, mine: int, theirs: int, first: int) -> None:
    cross(features, kind_of(mine), 6, kind_of(theirs), 6, _lead(mine + first, theirs, 1), 3)


@inlined
def _describe_bar(features: Features, rank: int, chaser: Outlook) -> None:
    """How much the other side must still add to beat a rank within its kind."""
    short = max(0, rank % KIND_STEP - chaser.total)
    cross(features, chaser.needed, 4, rank // KIND_STEP, KINDS, short, 24)


@inlined
def _tactic_balance(game: State) -> int:
    return _lead(game.tactics_played[game.player], game.tactics_played[1 - game.player], 1)


@inlined
def _usable_tactics(game: State) -> int:
    """The mover's tactic cards with either Joker as the first, or none if one has been played."""
    hand = game.hands[game.player, TACTIC_DECK]
    return int(hand & ~JOKERS | (hand & JOKERS != 0 and not game.jokers_played[game.player]))


@inlined
def _describe_tactics_at(features: Features, game: State, mine: Outlook) -> None:
    hand, balance, other = _usable_tactics(game), _tactic_balance(game), 1 - game.player
    wanted = strengths(mine.wanted)
    spy_fits = holds(hand, SPY) & (wanted & SPY_STRENGTH != 0)
    shield_fits = holds(hand, SHIELD) & (wanted & SHIELD_STRENGTHS != 0)
    cross(features, hand & 7, 8, balance, 3, 2 * spy_fits + shield_fits, 4)
    cross(features, hand >> BLIND - TACTIC & 3, 4, balance, 3, hand >> 6 & 7, 8)
    joker_threat = unseen_by(game, game.player, TACTIC_DECK) & JOKERS != 0
    joker_threat &= not game.jokers_played[other]
    cross(features, count(game.hands[other, TACTIC_DECK]), 4, balance, 3, int(joker_threat), 2)


@routine
def describe_stone(features: Features, survey: Survey, game: State, stone: int) -> None:
    seat, other = game.player, 1 - game.player
    features.length = features.block = 0
    _add(features, has(game.owned[seat], stone) + 2 * has(game.owned[other], stone), 3)
    if not has(unclaimed(game), stone):
        return
    mine, theirs = outlook_of(survey, MINE, stone), outlook_of(survey, THEIRS, stone)
    first = has(game.first[seat], stone) - has(game.first[other], stone)
    modes = has(game.mud, stone) + 2 * has(game.blind, stone)
    cross(features, mine.needed, 5, theirs.needed, 5, modes, 4)
    cross(features, mine.needed, 4, theirs.needed, 4, DECK_STEP[game.deck_sizes[CLAN_DECK]], 12)
    _describe_side(features, mine)
    _describe_side(features, theirs)
    for kind in range(KINDS):
        my_nearness, _, my_total = unpack(mine.prospects[kind])
        their_nearness, _, their_total = unpack(theirs.prospects[kind])
        cross(features, my_nearness, 4, their_nearness, 4, _lead(my_total, their_total, 6), 13)
    _compare_ranks(features, mine.floor, theirs.ceiling, first)
    _compare_ranks(features, mine.ceiling, theirs.ceiling, first)
    _compare_ranks(features, mine.ceiling, theirs.floor, first)
    _describe_bar(features, mine.floor, theirs)
    _describe_bar(features, theirs.ceiling, mine)
    # A side that has waited for several turns is waiting for a card that its owner doesn't hold.
    waited = (game.turn - game.touched[other, stone]) // 2 if game.sides[other, stone] else 0
    cross(features, theirs.needed, 4, waited, 6, count(mine.wanted & theirs.wanted), 3)
    is_due = game.expert and not mine.needed and is_proven(game, seat, stone)
    _add(features, game.expert + is_due, 3)
    if game.tactics:
        _describe_tactics_at(features, game, mine)


@inlined
def _wanted_cards(survey: Survey, game: State, whose: int) -> tuple[int, int, int]:
    """The cards that would finish a side, those that would extend one, and those wanted twice."""
    finishing = extending = twice = 0
    for stone in range(STONES):
        side, rival = outlook_of(survey, whose, stone), outlook_of(survey, 1 - whose, stone)
        # Stones that are already decided want nothing.
        is_open = has(unclaimed(game), stone) & (side.ceiling >= rival.floor)
        wanted = side.wanted if is_open else 0
        twice |= wanted & (finishing | extending)
        finishing |= wanted if side.needed == 1 else 0
        extending |= wanted if side.needed > 1 else 0
    return finishing, extending & ~finishing, twice


@inlined
def _room(survey: Survey, game: State, whose: int) -> tuple[int, int, int]:
    """A player's free places, their empty sides, and the places where any card will do."""
    places = empty = spare = 0
    for stone in range(STONES):
        side, rival = outlook_of(survey, whose, stone), outlook_of(survey, 1 - whose, stone)
        needed = side.needed * has(unclaimed(game), stone)
        places += needed
        empty += needed >= 3
        is_settled = (side.ceiling < rival.floor) | (side.ceiling < SAME_STRENGTH * KIND_STEP)
        spare += needed * is_settled
    return places, empty, spare


@inlined
def _describe_cards(features: Features, survey: Survey, finishing: int, extending: int) -> None:
    """Two features for each clan card in hand: its use on the table with its future off it."""
    hand, unseen = survey.held[MINE], survey.drawable[MINE]
    free = hand & ~finishing
    live = CLAN_CARDS & ~windows_with(~(hand | unseen), 3)[0]
    _, paired, whole = windows_with(free, 3)
    start = features.block
    while hand:
        card = lowest(hand)
        hand &= hand - 1
        strength, use = card - row_start(card), 2 * has(finishing, card) + has(extending, card)
        runs = live & 7 << card >> 2
        partnered = 3 if runs & whole else min(2, count(runs & paired))
        twins = count(free & ~(1 << card) & COLUMN << strength)
        features.block = start
        run_outlook = 3 + partnered if partnered else count(runs)
        outs = count(unseen & COLUMN << strength)
        cross(features, use * 7 + run_outlook, 21, twins, 3, outs, 4)
        cross(features, use, 3, (partnered > 0) + 2 * (twins > 0), 4, strength, 9)
    features.block = start + 21 * 3 * 4 + 3 * 4 * 9


@inlined
def _describe_tactics(features: Features, game: State) -> None:
    seat, other = game.player, 1 - game.player
    hand, balance = _usable_tactics(game), _tactic_balance(game)
    unseen, held = unseen_by(game, seat, TACTIC_DECK), count(game.hands[other, TACTIC_DECK])
    cross(features, count(game.hands[seat, TACTIC_DECK]), 5, held, 5, balance, 3)
    jokers = game.jokers_played[seat] + 2 * game.jokers_played[other]
    cross(features, count(unseen & JOKERS), 3, jokers, 4, game.deck_sizes[TACTIC_DECK], 11)
    cross(features, unseen >> 1 & 15, 16, held, 2, 0, 1)
    cross(features, unseen >> 5 & 15, 16, held, 2, 0, 1)
    stage = DECK_STEP[game.deck_sizes[CLAN_DECK]] // 3
    while hand:
        _add_another(features, (lowest(hand) * 3 + balance) * 4 + stage)
        hand &= hand - 1


@routine
def describe_hand(features: Features, survey: Survey, game: State) -> None:
    """All that belongs to no single stone."""
    features.length = features.block = 0
    hand, unseen, deck = survey.held[MINE], survey.drawable[MINE], game.deck_sizes[CLAN_DECK]
    step = game.draws_left + 2 * (game.phase == RECRUIT) + 6 * (game.phase == RETURN)
    cross(features, game.expert, 2, game.passes, 2, step, 7)
    cross(features, 0, 1, 0, 1, deck, 43)
    places, empty, spare = _room(survey, game, MINE)
    their_places, their_empty, their_spare = _room(survey, game, THEIRS)
    cross(features, 0, 1, DECK_STEP[deck], 12, _lead(places, their_places, 4), 9)
    cross(features, 0, 1, empty, 7, their_empty, 7)
    cross(features, their_empty, 3, their_spare, 4, spare, 4)
    finishing, extending, twice = _wanted_cards(survey, game, MINE)
    their_finishing, their_extending, their_twice = _wanted_cards(survey, game, THEIRS)
    cross(features, count(hand & finishing), 4, count(hand & extending), 4, count(hand & twice), 3)
    cross(features, count(hand & (finishing | extending)), 4, empty, 4, spare, 4)
    cross(features, 0, 1, count(unseen & finishing), 12, count(unseen & extending) // 3, 8)
    cross(features, 0, 1, count(their_finishing), 12, count(their_extending) // 3, 8)
    contested = count(finishing & their_finishing)
    cross(
        features, count(twice & finishing), 4, count(their_twice & their_finishing), 4, contested, 4
    )
    _describe_cards(features, survey, finishing, extending)
    if game.tactics:
        _describe_tactics(features, game)
