"""Players who go by feel, with no look at the rest of the track or at their rivals."""

from dataclasses import dataclass

from schotten.bots.rennen.random import chance_for
from schotten.rennen import Move, View
from schotten.rennen.moves import FAIL, RISK, ROLL_YELLOW, SECURE, STOP
from schotten.search.budget import Budget

# Nerve varies by up to this many percent from one decision to the next.
MOOD = 25


@dataclass(frozen=True, slots=True)
class Habits:
    """`nerve` is how many cards the player will expect to lose by rolling on.

    `longest_shot` is the largest shortfall on which they spend a risk marker.
    """

    nerve: float
    longest_shot: int
    counts_on_risk: bool
    likes_yellow: bool

    def choose(self, view: View, budget: Budget) -> Move:
        assert view.player is not None
        moves = view.legal_moves()
        if view.pending:
            return RISK if view.pending.shortfall <= self.longest_shot else FAIL
        if SECURE in moves:
            return SECURE
        roll = ROLL_YELLOW if self.likes_yellow and ROLL_YELLOW in moves else moves[0]
        if STOP not in moves or roll == STOP:
            return roll
        at_stake = view.scotsmen[view.player] - view.markers[view.player]
        danger = at_stake * (1 - view.chance(roll, with_risk=self.counts_on_risk))
        mood = chance_for(view, budget).below("mood", [2 * MOOD + 1])[0] - MOOD
        return roll if danger <= self.nerve * (1 + mood / 100) else STOP


LEVELS = {
    # Takes no chances: stops unless the next card is all but sure, and never tries the risk die.
    "novice": Habits(nerve=0.1, longest_shot=0, counts_on_risk=False, likes_yellow=False),
    # Too timid: stops early, and hoards risk markers.
    "beginner": Habits(nerve=0.2, longest_shot=1, counts_on_risk=False, likes_yellow=False),
    # Too greedy: rolls on too long, and spends risk markers on long shots.
    "club": Habits(nerve=1.8, longest_shot=5, counts_on_risk=True, likes_yellow=True),
}
