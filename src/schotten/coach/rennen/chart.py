"""A track's strategy, boiled down to what a player can look up at the table.

The best move depends on every rival's marker and risk markers. A chart asks only how far the
leading rival has come, and gives the move that is best on average over such standings.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from schotten.engine.rennen import state as s
from schotten.engine.rennen.tables import Solution
from schotten.engine.rennen.turn import HOPELESS, RISKS, spot_of
from schotten.engine.rennen.values import ILLEGAL, turn_chances
from schotten.rennen import Move, View
from schotten.rennen.moves import FAIL, RISK, ROLL_YELLOW, SECURE, STOP, WITHDRAW
from schotten.rennen.track import FINISH, START, Track

# Where the leading rival's marker lies.
STAGES = (range(START, 5), range(5, 9), range(9, FINISH))

# A step of a turn is a position, a number of risk markers and one of these: no roll pending, or a
# roll that is short by 1 to HOPELESS, first for red and then for yellow.
NO_ROLL = 0
PENDING = 1 + 2 * HOPELESS

# A difference this small is rounding, and not worth an exception to a rule.
NOISE = 1e-6

Flags = NDArray[np.bool_]


@dataclass(frozen=True, slots=True, eq=False)
class Chart:
    """Each array is indexed by stage, marker, the Scotsman's position and risk markers held.

    `longest_shot` is the largest shortfall worth a risk marker on the card ahead, in the colour
    that the chart chooses. `withdraw` has no index for the position.
    """

    solution: Solution
    stop: Flags
    yellow: Flags
    longest_shot: NDArray[np.int64]
    shun_secure: Flags
    withdraw: Flags

    @property
    def track(self) -> Track:
        return self.solution.puzzle.track

    def choose(self, view: View) -> Move:
        """Plays by the chart, which makes it a bot whose strength can be measured."""
        seat, moves = view.player, view.legal_moves()
        assert seat is not None
        leader = max(view.markers[rival] for rival in view.racing if rival != seat)
        stage = next(number for number, cards in enumerate(STAGES) if leader in cards)
        cell = stage, view.markers[seat], view.scotsmen[seat], view.risk[seat]
        if view.pending:
            return (
                RISK if min(view.pending.shortfall, HOPELESS) <= self.longest_shot[cell] else FAIL
            )
        wanted = {
            WITHDRAW: self.withdraw[stage, view.markers[seat], view.risk[seat]],
            SECURE: not self.shun_secure[cell],
            STOP: self.stop[cell],
            ROLL_YELLOW: self.yellow[cell],
        }
        return next((move for move in wanted if wanted[move] and move in moves), moves[0])


def draw_up(solution: Solution) -> Chart:
    totals = np.array(
        [[_totals(solution, stage, marker) for marker in range(FINISH)] for stage in STAGES]
    )
    # Both by stage, marker, position, risk markers, pending roll and action.
    always, catching_up = totals[:, :, 0], totals[:, :, 1]
    free = always[..., NO_ROLL, :]
    roll = free[..., : s.STOP].max(axis=-1)
    yellow = free[..., s.ROLL_YELLOW] > free[..., s.ROLL]
    pays = always[..., 1:, s.SPEND_RISK] >= always[..., 1:, s.FAIL]
    pays = np.where(yellow[..., np.newaxis], pays[..., HOPELESS:], pays[..., :HOPELESS])
    offers = catching_up[..., NO_ROLL, :]
    secure = offers[..., s.SECURE]
    markers = np.arange(FINISH)
    return Chart(
        solution,
        stop=free[..., s.STOP] > roll,
        yellow=yellow,
        longest_shot=pays.sum(axis=-1),
        shun_secure=(secure > 0) & (secure < offers.max(axis=-1) - NOISE),
        withdraw=(free[..., s.WITHDRAW] > roll)[:, markers, markers],
    )


def _totals(solution: Solution, stage: range, marker: int) -> NDArray[np.float64]:
    """The mover's chances summed over the stage's standings, and over those with catch-up."""
    states = _steps(solution, marker)
    totals = np.zeros((2, FINISH, RISKS, PENDING, s.ACTIONS))
    for rivals, risk in _standings(stage, solution.puzzle.players):
        catch_up = marker < min(rivals)
        states[..., s.MARKER + 1 : s.MARKER + 1 + len(rivals)] = rivals
        states[..., s.CATCH_UP] = catch_up
        ends = solution.ends([spot_of(rival, risk) for rival in rivals])
        own = turn_chances(states.reshape(-1, s.SIZE), ends)[..., 0].reshape(
            totals[0, marker:].shape
        )
        totals[: 1 + catch_up, marker:] += np.where(own < 0, ILLEGAL, own)
    return totals


def _standings(stage: range, players: int) -> Iterator[tuple[list[int], int]]:
    """The rivals' markers in order of play, strung out behind the leader; their risk markers."""
    for leader in stage:
        for risk in range(RISKS):
            rivals = [leader * (players - place) // players for place in range(players - 1)]
            yield np.roll(rivals, risk).tolist(), risk


def _steps(solution: Solution, marker: int) -> s.State:
    """Every step of a turn of seat 0, by position from the marker on, risk and pending roll."""
    position, risk, pending = np.indices((FINISH - marker, RISKS, PENDING))
    states = np.tile(solution.puzzle.course(), (*position.shape, 1))
    states[..., s.RACING] = (1 << solution.puzzle.players) - 1
    states[..., s.MARKER], states[..., s.SCOTSMAN] = marker, marker + position
    states[..., s.PASSED], states[..., s.RISK] = position, risk
    short = (pending != NO_ROLL) & (risk > 0)
    states[..., s.PHASE] = np.select([short, position > 0], [s.IS_SHORT, s.HAS_PASSED], s.AT_START)
    states[..., s.SHORTFALL] = short * ((pending - 1) % HOPELESS + 1)
    has_choice = states[0, 0, 0, s.KIND + marker + position] >= s.BACK
    states[..., s.YELLOW] = short & has_choice & (pending > HOPELESS)
    return states
