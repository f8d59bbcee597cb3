"""Why a move is worse than the best: its weightiest cost, and what the best does instead."""

from collections.abc import Mapping

from schotten.coach.ledger import Explanation
from schotten.coach.themes import OTHER
from schotten.coach.totten.comparing import Branch, Comparison, Finding
from schotten.coach.totten.costs import costs
from schotten.coach.totten.merits import merits
from schotten.coach.totten.routes import route_through
from schotten.core.messages import reworded, together
from schotten.core.protocols import AnyMove
from schotten.totten import Move, View

# The search can't tell a move from the best if it is closer than this.
AS_GOOD = 0.015
# A cost is the cause only if it explains this share of the loss, or this much of a large one.
LEAST_SHARE, ENOUGH = 0.12, 0.02
# These name the mistake, whatever the best move does instead.
ROOTS = ("stone_given_away", "dead_outs", "tactic_wasted", "right_to_answer", "three_side_by_side")


def explain(view: View, played: Move, best: Move, chances: Mapping[AnyMove, float]) -> Explanation:
    """`chances` has the mover's chance after each move that was searched, these two among them."""
    both = Comparison(view, *(Branch(view, move, chances[move]) for move in (played, best)))
    cost, merit = findings(both)
    theme = (cost.theme if cost.theme in ROOTS else merit.theme or cost.theme) or OTHER
    others = [move for move in chances if move not in (played, best)]
    return Explanation(
        theme,
        reworded(together(cost.says, merit.says), view.rules.edition.vocabulary),
        tuple(move for move in others if chances[move] >= chances[best] - AS_GOOD),
        (both.played.shown, both.best.shown),
        tuple(sorted({*cost.focus, *merit.focus})),
    )


def findings(both: Comparison) -> tuple[Finding, Finding]:
    """One of the played move, and one of the best."""
    played, best = both.played, both.best
    if both.loss < AS_GOOD:
        return played.remark("why-fine", ()), best.remark("why-hair", ())
    cost = max(costs(both), key=lambda each: each.weight, default=None)
    if cost is None or cost.weight < min(LEAST_SHARE * both.loss, ENOUGH):
        return played.remark("why-unclear", ()), best.remark("why-does-better", ())
    merit = next(merits(both, cost))
    if not (route := route_through(both, cost.focus)):
        return cost, merit
    # The route takes the place of the sentence that says less.
    found = Finding(cost.weight, "three_side_by_side", cost.says, route.stones)
    if cost.theme == "stone_not_taken" and route.stone not in played.touched:
        return found._replace(says=played.say("why-neglects", **route._asdict())), merit
    return cost, found._replace(says=best.say("why-route", **route._asdict()))
