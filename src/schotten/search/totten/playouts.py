"""The search by playouts: the network's best few moves race each other through shared playouts.

A move's estimate starts at the network's chance and moves towards its playouts' mean. Moves that
fall too far behind drop out, so the last of the budget goes to the closest call. `effort` is the
number of playouts.
"""

import bisect
import math
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray

from schotten.engine.primitives.records import new_record, new_records
from schotten.engine.totten.bridge import MOVES
from schotten.engine.totten.network.hand_model import BELIEF
from schotten.engine.totten.network.weights import Weights
from schotten.engine.totten.rules.state import CLAN_DECK, STATE, STONES, State
from schotten.engine.totten.search.lookahead import finish_worlds, infer_belief, play_worlds
from schotten.search.budget import Budget
from schotten.search.totten.evaluation import Ranking, workspace_for
from schotten.totten import Move

# The network's own chance counts for as much as this many playouts.
PRIOR_WORLDS = 6
# The spread of the difference between two moves in one world, with a full deck and an empty one.
FIRST_SPREAD, LAST_SPREAD, FULL_DECK = 0.045, 0.15, 42
# A move may lag by this many standard errors for each factor of ten in the budget.
PATIENCE = 0.8
# From each of these numbers of playouts on, a playout is two turns longer. Long ones rely less on
# the network, but are noisier.
DEEPER_FROM = (0, 25, 300, 2000, 20_000)
MOST_CANDIDATES = 12
# Only to choose the depth and the first batch: after that, the real speed is measured.
NOMINAL_PLAYOUT_SECONDS = 0.00009
LONGEST_BATCH_SECONDS, LARGEST_BATCH = 0.02, 200

Field = NDArray[np.intp]  # places in the ranking
Chances = NDArray[np.float64]


def search(
    root: State,
    weights: Weights,
    first: Ranking,
    budget: Budget,
    seed: int,
    kept: Collection[int] = (),
    least_share: float = 0.0,
) -> Ranking:
    """Improves on the static evaluation. Moves in `kept` are played out to the end of the budget.

    The best move gets `least_share` of the playouts even with no rival, which settles its chance.
    """
    allowance = Allowance(budget)
    field = _candidates(root, first, allowance.playouts, kept)
    is_kept = np.isin(first.moves, list(kept)) if kept else np.zeros(len(first.moves), bool)
    chances, worlds, luck = first.chances.copy(), 0, 0.0
    with playing_out(root, weights, allowance.playouts, budget.threads) as play:
        while len(field) > 1 or worlds < least_share * allowance.playouts:
            if not (batch := allowance.next_batch(len(field), worlds)):
                break
            # 1. Play the field in new worlds.
            results = play(first.moves[field], seed + worlds, batch)
            surprise = results.sum(axis=0) / batch - chances[field]
            worlds += batch
            # 2. What all of them gained is the worlds' luck; the rest tells them apart.
            shared = surprise.mean()
            luck += (shared - luck) * batch / (PRIOR_WORLDS + worlds)
            chances[field] += (surprise - shared) * batch / (PRIOR_WORLDS + worlds)
            # 3. Drop the moves that lag: sooner as the budget runs out, except for the runner-up.
            lags = chances[field].max() - chances[field]
            margin = _margin(root, worlds, allowance.playouts)
            hurried = margin * math.sqrt(allowance.share_left())
            longest = min(margin, max(hurried, np.sort(lags)[:2][-1]))
            field = field[(lags <= longest) | is_kept[field]]
    return behind_the_winner(first, chances, field, luck)


def behind_the_winner(first: Ranking, chances: Chances, field: Field, luck: float) -> Ranking:
    """Ranks the moves. One that dropped out of the field, or never raced, is not the best."""
    beaten = np.ones(len(chances), bool)
    beaten[field] = False
    ceiling = np.where(beaten, np.nextafter(chances[field].max(), -1), np.inf)
    ranking = Ranking.of(first.moves, np.minimum(chances, ceiling))
    return ranking._replace(chances=np.clip(ranking.chances + luck, 0, 1))


def _margin(root: State, worlds: int, playouts: float) -> float:
    """How far behind the leader a move may be. A larger budget can afford longer shots."""
    return PATIENCE * math.log10(10 + playouts) * spread(root) / math.sqrt(PRIOR_WORLDS + worlds)


