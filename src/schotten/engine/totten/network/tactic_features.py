"""What the network sees of the tactic cards at one stone: who may hold which, and what it does."""

from schotten.engine.decorators import inlined
from schotten.engine.primitives.bits import count
from schotten.engine.totten.network import features as f
from schotten.engine.totten.network.features import Features, add, feature, kind_of, lead
from schotten.engine.totten.network.outlook import WILD_CARDS, Outlook, unpack
from schotten.engine.totten.network.survey import MINE, THEIRS, Survey, outlook_of
from schotten.engine.totten.rules import cards
from schotten.engine.totten.rules.cards import JOKERS, TACTIC, has, holds, strengths
from schotten.engine.totten.rules.edition import spy_strength
from schotten.engine.totten.rules.formations import KIND_STEP, SUM, best_rank
from schotten.engine.totten.rules.state import CLAN_DECK, TACTIC_DECK, State, side_size, unseen_by

WILDS = feature(held=8, balance=3, spy_fits=2, shield_fits=2)
MODES_AND_RUSES = feature(modes_held=4, balance=3, ruses_held=8)
THREAT = feature(they_hold=4, balance=3, may_be_joker=2)
MY_WILD = feature(needed=4, kind=6, outranks=3, balance=3)
THEIR_WILDS = feature(they_need=3, over_my_floor=4, they_hold=3, balance=3)
THEIR_BEST_WILD = feature(they_need=3, over_my_ceiling=3, stage=4)
SUMS = feature(lead_by_threes=7, cards_lacking=3, i_hold_blind=2, they_may=2)
STEAL = feature(outranks=3, balance=3)
EXPOSURE = feature(i_need=3, unseen_takers=3, unseen_mud=2, they_hold=3, they_may_play=2)


@inlined
def _describe_holdings(features: Features, game: State, mine: Outlook) -> None:
    hand, balance, other = f.usable_tactics(game), f.tactic_balance(game), 1 - game.player
    wanted = strengths(mine.wanted)
    spy_fits = holds(hand, cards.SPY) & (wanted & spy_strength(game.edition) != 0)
    shield_fits = holds(hand, cards.SHIELD) & (wanted & cards.SHIELD_STRENGTHS != 0)
    add(features, WILDS, hand & 7, balance, spy_fits, shield_fits)
    add(features, MODES_AND_RUSES, hand >> cards.BLIND - TACTIC & 3, balance, hand >> 6 & 7)
    add(features, THREAT, count(game.hands[other, TACTIC_DECK]), balance, _their_jokers(game))


@inlined
def _their_jokers(game: State) -> int:
    """How many of the unseen Jokers the opponent could play."""
    unseen = unseen_by(game, game.player, TACTIC_DECK)
    return 0 if game.jokers_played[1 - game.player] else count(unseen & JOKERS)


@inlined
def _outranks(rank: int, rival: Outlook) -> int:
    """2 if a rank beats all that the rival can become, 1 if all but its best kind, or else 0."""
    second = rival.floor
    for kind in range(rival.ceiling // KIND_STEP):
        if rival.prospects[kind]:
            second = max(second, kind * KIND_STEP + unpack(rival.prospects[kind])[2])
    return int(rank > second) + int(rank > rival.ceiling)


@inlined
def _describe_wilds(features: Features, game: State, mine: Outlook, theirs: Outlook) -> None:
    balance, unseen = f.tactic_balance(game), unseen_by(game, game.player, TACTIC_DECK)
    best = over_floor = over_ceiling = 0
    for wild in range(WILD_CARDS):
        best = max(best, mine.wild_ranks[wild])
        copies = has(unseen, wild) if wild else _their_jokers(game)
        over_floor += copies * (theirs.wild_ranks[wild] > mine.floor)
        over_ceiling += copies * (theirs.wild_ranks[wild] > mine.ceiling)
    add(
        features,
        MY_WILD,
        mine.needed,
        kind_of(best),
        _outranks(best, theirs) if best else 0,
        balance,
    )
    need, held = max(theirs.needed - 1, 0), count(game.hands[1 - game.player, TACTIC_DECK])
    add(features, THEIR_WILDS, need, over_floor, held, balance)
    stage = f.DECK_STEP[game.deck_sizes[CLAN_DECK]] // 3
    add(features, THEIR_BEST_WILD, need, over_ceiling, stage)


@inlined
def describe_tactics_at(features: Features, survey: Survey, game: State, stone: int) -> None:
    mine, theirs = outlook_of(survey, MINE, stone), outlook_of(survey, THEIRS, stone)
    _describe_holdings(features, game, mine)
    _describe_wilds(features, game, mine, theirs)
    seat, balance = game.player, f.tactic_balance(game)
    unseen, held = unseen_by(game, seat, TACTIC_DECK), count(game.hands[1 - seat, TACTIC_DECK])

    my_sum = max(mine.total, unpack(mine.prospects[SUM])[2])
    their_sum = max(theirs.total, unpack(theirs.prospects[SUM])[2])
    ahead, lacking = lead((my_sum - their_sum + 2) // 3, 0, 3), mine.needed + theirs.needed
    i_hold_blind = holds(game.hands[seat, TACTIC_DECK], cards.BLIND)
    add(features, SUMS, ahead, lacking, i_hold_blind, holds(unseen, cards.BLIND) * held)

    stolen = 0
    if survey.loot and mine.needed == 1:
        side, size = game.sides[seat, stone], side_size(game, stone)
        stolen = _outranks(
            best_rank(game.edition, side, survey.loot, size, has(game.blind, stone)), theirs
        )
    add(features, STEAL, stolen, balance)

    takers = holds(unseen, cards.BANSHEE) + holds(unseen, cards.TRAITOR)
    add(features, EXPOSURE, mine.needed, takers, holds(unseen, cards.MUD), held, balance)
