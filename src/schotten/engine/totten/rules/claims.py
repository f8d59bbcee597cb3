"""Which stones a seat may claim, and what claiming them does."""

from schotten.engine.decorators import inlined
from schotten.engine.primitives.bits import count, lowest
from schotten.engine.totten.rules.cards import has
from schotten.engine.totten.rules.formations import COLOUR, KIND_STEP, best_rank, can_be_colour
from schotten.engine.totten.rules.state import CLAN_DECK, OVER, State, side_size, unclaimed


@inlined
def rank_with(game: State, seat: int, stone: int, pool: int) -> int:
    """The best that a side can become with cards from `pool`; 0 if it can't be completed."""
    if has(game.complete[seat], stone):
        return int(game.ranks[seat, stone])
    return best_rank(
        game.edition, game.sides[seat, stone], pool, side_size(game, stone), has(game.blind, stone)
    )


@inlined
def proves(game: State, seat: int, stone: int, rank: int, pool: int) -> bool:
    """Whether a complete side of this rank beats all that the other can become from `pool`."""
    wins_ties = 1 - has(game.first[1 - seat], stone)
    if has(game.complete[1 - seat], stone):
        return bool(rank + wins_ties > game.ranks[1 - seat, stone])
    # Most proofs fail at a glance: a weak side, against one that can still become a colour.
    is_weak = (rank < COLOUR * KIND_STEP) & (has(game.blind, stone) == 0)
    if is_weak & can_be_colour(game.sides[1 - seat, stone], pool, side_size(game, stone)):
        return False
    return bool(rank + wins_ties > rank_with(game, 1 - seat, stone, pool))


@inlined
def is_proven(game: State, seat: int, stone: int) -> bool:
    """Whether the seat's complete side can be claimed."""
    return proves(game, seat, stone, game.ranks[seat, stone], game.unplayed[CLAN_DECK])


@inlined
def claimable(game: State, seat: int) -> int:
    stones, candidates = 0, game.complete[seat] & unclaimed(game)
    while candidates:
        stone = lowest(candidates)
        stones |= is_proven(game, seat, stone) << stone
        candidates &= candidates - 1
    return stones


@inlined
def wins_round(stones: int) -> bool:
    return stones & stones >> 1 & stones >> 2 != 0 or count(stones) >= 5


@inlined
def claim(game: State, stones: int) -> None:
    game.owned[game.player] |= stones
    if wins_round(game.owned[game.player]):
        game.winner, game.phase = game.player, OVER
