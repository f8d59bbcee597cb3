"""What each move is worth to the player to act, from what that player may know."""

import contextlib
import math
import time
from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from schotten.bots.budget import Budget
from schotten.bots.totten.endgame import WIN, Endgame, OutOfBudget
from schotten.bots.totten.impression import Ranking, desk_for, first_impression
from schotten.bots.totten.search import search
from schotten.engine.totten.bridge import MOVE_NUMBERS
from schotten.engine.totten.moves import MOVE_LIST
from schotten.engine.totten.playout import step
from schotten.engine.totten.stack import new_record
from schotten.engine.totten.state import CLAIM, CLAN_DECK, OVER, PLAY, State
from schotten.totten.moves import DONE

# Of a time limit, the exact search may use this share. An estimate gets the rest, if it is needed.
PROOF_SHARE = 0.8
# An exact answer is worth more than any estimate, so a fixed effort counts this many times for it.
PROOF_EFFORTS = 10
# A clear choice still needs a sound figure, so the best move gets this share of the playouts.
LEAST_SHARE = 0.25
WARM_UP = Budget(0, 0, effort=8)
GLIMPSE = Budget(0, 0, effort=200)
# The network learned against an opponent who sometimes strayed, so both players expect too much,
# the more so the longer the round has to run. By whether there are tactics: the log-odds to take
# off, and more for each card in the clan deck. They make self-play's two chances add up to 1.
OPTIMISM = {False: (0.0, 0.0048), True: (0.12, 0.0081)}
# Playouts end on the mover's own estimate, so this share of the optimism creeps back in.
REGAINED = 0.4
# With tactics, a lead holds more often than the search expects: its log-odds grow by this factor.
BOLDNESS = {False: 1.0, True: 1.1}
# Only a proof may read as certain.
DOUBT = 0.001

# By the engine's number for a move.
Chances = dict[int, float]


class Judgement(NamedTuple):
    """Of equal moves, the more natural comes first. A draw counts as half a win."""

    chances: Chances
    exact: bool


def judge(root: State, budget: Budget, kept: Collection[int] = ()) -> Judgement:
    """Moves in `kept` are examined as closely as the best."""
    if budget.effort is None:  # the clock starts once the engine is loaded, or even compiled
        judge(root, WARM_UP)
        budget = replace(budget, started=time.perf_counter())
    return _judge(root, budget, kept)


def _judge(root: State, budget: Budget, kept: Collection[int] = ()) -> Judgement:
    first = _impression(root)
    moves = first.moves.tolist()
    if root["phase"] == CLAIM:
        moves.sort(key=lambda move: move == MOVE_NUMBERS[DONE])
    proved = {move: WIN for move, chance in _pairs(first) if chance == WIN}
    if _is_open(root):
        proved |= _prove(root, [*kept, *moves], budget)
        if len(proved) == len(moves):
            return Judgement({move: proved[move] for move in moves}, exact=True)
    if root["phase"] == CLAIM:
        estimates = _claims(root, moves, budget)
    else:
        estimates = _searched(root, first, budget, kept)
    doubted = {move: min(max(chance, DOUBT), 1 - DOUBT) for move, chance in estimates.items()}
    return Judgement(doubted | proved, exact=False)


def glimpse(root: State) -> float:
    """The mover's chance with no playouts: quick enough to ask of every card in a deck."""
    first = _impression(root)
    if _is_open(root):
        with desk_for(root) as desk, contextlib.suppress(OutOfBudget):
            endgame = Endgame(root, desk["solver"], GLIMPSE)
            return max(map(endgame.outcome, first.moves.tolist()))
    return float(first.chances[0])


def _searched(root: State, first: Ranking, budget: Budget, kept: Collection[int] = ()) -> Chances:
    searched = search(root, first, budget, budget.seed, kept, LEAST_SHARE)
    return dict(_pairs(_emboldened(root, _sobered(root, searched, REGAINED))))


def _impression(root: State) -> Ranking:
    return _sobered(root, first_impression(root))


def _sobered(root: State, ranking: Ranking, share: float = 1.0) -> Ranking:
    """Takes off a share of the network's optimism. A sure win stays one."""
    moves, chances = ranking
    least, with_a_card = OPTIMISM[bool(root["tactics"])]
    factor = math.exp(share * (least + with_a_card * int(root["deck_sizes"][CLAN_DECK])))
    return Ranking(moves, chances / (chances + (1 - chances) * factor))


def _emboldened(root: State, ranking: Ranking) -> Ranking:
    power = BOLDNESS[bool(root["tactics"])]
    wins, losses = ranking.chances**power, (1 - ranking.chances) ** power
    return ranking._replace(chances=wins / (wins + losses))


def _pairs(ranking: Ranking) -> list[tuple[int, float]]:
    return list(zip(ranking.moves.tolist(), ranking.chances.tolist(), strict=True))


def _is_open(root: State) -> bool:
    """Whether nothing is hidden any more. Recruiter's returns would hide cards again."""
    return not root["deck_sizes"].any() and root["phase"] in (PLAY, CLAIM)


def _prove(root: State, moves: list[int], budget: Budget) -> Chances:
    effort = budget.effort and budget.effort * PROOF_EFFORTS
    share = replace(budget, seconds=budget.seconds * PROOF_SHARE, effort=effort)
    proved: Chances = {}
    with desk_for(root) as desk, contextlib.suppress(OutOfBudget):
        endgame = Endgame(root, desk["solver"], share)
        for move in moves:
            proved[move] = endgame.outcome(move)
    return proved


def _claims(root: State, moves: list[int], budget: Budget) -> Chances:
    """Any claim is as good as making them all, which is never worse than making none."""
    *claims, done = moves
    if not claims:
        return {done: _when_done(root, done, budget)}
    claimed, listed = root.copy(), new_record(MOVE_LIST)
    for claim in claims:
        if claimed["phase"] != OVER:
            step(claimed, claim, listed)
    # An earlier start halves the time, and keeps the depth that goes with `seconds`.
    half = replace(budget, started=budget.started - budget.seconds_left() / 2)
    best = WIN if claimed["phase"] == OVER else _when_done(claimed, done, half)
    return dict.fromkeys(claims, best) | {done: min(best, _when_done(root, done, budget))}


def _when_done(root: State, done: int, budget: Budget) -> float:
    """By the same search, in the same redeals, as the turn's card gets."""
    if root["expert"]:
        to_play = root.copy()
        step(to_play, done, new_record(MOVE_LIST))
        return max(_judge(to_play, budget).chances.values())
    moves, chances = _impression(root)
    return _searched(root, Ranking(moves[moves == done], chances[moves == done]), budget)[done]
