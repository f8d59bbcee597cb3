"""What the network sees of the hand, and of all else that belongs to no single stone."""

import numpy as np

from schotten.engine.decorators import inlined, routine
from schotten.engine.primitives.bits import count, lowest
from schotten.engine.primitives.records import Record, local
from schotten.engine.totten.network import features as f
from schotten.engine.totten.network.features import DECK_STEP, Features, add, feature, lead, rows
from schotten.engine.totten.network.survey import MINE, THEIRS, Survey, outlook_of
from schotten.engine.totten.rules import state as s
from schotten.engine.totten.rules.cards import COLUMN, JOKERS, RUN_STARTS, has, row_start
from schotten.engine.totten.rules.formations import KIND_STEP, SAME_STRENGTH, windows_with
from schotten.engine.totten.rules.state import CLAN_DECK, STONES, TACTIC_DECK, State, unclaimed

STEP = feature(expert=2, passes=2, step_of_turn=7)
DECK = feature(cards=43)
PLACES = feature(deck_step=12, lead=9)
EMPTY_SIDES = feature(mine=7, theirs=7)
SPARE_PLACES = feature(their_empty_sides=3, theirs=4, mine=4)
USEFUL_CARDS = feature(finishing=4, extending=4, wanted_twice=3)
WAITING_MOVES = feature(useful_cards=4, empty_sides=4, spare_places=4)
OUTS = feature(finishing=12, extending_by_threes=8)
CONFLICTS = feature(mine=4, theirs=4, between_us=4)
CARD_FUTURE = feature(use=3, run_outlook=7, twins=3, outs=4)
CARD_STRENGTH = feature(use=3, has_twin=2, has_partner=2, strength=9)
TACTICS_HELD = feature(mine=5, theirs=5, balance=3)
JOKERS_LEFT = feature(unseen=3, they_played=2, i_played=2, deck=11)
UNSEEN_TACTICS = feature(set_of_four=16, they_hold_any=2)
TACTIC_CARD = feature(card=10, balance=3, stage=4)

# For each player, the cards that would finish a side, those that would extend one, and those that
# two sides want.
Wants = Record
WANTS = np.dtype([("finishing", "i8", (2,)), ("extending", "i8", (2,)), ("twice", "i8", (2,))])


@inlined
def find_wants(wants: Wants, survey: Survey, game: State) -> None:
    for whose in range(2):
        finishing = extending = twice = 0
        for stone in range(STONES):
            side, rival = outlook_of(survey, whose, stone), outlook_of(survey, 1 - whose, stone)
            # Stones that are already decided want nothing.
            is_open = has(unclaimed(game), stone) & (side.ceiling >= rival.floor)
            wanted = side.wanted if is_open else 0
            twice |= wanted & (finishing | extending)
            finishing |= wanted if side.needed == 1 else 0
            extending |= wanted if side.needed > 1 else 0
        wants.finishing[whose], wants.extending[whose] = finishing, extending & ~finishing
        wants.twice[whose] = twice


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
def describe_clan_card(
    features: Features, survey: Survey, game: State, wants: Wants, card: int
) -> int:
    """A card's use on the table with its future off it. Gives the use, from 0 to 2."""
    hand, unseen = survey.held[MINE], survey.drawable[MINE]
    free = hand & ~wants.finishing[MINE]
    runs = RUN_STARTS & ~windows_with(~(hand | unseen), 3)[0] & 7 << card >> 2
    _, paired, whole = windows_with(free, 3)
    use = 2 * has(wants.finishing[MINE], card) + has(wants.extending[MINE], card)
    strength, partnered = (
        card - row_start(card),
        3 if runs & whole else min(2, count(runs & paired)),
    )
    twins = count(free & ~(1 << card) & COLUMN << strength)
    run_outlook = 3 + partnered if partnered else count(runs)
    add(features, CARD_FUTURE, use, run_outlook, twins, count(unseen & COLUMN << strength))
    add(features, CARD_STRENGTH, use, twins, partnered, f.strength_of(game, card))
    return use


@inlined
def _describe_cards(features: Features, survey: Survey, game: State, wants: Wants) -> None:
    hand, start = survey.held[MINE], features.block
    while hand:
        features.block = start  # all cards share the same rows
        describe_clan_card(features, survey, game, wants, lowest(hand))
        hand &= hand - 1
    features.block = start + rows(CARD_FUTURE) + rows(CARD_STRENGTH)


@inlined
def _describe_tactics(features: Features, game: State) -> None:
    seat, other = game.player, 1 - game.player
    hand, balance = f.usable_tactics(game), f.tactic_balance(game)
    unseen, held = s.unseen_by(game, seat, TACTIC_DECK), count(game.hands[other, TACTIC_DECK])
    add(features, TACTICS_HELD, count(game.hands[seat, TACTIC_DECK]), held, balance)
    played, deck = game.jokers_played, game.deck_sizes[TACTIC_DECK]
    add(features, JOKERS_LEFT, count(unseen & JOKERS), played[other], played[seat], deck)
    add(features, UNSEEN_TACTICS, unseen >> 1 & 15, held)
    add(features, UNSEEN_TACTICS, unseen >> 5 & 15, held)
    start, stage = features.block, DECK_STEP[game.deck_sizes[CLAN_DECK]] // 3
    while hand:
        features.block = start
        add(features, TACTIC_CARD, lowest(hand), balance, stage)
        hand &= hand - 1


@routine
def describe_hand(features: Features, survey: Survey, game: State) -> None:
    features.length = features.block = 0
    hand, unseen, deck = survey.held[MINE], survey.drawable[MINE], game.deck_sizes[CLAN_DECK]
    step = game.draws_left + 2 * (game.phase == s.RECRUIT) + 6 * (game.phase == s.RETURN)
    add(features, STEP, game.expert, game.passes, step)
    add(features, DECK, deck)
    places, empty, spare = _room(survey, game, MINE)
    their_places, their_empty, their_spare = _room(survey, game, THEIRS)
    add(features, PLACES, DECK_STEP[deck], lead(places, their_places, 4))
    add(features, EMPTY_SIDES, empty, their_empty)
    add(features, SPARE_PLACES, their_empty, their_spare, spare)
    wants = local(WANTS)
    find_wants(wants, survey, game)
    finishing, their_finishing = wants.finishing[MINE], wants.finishing[THEIRS]
    extending, their_extending = wants.extending[MINE], wants.extending[THEIRS]
    twice, their_twice = wants.twice[MINE], wants.twice[THEIRS]
    add(
        features,
        USEFUL_CARDS,
        count(hand & finishing),
        count(hand & extending),
        count(hand & twice),
    )
    add(features, WAITING_MOVES, count(hand & (finishing | extending)), empty, spare)
    add(features, OUTS, count(unseen & finishing), count(unseen & extending) // 3)
    add(features, OUTS, count(their_finishing), count(their_extending) // 3)
    my_conflicts, their_conflicts = count(twice & finishing), count(their_twice & their_finishing)
    add(features, CONFLICTS, my_conflicts, their_conflicts, count(finishing & their_finishing))
    _describe_cards(features, survey, game, wants)
    if game.tactics:
        _describe_tactics(features, game)
