"""Why a move is worse than the best: its weightiest cost, and what the best does instead."""

from collections.abc import Mapping

from schotten.coach.ledger import Explanation
from schotten.coach.themes import OTHER
from schotten.coach.totten.comparing import Branch, Comparison, Finding
from schotten.coach.totten.costs import costs
from schotten.coach.totten.merits import merits
from schotten.core.messages import reworded, together
from schotten.core.protocols import AnyMove
from schotten.totten import Move, View

# The search can't tell a move from the best if it is closer than this.
AS_GOOD = 0.015
# A cost is the cause only if it explains this share of the loss, or this much of a large one.
LEAST_SHARE, ENOUGH = 0.12, 0.02


def explain(view: View, played: Move, best: Move, chances: Mapping[AnyMove, float]) -> Explanation:
    """`chances` has the mover's chance after each move that was searched, these two among them."""
    both = Comparison(view, *(Branch(view, move, chances[move]) for move in (played, best)))
    cost, merit = _findings(both)
    is_settled = cost.theme in ("stone_given_away", "dead_outs", "tactic_wasted", "right_to_answer")
    theme = (cost.theme if is_settled else merit.theme or cost.theme) or OTHER
    others = [move for move in chances if move not in (played, best)]
    return Explanation(
        theme,
        reworded(together(cost.says, merit.says), view.rules.edition.vocabulary),
        tuple(move for move in others if chances[move] >= chances[best] - AS_GOOD),
        (both.played.shown, both.best.shown),
        tuple(sorted({*cost.focus, *merit.focus})),
    )


def _findings(both: Comparison) -> tuple[Finding, Finding]:
    if both.loss < AS_GOOD:
        return Finding(0, None, both.played.say("why-fine")), Finding(
            0, None, both.best.say("why-hair")
        )
    cost = max(costs(both), key=lambda each: each.weight, default=None)
    if cost and cost.weight >= min(LEAST_SHARE * both.loss, ENOUGH):
        return cost, next(merits(both, cost))
    unclear = Finding(0, None, both.played.say("why-unclear"))
    return unclear, Finding(0, None, both.best.say("why-does-better"))
