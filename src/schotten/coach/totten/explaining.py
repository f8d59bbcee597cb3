"""Why a move is worse than the best: its weightiest cost, and what the best does instead."""

from collections.abc import Mapping

from schotten.coach.ledger import Explanation
from schotten.coach.themes import OTHER
from schotten.coach.totten.comparing import VISIBLE, Branch, Comparison, Finding
from schotten.coach.totten.costs import costs
from schotten.coach.totten.merits import merits
from schotten.coach.totten.routes import ALMOST_SURE, LIKELY, SURE, Route, route_through
from schotten.core.messages import Message, reworded, together
from schotten.core.protocols import AnyMove
from schotten.totten import Move, View

# The search can't tell a move from the best if it is closer than this.
AS_GOOD = 0.015
# A cost is the cause only if it explains this share of the loss, or this much of a large one.
LEAST_SHARE, ENOUGH = 0.12, 0.02
# These name the mistake, whatever the best move does instead.
ROOTS = ("stone_given_away", "dead_outs", "tactic_wasted", "right_to_answer", "three_side_by_side")
# These only say that the best move's gain was missed.
OMISSIONS = (
    "why-passes-up",
    "why-ignores",
    "why-ignores-threat",
    "why-wrong-card",
    "why-wrong-stone",
)
# Once the round is decided, a route is no news.
ENDINGS = ("why-misses-win", "why-loses-round")
# These name a plan that the best move keeps.
LOSSES = ("why-gives-up", "why-spoils", "why-settles", "why-needed", "why-contested")


def explain(view: View, played: Move, best: Move, chances: Mapping[AnyMove, float]) -> Explanation:
    """`chances` has the mover's chance after each move that was searched, these two among them."""
    others = [move for move in chances if move not in (played, best)]
    as_good = tuple(move for move in others if chances[move] >= chances[best] - AS_GOOD)
    mine, better = (Branch(view, move, chances[move]) for move in (played, best))
    theme, cost, merit = findings(both := Comparison(view, mine, better, as_good))
    return Explanation(
        theme,
        reworded(together(cost.says, merit.says), view.rules.edition.vocabulary),
        as_good,
        (both.played.shown, both.best.shown),
        tuple(sorted({*cost.focus, *merit.focus})),
    )


def findings(both: Comparison) -> tuple[str, Finding, Finding]:
    """The theme, what is said of the played move, and what is said of the best."""
    played, best = both.played, both.best
    if both.loss < AS_GOOD:
        return OTHER, played.remark("why-fine", ()), best.remark("why-hair", ())
    found = sorted((each for each in costs(both) if each.weight > 0), key=lambda each: -each.weight)
    faults = [each for each in found if each.says.name not in OMISSIONS and _is_felt(both, each)]
    if not found or found[0].weight < min(LEAST_SHARE * both.loss, ENOUGH):
        cost = faults[0] if faults else played.remark("why-unclear", ())
        merit = next(merits(both, cost), best.remark("why-does-better", ()))
        return OTHER, _adding(cost, Message("why-no-one-cause")) if faults else cost, merit
    cause = cost = found[0]
    if faults and cause.says.name in OMISSIONS:
        # The second sentence tells what was missed, so the first had better name a fault.
        cost = faults[0]
        cause = cost if cost.weight > cause.weight / 2 else cause
    what = "plan" if cost.says.name in LOSSES and not {*best.touched} & {*cost.focus} else "fault"
    merit = next(merits(both, cause), best.remark("why-avoids", (), what=what))
    theme = _theme(both, found, cause, merit)
    if cost.says.name in ENDINGS:
        return theme, cost, merit
    if route := _route(both, cost):
        return theme, _adding(cost, route.words, route.stones), merit
    if route := _route(both, merit):
        return theme, cost, _adding(merit, route.words, route.stones)
    return theme, cost, merit


def _theme(both: Comparison, found: list[Finding], cause: Finding, merit: Finding) -> str:
    """The lesson to learn, which may be wider than the cause."""
    theme = cause.theme or OTHER
    if theme in ROOTS:
        return theme
    if {*both.taken} & {*cause.focus}:
        return "stone_not_taken" if theme == "formation_spoiled" else theme
    if route_through(both, cause.focus, SURE if merit.theme else ALMOST_SURE):
        return "three_side_by_side"
    opening = max((each.weight for each in found if each.theme == "opened_too_soon"), default=0)
    if both.played.opens_bare and opening > cause.weight / 2 and not merit.theme:
        return "opened_too_soon"
    return merit.theme or theme


def _is_felt(both: Comparison, finding: Finding) -> bool:
    """Whether the chances on the board bear it out, or its side could have waited."""
    falls = [both.best.shown[n - 1] - both.played.shown[n - 1] for n in finding.focus]
    is_plain = finding.theme == "opened_too_soon" or finding.weight > both.loss / 4
    return (
        is_plain or bool({*finding.focus} & {*both.taken}) or max(falls, default=1) >= 2.5 * VISIBLE
    )


def _route(both: Comparison, finding: Finding) -> Route | None:
    """One that is all but complete is worth a word, however little it changes."""
    stones = finding.focus
    return route_through(both, stones, LIKELY) or route_through(
        both, stones, ALMOST_SURE, share=0.15
    )


def _adding(finding: Finding, clause: Message, focus: tuple[int, ...] = ()) -> Finding:
    says = Message("why-clauses", parts=(finding.says, clause))
    return finding._replace(says=says, focus=(*finding.focus, *focus))
