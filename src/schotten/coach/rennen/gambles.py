"""A roll, or a throw of the risk die, as a bet: how often it passes, and what each end is worth."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from schotten.engine.primitives.chances import CERTAIN
from schotten.engine.rennen.state import MOVES, encode
from schotten.engine.rennen.tables import Knowledge
from schotten.engine.rennen.turn import spot_of
from schotten.engine.rennen.values import action_chances, ends_for
from schotten.rennen import Move, View
from schotten.rennen.moves import RISK, outcomes


class Gamble(NamedTuple):
    """`passed` and `missed` are the mover's mean chance of winning after either end.

    A short roll is followed by the risk die where that pays, and `uses_risk` says if it ever does.
    """

    chance: float
    passed: float
    missed: float
    uses_risk: bool
    can_miss: bool


def gamble(view: View, move: Move, known: Knowledge) -> Gamble:
    """For a legal roll of the player to act, or for `risk`."""
    seat, ends = view.player, ends_for(view, known)
    assert seat is not None
    solved: dict[tuple[int | None, ...], tuple[float, Move]] = {}
    shares, sums, uses_risk = [0.0, 0.0], [0.0, 0.0], False
    waiting = [(view.sample(0), move, 1.0)]
    while waiting:
        game, chosen, reach = waiting.pop()
        for thrown, share in distinct_throws(chosen):
            trial = game.copy()
            trial.play(thrown)
            after = trial.view(None)
            if after.player == seat:
                # Most throws lead to the same few positions.
                key = after.risk[seat], after.pending and after.pending.shortfall
                if key not in solved:
                    values = action_chances(encode(after), ends)
                    action = max(values, key=lambda each: values[each][0])
                    solved[key] = values[action][0], MOVES[action]
                worth, next_move = solved[key]
                if after.pending:
                    waiting.append((trial, next_move, reach * share))
                    uses_risk |= next_move == RISK
                    continue
            elif seat in after.ranking:
                worth = 1
            else:
                worth = ends[spot_of(after.markers[seat], after.risk[seat]), 0] / CERTAIN
            has_passed = after.scotsmen[seat] > view.scotsmen[seat]
            shares[has_passed] += reach * share
            sums[has_passed] += reach * share * float(worth)
    missed, passed = (total / (share or 1) for total, share in zip(sums, shares, strict=True))
    return Gamble(shares[True], passed, missed, uses_risk, can_miss=shares[False] > 0)


@cache
def distinct_throws(move: Move) -> list[tuple[Move, float]]:
    """The rules see only totals and doublets, so one throw stands for all that agree in those."""
    throws = outcomes(move)
    kinds = [
        (
            throw.face,
            sum(throw.dice or ()),
            len(set(throw.dice or ())),
            sum(throw.opponent_dice or ()),
        )
        for throw in throws
    ]
    examples = dict(zip(kinds, throws, strict=True))
    return [(examples[kind], count / len(throws)) for kind, count in Counter(kinds).items()]