def spread(root: State) -> float:
    deck_left = min(1.0, int(root["deck_sizes"][CLAN_DECK]) / FULL_DECK)
    return LAST_SPREAD + (FIRST_SPREAD - LAST_SPREAD) * deck_left


def _candidates(root: State, first: Ranking, playouts: float, kept: Collection[int]) -> Field:
    most = min(MOST_CANDIDATES, 2 + int(math.sqrt(playouts) / 2))
    lowest = first.chances[0] - _margin(root, 0, playouts)
    bare = (np.flatnonzero(root["sides"].max(axis=0) == 0) + 1).tolist()
    field: list[int] = []
    ideas: set[Move] = set()
    for place, number in enumerate(first.moves.tolist()):
        is_wanted = len(field) < most and first.chances[place] >= lowest
        if not is_wanted and number not in kept:
            continue
        # One card at two bare stones is nearly one move, which the network judges well alone.
        move = MOVES[number]
        idea = move._replace(stone=0) if move.stone in bare else move
        if idea not in ideas or number in kept:
            field.append(place)
            ideas.add(idea)
    return np.array(field, np.intp)


class Allowance:
    """Cuts a budget into batches of worlds."""

    def __init__(self, budget: Budget) -> None:
        self._budget, self._spent, self._started = budget, 0, time.perf_counter()
        self.playouts = budget.effort or budget.seconds * budget.threads / NOMINAL_PLAYOUT_SECONDS

    def share_left(self) -> float:
        if self._budget.effort:
            return max(0, 1 - self._spent / self._budget.effort)
        return max(0, self._budget.seconds_left() / self._budget.seconds)

    def next_batch(self, moves: int, worlds: int) -> int:
        """How many worlds to play next for a field of this size: none once the budget is spent."""
        budget, wanted = self._budget, 1 + worlds // 4
        if budget.effort:
            batch = min(wanted, (budget.effort - self._spent) // moves, LARGEST_BATCH)
        else:
            each = NOMINAL_PLAYOUT_SECONDS / budget.threads
            if self._spent:
                each = (time.perf_counter() - self._started) / self._spent
            left, a_thread = budget.seconds_left(), each * moves * budget.threads
            rounds = min(wanted, min(left / 2, LONGEST_BATCH_SECONDS) / a_thread)
            batch = budget.threads * max(1, int(rounds)) if left > a_thread else 0
        self._spent += batch * moves
        return batch


def played_to_the_end(
    root: State, weights: Weights, moves: Sequence[int], worlds: int
) -> tuple[NDArray[np.void], Chances]:
    """By world and move: the round's last position, and the mover's chance of each stone there."""
    belief, numbers = new_record(BELIEF), np.array(moves, np.int32)
    infer_belief(root, weights.hand_model, belief)
    ends = new_records(STATE, worlds * len(moves)).reshape(worlds, len(moves))
    owners = np.empty((*ends.shape, STONES))
    with workspace_for(weights) as workspace:
        finish_worlds(root, numbers, belief, weights.network, workspace, ends, owners)
    return ends, owners


@contextmanager
def playing_out(
    root: State, weights: Weights, playouts: float, threads: int
) -> Iterator[Callable[[NDArray[np.int32], int, int], Chances]]:
    """Yields a function that gives each move's result in each world, shared among the threads."""
    network, belief = weights.network, new_record(BELIEF)
    infer_belief(root, weights.hand_model, belief)
    turns = 2 * bisect.bisect(DEEPER_FROM, playouts)

    def fill(moves: NDArray[np.int32], seed: int, chances: Chances) -> None:
        with workspace_for(weights) as workspace:
            play_worlds(root, moves, seed, turns, belief, network, workspace, chances)

    def play(moves: NDArray[np.int32], seed: int, worlds: int) -> Chances:
        chances, share = np.empty((worlds, len(moves))), math.ceil(worlds / threads)
        others = [
            pool.submit(fill, moves, seed + start, chances[start : start + share])
            for start in range(share, worlds, share)
        ]
        fill(moves, seed, chances[:share])
        for other in others:
            other.result()
        return chances

    with ThreadPoolExecutor(threads) as pool:  # it starts no thread until it is given work
        yield play
