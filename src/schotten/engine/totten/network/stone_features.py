"""What the network sees of one stone."""

from schotten.engine.decorators import inlined, routine
from schotten.engine.primitives.bits import count
from schotten.engine.totten.network import features as f
from schotten.engine.totten.network.features import Features, add, feature, kind_of, lead
from schotten.engine.totten.network.outlook import KINDS, Outlook, unpack
from schotten.engine.totten.network.survey import MINE, THEIRS, Survey, outlook_of
from schotten.engine.totten.network.tactic_features import describe_tactics_at
from schotten.engine.totten.rules.cards import has
from schotten.engine.totten.rules.claims import is_proven
from schotten.engine.totten.rules.formations import KIND_STEP, RUN
from schotten.engine.totten.rules.state import CLAN_DECK, State, side_size, unclaimed

OWNER = feature(nobody_me_or_them=3)
ROOM = feature(i_need=5, they_need=5, blind=2, mud=2)
STAGE = feature(i_need=4, they_need=4, deck_step=12)
TOTAL = feature(needed=4, total=37)
RUN_PROSPECT = feature(needed=4, nearness=4, outs=13)
PROSPECT = feature(needed=4, nearness=4, outs=8)
RACE = feature(my_nearness=4, their_nearness=4, lead_in_total=13)
RANKS = feature(my_kind=6, their_kind=6, lead=3)
BAR = feature(needed=4, kind=KINDS, short=24)
WAIT = feature(they_need=4, turns=6, both_want=3)
CLAIM = feature(usual_expert_or_due=3)


@inlined
def _describe_side(features: Features, game: State, stone: int, side: Outlook) -> None:
    laid = side_size(game, stone) - side.needed
    add(features, TOTAL, side.needed, side.total - laid * f.surplus(game))
    for kind in range(RUN, KINDS):
        nearness, outs, _ = unpack(side.prospects[kind])
        add(features, RUN_PROSPECT if kind == RUN else PROSPECT, side.needed, nearness, outs)


@inlined
def compare_ranks(features: Features, mine: int, theirs: int, first: int) -> None:
    add(features, RANKS, kind_of(mine), kind_of(theirs), lead(mine + first, theirs, 1))


@inlined
def _describe_bar(features: Features, game: State, rank: int, chaser: Outlook) -> None:
    """How much the other side must still add to beat a rank within its kind."""
    short = max(0, rank % KIND_STEP - chaser.total - chaser.needed * f.surplus(game))
    add(features, BAR, chaser.needed, rank // KIND_STEP, short)


@routine
def describe_stone(features: Features, survey: Survey, game: State, stone: int) -> None:
    seat, other = game.player, 1 - game.player
    features.length = features.block = 0
    add(features, OWNER, has(game.owned[seat], stone) + 2 * has(game.owned[other], stone))
    if not has(unclaimed(game), stone):
        return
    mine, theirs = outlook_of(survey, MINE, stone), outlook_of(survey, THEIRS, stone)
    first = has(game.first[seat], stone) - has(game.first[other], stone)
    add(features, ROOM, mine.needed, theirs.needed, has(game.blind, stone), has(game.mud, stone))
    add(features, STAGE, mine.needed, theirs.needed, f.DECK_STEP[game.deck_sizes[CLAN_DECK]])
    _describe_side(features, game, stone, mine)
    _describe_side(features, game, stone, theirs)
    for kind in range(KINDS):
        my_nearness, _, my_total = unpack(mine.prospects[kind])
        their_nearness, _, their_total = unpack(theirs.prospects[kind])
        add(features, RACE, my_nearness, their_nearness, lead(my_total, their_total, 6))
    compare_ranks(features, mine.floor, theirs.ceiling, first)
    compare_ranks(features, mine.ceiling, theirs.ceiling, first)
    compare_ranks(features, mine.ceiling, theirs.floor, first)
    _describe_bar(features, game, mine.floor, theirs)
    _describe_bar(features, game, theirs.ceiling, mine)
    # A side that has waited for several turns is waiting for a card that its owner doesn't hold.
    waited = (game.turn - game.touched[other, stone]) // 2 if game.sides[other, stone] else 0
    add(features, WAIT, theirs.needed, waited, count(mine.wanted & theirs.wanted))
    is_due = game.expert and not mine.needed and is_proven(game, seat, stone)
    add(features, CLAIM, game.expert + is_due)
    if game.tactics:
        describe_tactics_at(features, survey, game, stone)
