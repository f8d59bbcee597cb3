"""What the policy sees of a move: its card, its stone, and the side that the two would make."""

from schotten.engine.decorators import inlined, routine
from schotten.engine.primitives.bits import count, lowest
from schotten.engine.primitives.records import local
from schotten.engine.totten.network import features as f
from schotten.engine.totten.network.features import Features, add, feature, kind_of, rows, rows_of
from schotten.engine.totten.network.hand_features import (
    CARD_FUTURE,
    CARD_STRENGTH,
    Wants,
    describe_clan_card,
)
from schotten.engine.totten.network.outlook import KINDS, OUTLOOK, assess, unpack
from schotten.engine.totten.network.stone_features import PROSPECT, RANKS, compare_ranks
from schotten.engine.totten.network.survey import MINE, THEIRS, Survey, outlook_of
from schotten.engine.totten.rules import cards
from schotten.engine.totten.rules.cards import STRATEGIST, TACTIC, has, row_start
from schotten.engine.totten.rules.claims import proves, wins_round
from schotten.engine.totten.rules.formations import COLOUR, complete_rank
from schotten.engine.totten.rules.moves import NO_STONE, PASS_MOVE, decode
from schotten.engine.totten.rules.state import (
    ALL_STONES,
    CLAN_DECK,
    STONES,
    TACTIC_DECK,
    State,
    side_size,
    unclaimed,
)

CARD = feature(strength_tactic_or_pass=19, deck_step=12)
TACTIC_TIMING = feature(card=9, balance=2, they_hold=3, i_hold=3)
DEMAND = feature(use=3, wanted_twice=2, they_want=3, stage=4)
PROVES = feature(nothing_a_stone_or_the_round=3, stage=4)

PLACE = feature(from_the_edge=5, i_need=4, they_need=4)
TIMING = feature(i_need=4, they_need=4, deck_step=12)
STAKES = feature(for_me=5, for_them=5, i_need=4)

TARGET = feature(ruse=3, strength_or_wild=10, side_needed=3, is_placed=2)
MISFIT = feature(ceiling=6, is_close=2, their_ceiling=6)
FINISH = feature(is_proven=2, outranks=3, for_me=5, for_them=5)
SACRIFICE = feature(kind=6, floor_before=6, ceiling_before=6, is_the_floor=2)
FIT = feature(needed=3, wanted_here=2, use=3, wanted_twice=2)
LOSS = feature(needed=3, ceiling_before=6, ceiling_after=6)
GAIN = feature(needed=3, floor_before=6, floor_after=6)

# A move has only some of these groups, so each starts at a row of its own.
PLACE_BLOCK = rows_of(CARD, TACTIC_TIMING, CARD_FUTURE, CARD_STRENGTH, DEMAND, PROVES)
TARGET_BLOCK = PLACE_BLOCK + rows_of(PLACE, TIMING, STAKES)
MISFIT_BLOCK = TARGET_BLOCK + rows_of(TARGET)
FINISH_BLOCK = MISFIT_BLOCK + rows_of(MISFIT)
BUILD_BLOCK = FINISH_BLOCK + rows_of(FINISH, SACRIFICE, RANKS)


@inlined
def _strength(game: State, card: int) -> int:
    """From 0, and the tactic cards after the clan cards."""
    return f.strength_of(game, card) if card < TACTIC else f.STRENGTHS + card - TACTIC


@inlined
def _kin(card: int) -> int:
    """The cards of the same colour or the same strength."""
    return cards.ROW << row_start(card) | cards.COLUMN << card - row_start(card)


@inlined
def source_of(game: State, move: int) -> int:
    """The stone from which a ruse takes its target."""
    _, card, _, target = decode(move)
    if card >= STRATEGIST:
        for stone in range(STONES):
            side = game.sides[game.player ^ (card != STRATEGIST), stone]
            if has(unclaimed(game), stone) and has(side, target):
                return stone
    return NO_STONE


@routine
def _stakes(game: State, seat: int, stone: int) -> int:
    """From 0 for a stone in no row of three that the seat can get, to 4 if it wins the round."""
    owned, free = game.owned[seat], ~game.owned[1 - seat] & ALL_STONES
    starts = free & free >> 1 & free >> 2 & 7 << stone >> 2
    is_begun = starts & (owned | owned >> 1 | owned >> 2) != 0
    return 4 if wins_round(owned | 1 << stone) else 3 if is_begun else min(count(starts), 2)


@routine
def _proves(game: State, stone: int, rank: int, laid: int) -> bool:
    """Whether a side of this rank could claim the stone, once the cards `laid` are face up."""
    return proves(game, game.player, stone, rank, game.unplayed[CLAN_DECK] & ~laid)


@routine
def describe_card(features: Features, wants: Wants, survey: Survey, game: State, move: int) -> None:
    """What holds for a card wherever it goes."""
    kind, card, _, _ = decode(move)
    features.length = features.block = 0
    seat, step = game.player, f.DECK_STEP[game.deck_sizes[CLAN_DECK]]
    add(features, CARD, CARD[0] - 1 if kind == PASS_MOVE else _strength(game, card), step)
    if card >= TACTIC:
        held = count(game.hands[1 - seat, TACTIC_DECK]), count(game.hands[seat, TACTIC_DECK]) - 1
        add(features, TACTIC_TIMING, card - TACTIC, f.tactic_balance(game), held[0], held[1])
    elif kind != PASS_MOVE:
        features.block += rows(TACTIC_TIMING)
        use = describe_clan_card(features, survey, game, wants, card)
        they_want = 2 * has(wants.finishing[THEIRS], card) + has(wants.extending[THEIRS], card)
        add(features, DEMAND, use, has(wants.twice[MINE], card), they_want, step // 3)
        proven, waiting = 0, game.complete[seat] & ~game.complete[1 - seat] & unclaimed(game)
        while waiting:
            stone = lowest(waiting)
            waiting &= waiting - 1
            if game.ranks[seat, stone] >= outlook_of(survey, THEIRS, stone).ceiling:
                proven |= _proves(game, stone, game.ranks[seat, stone], 1 << card) << stone
        add(features, PROVES, (proven != 0) + wins_round(game.owned[seat] | proven), step // 3)


@inlined
def describe_place(features: Features, survey: Survey, game: State, stone: int) -> None:
    features.length, features.block = 0, PLACE_BLOCK
    mine, theirs = outlook_of(survey, MINE, stone), outlook_of(survey, THEIRS, stone)
    add(features, PLACE, min(stone, STONES - 1 - stone), mine.needed, theirs.needed)
    add(features, TIMING, mine.needed, theirs.needed, f.DECK_STEP[game.deck_sizes[CLAN_DECK]])
    stakes = _stakes(game, game.player, stone), _stakes(game, 1 - game.player, stone)
    add(features, STAKES, stakes[0], stakes[1], mine.needed)


@inlined
def _describe_finish(features: Features, survey: Survey, game: State, stone: int, bit: int) -> None:
    seat, features.block = game.player, FINISH_BLOCK
    mine, theirs = outlook_of(survey, MINE, stone), outlook_of(survey, THEIRS, stone)
    rank = complete_rank(game.edition, game.sides[seat, stone] | bit, has(game.blind, stone))
    is_proven = rank >= theirs.ceiling and _proves(game, stone, rank, bit)
    outranks = (rank > theirs.floor) + (rank >= theirs.ceiling)
    stakes = _stakes(game, seat, stone), _stakes(game, 1 - seat, stone)
    add(features, FINISH, is_proven, outranks, stakes[0], stakes[1])
    kinds = kind_of(rank), kind_of(mine.floor), kind_of(mine.ceiling)
    add(features, SACRIFICE, kinds[0], kinds[1], kinds[2], rank >= mine.floor)
    compare_ranks(features, rank, theirs.ceiling, 0)


@routine
def _describe_building(
    features: Features, wants: Wants, survey: Survey, game: State, stone: int, laid: int
) -> None:
    mine, theirs = outlook_of(survey, MINE, stone), outlook_of(survey, THEIRS, stone)
    bit, after = 1 << laid if laid <= cards.SHIELD else 0, local(OUTLOOK)
    side, size = game.sides[game.player, stone] | bit, side_size(game, stone) + (laid == cards.MUD)
    blind = has(game.blind, stone) | (laid == cards.BLIND)
    assess(game.edition, after, side, survey.held[MINE] & ~bit, survey.drawable[MINE], size, blind)
    use = 2 * (wants.finishing[MINE] & bit != 0) + (wants.extending[MINE] & bit != 0)
    features.block = BUILD_BLOCK
    add(features, FIT, after.needed, mine.wanted & bit != 0, use, wants.twice[MINE] & bit != 0)
    add(features, LOSS, after.needed, kind_of(mine.ceiling), kind_of(after.ceiling))
    add(features, GAIN, after.needed, kind_of(mine.floor), kind_of(after.floor))
    for kind in range(COLOUR, KINDS):
        nearness, outs, _ = unpack(after.prospects[kind])
        add(features, PROSPECT, after.needed, nearness, outs)
    compare_ranks(features, after.floor, theirs.ceiling, 0)
    compare_ranks(features, after.ceiling, theirs.ceiling, 0)


@inlined
def describe_fit(features: Features, wants: Wants, survey: Survey, game: State, move: int) -> None:
    """How a card suits its stone. Most spoil the side or finish it, which is quick to describe."""
    _, laid, stone, target = decode(move)
    features.length, features.block = 0, TARGET_BLOCK
    if laid >= STRATEGIST:
        left = outlook_of(survey, int(laid != STRATEGIST), source_of(game, move)).needed
        add(
            features,
            TARGET,
            laid - STRATEGIST,
            _strength(game, target),
            left,
            int(stone != NO_STONE),
        )
        laid = target
    if stone == NO_STONE:
        return
    side, mine = game.sides[game.player, stone], outlook_of(survey, MINE, stone)
    if laid <= cards.SHIELD and mine.needed == 1:
        _describe_finish(features, survey, game, stone, 1 << laid)
    elif laid < TACTIC and side & cards.CLAN_CARDS & ~_kin(laid):
        is_close = cards.strengths(side) & 31 << laid - row_start(laid) >> 2 != 0
        theirs, features.block = outlook_of(survey, THEIRS, stone), MISFIT_BLOCK
        add(features, MISFIT, kind_of(mine.ceiling), is_close, kind_of(theirs.ceiling))
    else:
        _describe_building(features, wants, survey, game, stone, laid)
